// One pyramid, moved far from the origin or resized.
import type { Point } from "@saddle/core";
import { distance, subtract } from "../../geometry.js";
import { count } from "../../markdown.js";
import { MILLIMETRES_PER_METRE, worst } from "../figures.js";
import { box, fixed, pyramid } from "../parts.js";
import { simulate } from "../simulate.js";
import { within, type Load, type Trial } from "../trial.js";

const ROWS = 10;

/** How each box has moved after 10 s, in a pyramid of boxes of side `size` that stands at `x`. */
function displacements(load: Load, { size, x }: { size: number; x: number }): Point[] {
  const boxes = pyramid(ROWS, size, [x, 0], 1.1 * size);
  const floor = fixed([x, -size / 2], box(10 * ROWS * size, size));
  return simulate(load, { bodies: [...boxes, floor] }, (run) => {
    run.advance(10);
    return boxes.map(({ position }, i) => subtract(run.state(i).position, position));
  });
}

const farFromOrigin = (metres: string): Trial => ({
  name: `far-origin-${metres}`,
  title: `How differently a pyramid settles ${count(Number(metres) / 1000)} km from the origin, mm`,
  answer: 0,
  source: "Physics is the same everywhere.",
  target: within(1),
  measure(load) {
    const [near, far] = [0, Number(metres)].map((x) => displacements(load, { size: 1, x }));
    return MILLIMETRES_PER_METRE * worst(far.map((moved, i) => distance(moved, near[i])));
  },
});

const resized = (size: number, bound: number): Trial => ({
  name: `tiny-and-huge-${size}`,
  title: `Movement in a pyramid of ${size} m boxes, % of a box`,
  answer: 0,
  source: "A rigid pyramid that is built in equilibrium stays there, at any size.",
  target: within(bound),
  measure: (load) => (100 * worst(displacements(load, { size, x: 0 }).map((moved) => Math.hypot(...moved)))) / size,
});

export const scaleTrials: readonly Trial[] = [
  ...["1e4", "1e5", "1e6", "1e7"].map(farFromOrigin),
  resized(0.01, 1),
  resized(1, 1),
  resized(100, 0.1),
];
