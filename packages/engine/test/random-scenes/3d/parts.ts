// What the random scenes in space are built from, in metres.
import { quat, vec3 } from "gl-matrix";
import { range } from "../../cases/support.js";
import { body, lengthOf, plus, scaled } from "../parts.js";

const { PI, floor } = Math;

export const [X, Y, Z] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
export const SIDES = [-1, 1];

export const about = (axis, angle) => quat.setAxisAngle([], axis, angle);
export const turned = (vector, rotation) => vec3.transformQuat([], vector, rotation);
export const anyVector = (random, bound) => range(3).map(() => random.real(-bound, bound));
const unit = (vector) => scaled(vector, 1 / lengthOf(vector));
export const anyDirection = (random) => unit(anyVector(random, 1));
export const anyRotation = (random) => unit(range(4).map(() => random.real(-1, 1)));

export const box = (width, height, depth, more = {}) => ({ type: "box", width, height, depth, ...more });
export const sphere = (radius, more = {}) => ({ type: "sphere", radius, ...more });
/** From −`half` to `half`. */
export const cylinder = (half, radius, more = {}) => ({
  type: "cylinder",
  a: scaled(half, -1),
  b: half,
  radius,
  ...more,
});

/** The corners of a tetrahedron, which keep a random hull from being flat. */
const TETRAHEDRON = [
  [1, 1, 1],
  [1, -1, -1],
  [-1, 1, -1],
  [-1, -1, 1],
];

const cloud = (random, size) =>
  [
    ...TETRAHEDRON.map((corner) => unit(plus(corner, anyVector(random, 0.3)))),
    ...range(random.int(0, 10)).map(() => anyDirection(random)),
  ].map((direction) => scaled(direction, size));

/** The shapes of a body. Each set fits in a ball of radius `size`. */
const OUTLINES = {
  sphere: (random, size) => [sphere(size)],
  capsule: (random, size) => [
    { type: "capsule", a: scaled(X, -0.6 * size), b: scaled(X, 0.6 * size), radius: size * random.real(0.15, 0.4) },
  ],
  // From a coin to a peg.
  cylinder: (random, size, slope = random.real(0.1, 1.3)) => [
    cylinder(scaled(Y, size * Math.sin(slope)), size * Math.cos(slope)),
  ],
  box: (random, size) => [box(1.15 * size, size * random.real(0.4, 1.15), size * random.real(0.4, 1.15))],
  plank: (random, size) => [box(1.7 * size, random.real(0.02, 0.06), size * random.real(0.4, 0.9))],
  hull: (random, size) => [{ type: "hull", vertices: cloud(random, size) }],
  pebble: (random, size) => [{ type: "hull", vertices: cloud(random, 0.8 * size), radius: 0.2 * size }],
  // Three bars that cross.
  jack: (random, size, girth = random.real(0.2, 0.5)) =>
    [X, Y, Z].map((axis) => box(...axis.map((along) => size * (along ? 1.8 : girth)))),
  // Its centre of mass is not its origin, and its principal axes are not its own.
  mallet: (random, size) => [
    box(0.7 * size, 0.4 * size, 0.4 * size, { center: scaled(Y, 0.5 * size), rotation: anyRotation(random) }),
    cylinder(scaled(Y, 0.6 * size), 0.12 * size),
    sphere(0.25 * size, { center: [0.1 * size, -0.65 * size, 0] }),
  ],
};
export const SOLID = ["sphere", "capsule", "cylinder", "box", "hull", "pebble"];
export const COMPOUND = ["jack", "mallet"];

/** A mesh through a grid of points. It faces the side from which `rows` run down and their points to the right. */
export function gridMesh(rows, more = {}) {
  const width = rows[0].length;
  const triangles = range(rows.length - 1).flatMap((row) =>
    range(width - 1).flatMap((column) => {
      const corner = row * width + column;
      return [
        [corner, corner + width, corner + 1],
        [corner + 1, corner + width, corner + width + 1],
      ];
    }),
  );
  return { type: "mesh", vertices: rows.flat(), triangles, ...more };
}

/** A box that faces inwards, as one mesh. Each side has its own vertices, and `cells` cells each way. */
export function hollowMesh(halves, center, cells) {
  const sides = [0, 1, 2].flatMap((axis) =>
    SIDES.map((side) => {
      const [down, right] = [1, 2].map((next) => [X, Y, Z][(axis + next) % 3]);
      const pointAt = (row, column) =>
        plus(
          plus(scaled([X, Y, Z][axis], side), down, (2 * row) / cells - 1),
          right,
          side * (1 - (2 * column) / cells),
        );
      const place = (point) => point.map((part, i) => center[i] + part * halves[i]);
      return gridMesh(range(cells + 1).map((row) => range(cells + 1).map((column) => place(pointAt(row, column)))));
    }),
  );
  const perSide = sides[0].vertices.length;
  return {
    type: "mesh",
    vertices: sides.flatMap(({ vertices }) => vertices),
    triangles: sides.flatMap(({ triangles }, i) => triangles.map((corners) => corners.map((at) => at + i * perSide))),
  };
}

/** A closed room of these `bounds`, whose floor is at y = 0: thick walls, thin walls, or a coarse or a fine mesh. */
export function room(random, [halfWidth, height, halfDepth], kind = random.pick(1, 0.1, "coarse", "fine")) {
  const [halves, center] = [[halfWidth, height / 2, halfDepth], scaled(Y, height / 2)];
  const wall = (axis, i, side) =>
    box(...halves.map((half, j) => (i === j ? kind : 2 * (half + kind))), {
      center: plus(center, axis, side * (halves[i] + kind / 2)),
    });
  const shapes =
    typeof kind === "string"
      ? [hollowMesh(halves, center, kind === "fine" ? 8 : 1)]
      : [X, Y, Z].flatMap((axis, i) => SIDES.map((side) => wall(axis, i, side)));
  return { type: "static", position: [0, 0, 0], shapes };
}

/** Uneven ground over the floor of a room, as a height field or a mesh. `heightAt` takes x and z. */
export function terrain(random, [halfWidth, , halfDepth], cellSize, heightAt) {
  const [columns, rows] = [halfWidth, halfDepth].map((half) => range(Math.ceil((2 * half) / cellSize) + 1));
  const heights = rows.map((row) => columns.map((i) => heightAt(i * cellSize - halfWidth, row * cellSize - halfDepth)));
  const shape = random.pick(true, false)
    ? { type: "heightfield", heights, cellSize }
    : gridMesh(heights.map((line, row) => line.map((y, i) => [i * cellSize, y, row * cellSize])));
  return body([-halfWidth, 0, -halfDepth], { ...shape, friction: 0.9 }, { type: "static" });
}

/** Loose bodies, one to each cubic metre of a grid that is filled from `corner`. Their densities span `ratio`. */
export function litter(
  random,
  count,
  corner,
  [columns, files],
  { kinds = SOLID, ratio = 3, bounce = 0, speed = 2, spin = 2 } = {},
) {
  return range(count).map((i) => {
    const outline = OUTLINES[random.pick(...kinds)](random, random.real(0.15, 0.48));
    const material = {
      density: random.log(1, ratio),
      friction: random.real(0.2, 0.9),
      restitution: random.real(0, bounce),
    };
    const cell = [i % columns, floor(i / (columns * files)), floor(i / columns) % files];
    return {
      position: plus(plus(corner, cell), [0.5, 0.5, 0.5]),
      rotation: anyRotation(random),
      velocity: anyVector(random, speed),
      angularVelocity: anyVector(random, spin),
      shapes: outline.map((shape) => ({ ...shape, ...material })),
    };
  });
}

export function pile(random, options, more = {}) {
  const [columns, files, layers] = [random.int(2, 4), random.int(2, 3), random.int(2, 5)];
  const bounds = [columns / 2, layers + 2, files / 2];
  const loose = litter(random, columns * files * layers, [-columns / 2, 0.5, -files / 2], [columns, files], options);
  return { bodies: [room(random, bounds), ...loose], bounds, ...more };
}

/** A room with nothing in it yet. */
export const emptyRoom = (random, bounds) => ({ bodies: [room(random, bounds)], joints: [], bounds });

export const anyHeading = (random) => about(Y, random.real(-PI, PI));
