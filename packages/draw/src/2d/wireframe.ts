import { type Point, type ShapeDefinition, normalOf } from "@saddle/core";
import { solidSideOf, traceShape } from "./outline.js";
import { pointOf } from "./pose.js";

/** Numbers for each end of a line: x and y on the body, and a further offset in pixels. */
export const END_SIZE = 4;
/** Pixels. */
const TICK_LENGTH = 5;

const wireframes = new WeakMap<ShapeDefinition, Float64Array>();

/** The lines that draw a shape, in body coordinates. */
export function wireframeOf(shape: ShapeDefinition): Float64Array {
  let wireframe = wireframes.get(shape);
  if (!wireframe) wireframes.set(shape, (wireframe = Float64Array.from(traceLines(shape))));
  return wireframe;
}

function traceLines(shape: ShapeDefinition): number[] {
  const { points, holes, closed } = traceShape(shape);
  const side = solidSideOf(shape);
  const ends: number[] = [];
  for (const ring of [points, ...holes]) {
    ring.slice(0, closed ? undefined : -1).forEach((from, index) => {
      const to = ring[(index + 1) % ring.length];
      ends.push(...from, 0, 0, ...to, 0, 0);
      if (side === 0) return;
      // A tick on each link of a one-sided chain shows where the ground is.
      const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
      ends.push(...middle, 0, 0, ...middle, ...normalOf(from, to).map((part) => side * TICK_LENGTH * part));
    });
  }
  // A spoke shows that a circle turns.
  if (shape.type === "circle") ends.push(...pointOf(shape.center), 0, 0, ...points[0], 0, 0);
  return ends;
}
