import { OVERLAY_COLORS } from "@saddle/render";
import { addPath } from "../editor/drawing.js";
import { engineOf } from "../run/engines.js";
import type { Sheet } from "../run/reading/marks.js";
import { supportLoads, type Moment } from "./readouts.js";

/** m: the height of a bar that bears an equal share, and its width. */
const [EQUAL_SHARE, WIDTH] = [1, 0.24];

/** A bar over each support, in proportion to its load. The Forces overlay is too coarse for shares of one body's weight. */
export function drawLoadBars({ context, pixel, place, pixelAt }: Sheet, moment: Moment): void {
  const loads = supportLoads(moment);
  const total = [...loads.values()].reduce((sum, load) => sum + load, 0);
  if (total === 0) return;
  context.save();
  context.strokeStyle = `#${OVERLAY_COLORS.force.toString(16)}`;
  for (const [support, load] of loads) {
    const [x, , ...z] = engineOf(moment.physics).motionOf(moment.physics, support).position;
    const [foot, top] = [0, (EQUAL_SHARE * load * loads.size) / total].map((y) => [x, y, ...z]);
    // In space one bar may stand before another.
    context.globalAlpha = z.length > 0 ? 0.6 : 1;
    context.lineWidth = (WIDTH * pixel) / pixelAt(foot);
    context.beginPath();
    addPath(context, [place(foot), place(top)]);
    context.stroke();
  }
  context.restore();
}
