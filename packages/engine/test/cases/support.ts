import { describe } from "vitest";
import { expectNear } from "../../../../test/support/near.js";
import { SOLVER_NAMES, contactEvents, createBody, createPhysics, step } from "../../src/index.js";

export const G = 10;
export const DT = 1 / 60;
export const DEGREE = Math.PI / 180;

/** A suite for each production solver. It is handed a `createPhysics` with that solver, and g = 10. */
export function underEverySolver(suite) {
  describe.each(SOLVER_NAMES)("%s", (solver) =>
    suite((options = {}) => createPhysics({ gravity: [0, -G], solver, ...options }), solver),
  );
}

export const WEIGHTLESS = { gravity: [0, 0] };

export const box = (width, height = width, more = {}) => ({ type: "box", width, height, ...more });
export const circle = (radius, more = {}) => ({ type: "circle", radius, ...more });
export const capsule = (width, height, more = {}) => {
  const [x, y] = [Math.max(0, width - height) / 2, Math.max(0, height - width) / 2];
  return { type: "capsule", a: [-x, -y], b: [x, y], radius: Math.min(width, height) / 2, ...more };
};
export const polygon = (vertices, more = {}) => ({ type: "polygon", vertices, ...more });
export const ring = (count, radius) => range(count).map((i) => turned([radius, 0], (2 * Math.PI * i) / count));

/** Shapes that fill a square of the given side, and rest on its bottom. */
export const SHAPES = {
  box: (side, more?) => box(side, side, more),
  circle: (side, more?) => circle(side / 2, more),
  octagon: (side, more?) =>
    polygon(
      ring(8, side / 2 / Math.cos(Math.PI / 8)).map((v) => turned(v, Math.PI / 8)),
      more,
    ),
  "rounded box": (side, more?) =>
    polygon(
      ring(4, side / 2).map((v) => turned(v, Math.PI / 4)),
      { radius: (side * (1 - Math.SQRT1_2)) / 2, ...more },
    ),
};
export const SHAPE_NAMES = Object.keys(SHAPES);

export const range = (count) => Array.from({ length: count }, (_, i) => i);
export const turned = ([x, y], angle) => [
  x * Math.cos(angle) - y * Math.sin(angle),
  x * Math.sin(angle) + y * Math.cos(angle),
];
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const spread = (values) => Math.max(...values) - Math.min(...values);

export const add = (physics, shape, position = [0, 0], more = {}) =>
  createBody(physics, { position, shapes: [shape], ...more });
export const addStatic = (physics, shape, position = [0, 0], more = {}) =>
  add(physics, shape, position, { type: "static", ...more });
export const addKinematic = (physics, shape, position = [0, 0], more = {}) =>
  add(physics, shape, position, { type: "kinematic", ...more });

/** A slab whose top passes through the origin. */
export const addFloor = (physics, material = {}, angle = 0) =>
  addStatic(physics, box(200, 1, { center: [0, -0.5], ...material }), [0, 0], { angle });

export const positionOf = ({ components: { Body } }, body) => [Body.x[body], Body.y[body]];
export const velocityOf = ({ components: { Body } }, body) => [Body.vx[body], Body.vy[body]];
export const speedOf = (physics, body) => Math.hypot(...velocityOf(physics, body));

/** Steps for a time. Returns what `after` gave after each step. */
export function run(physics, seconds, after: (step: number) => unknown = () => undefined) {
  return range(Math.round(seconds / DT)).map((i) => {
    step(physics, DT);
    return after(i);
  });
}

export const eventsOver = (physics, seconds) => run(physics, seconds, () => [...contactEvents(physics)]).flat();
export const typesOf = (events) => events.map(({ type }) => type);

export const expectWithinShare = (actual, expected, share) => expectNear(actual, expected, share * Math.abs(expected));

export { expectNear };
export { failureOf } from "../../../../test/support/failure.js";
