import { createBody, step } from "../../src/3d/index.js";

export { failureOf } from "../../../../test/support/failure.js";
export { closeTo, expectNear } from "../../../../test/support/near.js";

export const DT = 1 / 60;
export const G = 9.81;
export const WEIGHTLESS = { gravity: [0, 0, 0] };

export const range = (count) => Array.from({ length: count }, (_, i) => i);
export const box = (width, height = width, depth = width, more = {}) => ({
  type: "box",
  width,
  height,
  depth,
  ...more,
});
export const sphere = (radius, more = {}) => ({ type: "sphere", radius, ...more });

export const add = (physics, shape, position = [0, 0, 0], more = {}) =>
  createBody(physics, { position, shapes: [shape], ...more });

/** Its top is at y = 0. */
export const addFloor = (physics, material = {}) =>
  add(physics, box(100, 1, 100, material), [0, -0.5, 0], { type: "static" });

/** Returns what `observe` gives after each step. */
export function run(physics, seconds, observe = () => {}) {
  return range(Math.round(seconds / DT)).map(() => {
    step(physics, DT);
    return observe();
  });
}

const columnsOf = (names) => (physics, body) => names.split(" ").map((name) => physics.components.Body[name][body]);
export const positionOf = columnsOf("x y z");
export const rotationOf = columnsOf("qx qy qz qw");
export const velocityOf = columnsOf("vx vy vz");
export const spinOf = columnsOf("wx wy wz");
export const tensorOf = columnsOf("inertiaXX inertiaYY inertiaZZ inertiaXY inertiaXZ inertiaYZ");

export const TETRAHEDRON = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** Two triangles in the plane y = 0, solid from above. */
export const square = (half) => ({
  type: "mesh",
  vertices: [
    [-half, 0, -half],
    [-half, 0, half],
    [half, 0, half],
    [half, 0, -half],
  ],
  triangles: [
    [0, 1, 2],
    [0, 2, 3],
  ],
});
