// A recording of a 3D scene as an SVG image that plays by itself. What is in front of what changes as bodies move, and
// SVG cannot animate that, so each frame is a picture of its own over the one backdrop.
import type { Scene } from "@saddle/core/3d";
import { defaultColor } from "@saddle/draw/shared-3d";
import { INK, cssColor, mixColors } from "@saddle/render/shared";
import { setImmediate as yieldToSignals } from "node:timers/promises";
import { markup, type Markup } from "../compare/report/markup.js";
import { Painter, type Palette } from "../drawing/3d/painter.js";
import type { Paper } from "../drawing/sheet.js";
import { MOST_MOTION, type AnimatedImage } from "./image.js";
import type { Recording } from "./recording.js";
import { Timeline } from "./timeline.js";

/** s. A screen shows no more frames than this gives. */
const LEAST_INTERVAL = 1 / 60;
/** Frames that stand for the whole run, in choosing the walls to cut away. */
const SAMPLES = 8;
/** An edge has to be darker than a face in deep shade. */
const EDGE_INK = 0.7;

export async function drawFlipBook(
  scene: Scene,
  paper: Paper,
  recording: Recording,
  title: string,
): Promise<AnimatedImage> {
  const { times, breaks, dt } = recording;
  const last = times.length - 1;
  const samples = Array.from({ length: SAMPLES }, (_, i) => recording.posesAt(Math.round((i * last) / (SAMPLES - 1))));
  const painter = new Painter(scene, paper, samples);
  const palette: Palette = {
    ofBody(body) {
      const fill = defaultColor(scene.bodies[body], body);
      return { fill, edge: mixColors(fill, INK, EDGE_INK) };
    },
    ofJoint: (color) => color,
  };

  const pages = new Map<number, Markup>();
  const changes = (): number[] =>
    [...pages.keys()]
      .sort((a, b) => a - b)
      .filter((frame, i, all) => pages.get(frame)?.text !== pages.get(all[i - 1])?.text);
  const finest = Math.max(1, Math.floor(LEAST_INTERVAL / (recording.stride * dt)));
  // The frames are doubled for as long as twice as many would fit, so that none is drawn in vain.
  let stride = finest * 2 ** Math.ceil(Math.log2(Math.max(1, last / finest)));
  for (; ; stride /= 2) {
    for (let next = 0; next < last + stride; next += stride) {
      const frame = Math.min(next, last);
      if (pages.has(frame)) continue;
      const broken = [...breaks].flatMap(([joint, time]) => (time <= times[frame] ? joint : []));
      pages.set(frame, painter.drawBodies(recording.posesAt(frame), palette, broken));
      await yieldToSignals();
    }
    const written = changes().reduce((sum, frame) => sum + (pages.get(frame)?.text.length ?? 0), 0);
    if (stride === finest || 2 * written > MOST_MOTION) break;
  }

  const timeline = new Timeline(times, 0);
  // A page turns half a step early, so that a player that stops at a step finds that step's.
  const turnAt = (frame: number | undefined): number | undefined => frame && times[frame] - dt / 2;
  const groups = changes().map((frame, i, all) => {
    const showing = all.length > 1 && timeline.showBetween(turnAt(frame) ?? 0, turnAt(all[i + 1]));
    return markup`<g${i > 0 && markup` display="none"`}>${pages.get(frame)}${showing}</g>`;
  });
  return { svg: paper.frame([painter.drawScenery(palette), ...groups], cssColor(INK), title), tolerance: 0, stride };
}
