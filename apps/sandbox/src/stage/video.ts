// Saves the recorded run as a video. Its frames are drawn one by one, so it keeps the simulation's time on any machine.
import { signal } from "@preact/signals";
import { SERIES_COLORS } from "../demo.js";
import { download } from "../files/download.js";
import { notify, report } from "../notices.js";
import { simulation } from "../run/sessions.js";
import type { Simulation } from "../run/simulation.js";
import { solvers } from "../run/solvers.js";
import { dialog } from "../state.js";
import { drawNow, panes } from "./stage.js";
import { FRAME_RATE, createVideoFile } from "./video-file.js";

/** Pixels of the longer side, at most. */
const LARGEST_SIDE = 1920;
/** In the page's pixels. */
const [CAPTION_SIZE, CAPTION_INSET] = [15, 14];
const COLORS = { gap: "#2a3240", time: "#98a4b8" };

/** From 0 to 1. */
export const videoProgress = signal(0);
/** Counts the videos that were begun, so that one that was cancelled does not take the next one's dialog for its own. */
let begun = 0;

/** A canvas, and a function that paints the panes on it as they are laid out now. */
function createPicture(paneCount: number): { canvas: HTMLCanvasElement; paint(time: number): void } {
  const elements = panes.value.slice(0, paneCount).map(({ element }) => element);
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const [{ left, top }, { right, bottom }] = [boxes[0], boxes[boxes.length - 1]];
  const [width, height] = [right - left, bottom - top];
  const scale = Math.min(devicePixelRatio, LARGEST_SIDE / Math.max(width, height));
  // Encoders take even sizes.
  const even = (size: number): number => 2 * Math.round((size * scale) / 2);
  const canvas = Object.assign(document.createElement("canvas"), { width: even(width), height: even(height) });
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("the browser gave no canvas to draw it on.");
  context.scale(canvas.width / width, canvas.height / height);
  context.translate(-left, -top);
  Object.assign(context, { font: `600 ${CAPTION_SIZE}px system-ui, sans-serif`, textBaseline: "top" });

  const write = (text: string, x: number, y: number, textAlign: CanvasTextAlign, fillStyle: string): void =>
    Object.assign(context, { textAlign, fillStyle }).fillText(text, x, y + CAPTION_INSET);
  const paint = (time: number): void => {
    Object.assign(context, { fillStyle: COLORS.gap }).fillRect(left, top, width, height);
    boxes.forEach((box, pane) => {
      for (const layer of elements[pane].querySelectorAll("canvas")) {
        context.drawImage(layer, box.left, box.top, box.width, box.height);
      }
      if (paneCount > 1)
        write(solvers.value[pane].name, box.left + CAPTION_INSET, box.top, "left", SERIES_COLORS[pane]);
    });
    write(`${time.toFixed(2)} s`, right - CAPTION_INSET, top, "right", COLORS.time);
  };
  return { canvas, paint };
}

/** For each frame of the video, the recorded step that is nearest in time. */
function stepsOfFrames({ lanes, timeline }: Simulation): number[] {
  const times = [timeline.at(0).time, ...lanes[0].samples.map(({ time }) => time)];
  let step = 0;
  return Array.from({ length: Math.round((timeline.last.time - times[0]) * FRAME_RATE) + 1 }, (_, frame) => {
    const time = times[0] + frame / FRAME_RATE;
    while (step + 1 < times.length && times[step + 1] - time < time - times[step]) step++;
    return step;
  });
}

async function saveVideo(running: Simulation, isWanted: () => boolean): Promise<void> {
  const steps = stepsOfFrames(running);
  const picture = createPicture(running.lanes.length);
  const file = await createVideoFile(picture.canvas);
  for (const [frame, step] of steps.entries()) {
    if (isWanted()) await running.playhead.scrubTo(step);
    if (!isWanted()) return file.cancel();
    drawNow();
    picture.paint(running.time.value);
    await file.addFrame();
    videoProgress.value = (frame + 1) / steps.length;
  }
  const { extension, type, content } = await file.finish();
  if (isWanted()) download(extension, type, content);
}

/** Closing the dialog cancels it. */
export function startVideo(): void {
  const running = simulation.value;
  if (!running?.timeline.last.step) return notify("Run the scene first: the video is of what has been recorded.");
  const [shown, ticket] = [running.frame.value, ++begun];
  running.playhead.jumpTo(shown);
  videoProgress.value = 0;
  dialog.value = "video";
  void saveVideo(running, () => ticket === begun && dialog.value === "video" && simulation.value === running)
    .catch((error: unknown) => report(error, "Could not save the video"))
    .finally(() => {
      if (ticket !== begun) return;
      if (simulation.value === running) running.playhead.jumpTo(shown);
      if (dialog.value === "video") dialog.value = undefined;
    });
}
