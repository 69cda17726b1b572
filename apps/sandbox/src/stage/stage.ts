// The panes, and the loop that draws them whenever something has changed.
import { computed, effect, signal } from "@preact/signals";
import { comparisonStyle } from "../compare/shown.js";
import { PerDimension, type Dimensions } from "../dimension.js";
import { preview, revision, scene } from "../document/store.js";
import { cancelGesture } from "../editor/gesture.js";
import { editsVertices } from "../editor/handles.js";
import { hovered } from "../editor/pointing.js";
import { snapMarks } from "../editor/snapping.js";
import { sketch } from "../editor/tool.js";
import { tool } from "../editor/tools.js";
import { messageOf } from "../format.js";
import { attempt, notify } from "../notices.js";
import { dimensionsOfWorld } from "../run/engines.js";
import { inspected } from "../run/reading/inspected.js";
import { session, simulation } from "../run/sessions.js";
import { following, mode, overlays, playing, showGrid } from "../state.js";
import { createPlanePane } from "./2d/pane.js";
import { stageDimensions, viewpoint } from "./framing.js";
import type { Pane, PaneMaker } from "./pane.js";
import { viewpoints } from "./views.js";

/** Seconds. After a longer gap, such as in a hidden tab, time does not leap. */
const LONGEST_FRAME = 0.25;

export const paneMakers = new PerDimension<PaneMaker>(createPlanePane);

/** A pane is made when it is first needed and is then kept, since a browser allows a page only a few WebGL contexts. */
const made = { 2: signal<readonly Pane[]>([]), 3: signal<readonly Pane[]>([]) };
const failures = { 2: signal<string | undefined>(undefined), 3: signal<string | undefined>(undefined) };
let making = Promise.resolve();

export const panes = computed(() => made[stageDimensions.value].value);
/** Why the browser would not start WebGL, if it would not. */
export const webGlFailure = computed(() => failures[stageDimensions.value].value);
export const drawsPictures = computed(() => webGlFailure.value === undefined);

let outdated = true;
let pendingFrame: number | undefined;
/** The time of the last frame, if the session was playing then. */
let lastPlayed: number | undefined;

export function redraw(): void {
  outdated = true;
  requestFrame();
}

async function addPane(dimensions: Dimensions): Promise<void> {
  const index = made[dimensions].value.length;
  const pane = await paneMakers.in(dimensions)(index);
  const lost = (): void =>
    notify("The browser has stopped WebGL. If the picture does not come back, reload.", "warning");
  pane.element.addEventListener("webglcontextlost", lost, { capture: true });
  pane.element.addEventListener("webglcontextrestored", redraw, { capture: true });
  new ResizeObserver(([{ contentRect }]) => {
    const [width, height] = [Math.round(contentRect.width), Math.round(contentRect.height)];
    if (width === 0 || height === 0) return;
    pane.resize(width, height);
    if (index === 0) viewpoints.in(dimensions).setPaneSize({ width, height });
    // Resizing clears the canvas, and waiting for the next frame would show that.
    attempt(draw, "Could not draw");
  }).observe(pane.element);
  made[dimensions].value = [...made[dimensions].value, pane];
}

async function makePanes(dimensions: Dimensions, count: number): Promise<void> {
  try {
    while (made[dimensions].value.length < count && failures[dimensions].value === undefined) await addPane(dimensions);
  } catch (error) {
    failures[dimensions].value = messageOf(error);
  }
}

/** Resolves once the first panes have been made, or have failed. */
export function startStage(): Promise<void> {
  effect(() => {
    const [dimensions, count] = [stageDimensions.value, mode.value === "compare" ? 2 : 1];
    making = making.then(() => makePanes(dimensions, count));
  });
  effect(() => {
    // The session of a scene of the other dimension may not have ended yet.
    const worlds = session.value?.worlds.filter(({ physics }) => dimensionsOfWorld(physics) === stageDimensions.value);
    const ends = panes.value.flatMap((pane, index) => (worlds?.[index] ? [pane.show(worlds[index])] : []));
    return () => ends.forEach((end) => end());
  });
  effect(() => {
    void [mode.value, tool.value, session.value, scene.value];
    cancelGesture();
  });
  effect(() => {
    void [revision.value, preview.value, sketch.value, snapMarks.value, editsVertices.value, tool.value, mode.value];
    void [viewpoint.value.scale, overlays.value, showGrid.value, panes.value, session.value?.time.value];
    void [simulation.value?.frame.value, inspected.value];
    // A demo may follow a drag while it is paused.
    void [playing.value, following.value, comparisonStyle.value, mode.value === "demo" && hovered.value];
    redraw();
  });
  return making;
}

function requestFrame(): void {
  pendingFrame ??= requestAnimationFrame(frame);
}

/** Frames run only while something moves or has changed, so a sandbox that is left open draws nothing. */
function frame(now: number): void {
  const elapsed = Math.min(LONGEST_FRAME, (now - (lastPlayed ?? now)) / 1000);
  const drew = attempt(() => (session.value?.update(elapsed) || outdated) && draw(), "Could not draw");
  if (!drew) playing.value = false;
  pendingFrame = undefined;
  lastPlayed = playing.value ? now : undefined;
  if (playing.value || (drew && outdated)) requestFrame();
}

/** Draws the present moment at once. WebGL keeps a picture only until the page next gets a turn. */
export function drawNow(): void {
  session.value?.update(0);
  draw();
}

function draw(): void {
  outdated = false;
  for (const pane of panes.value.slice(0, mode.value === "compare" ? 2 : 1)) if (pane.element.isConnected) pane.draw();
}
