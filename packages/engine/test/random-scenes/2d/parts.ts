// What the random scenes of the plane are built from, in metres.
import { box, circle, range, turned } from "../../cases/support.js";
import { body } from "../parts.js";

const { PI } = Math;

/** Each fits in a circle of radius `size`. */
const OUTLINES = {
  circle: (random, size) => circle(size),
  capsule: (random, size) => ({
    type: "capsule",
    a: [-0.6 * size, 0],
    b: [0.6 * size, 0],
    radius: size * random.real(0.15, 0.4),
  }),
  box: (random, size) => box(1.4 * size, size * random.real(0.5, 1.4)),
  plank: (random, size) => box(1.9 * size, random.real(0.02, 0.06)),
  convex: (random, size, corners = random.int(3, 8)) => ({
    type: "polygon",
    vertices: range(corners).map((i) => turned([size, 0], (2 * PI * (i + random.real(0, 0.4))) / corners)),
  }),
  star: (random, size, corners = random.int(3, 6)) => ({
    type: "polygon",
    vertices: range(2 * corners).map((i) => turned([i % 2 ? 0.4 * size : size, 0], (PI * i) / corners)),
  }),
};
export const SOLID = ["circle", "capsule", "box", "convex"];

/** A closed room from (-half, 0) to (half, height): thick walls, thin walls, segments or a chain. */
export function room(random, half, height, material, kind = random.pick(1, 0.1, "segment", "chain")) {
  const corners = [
    [-half, 0],
    [half, 0],
    [half, height],
    [-half, height],
  ];
  const shapes =
    kind === "chain"
      ? [{ type: "chain", vertices: corners, loop: true }]
      : kind === "segment"
        ? corners.map((a, i) => ({ type: "segment", a, b: corners[(i + 1) % 4] }))
        : [-1, 1].flatMap((side) => [
            box(2 * (half + kind), kind, { center: [0, (height + side * (height + kind)) / 2] }),
            box(kind, height, { center: [side * (half + kind / 2), height / 2] }),
          ]);
  return { type: "static", position: [0, 0], shapes: shapes.map((shape) => ({ ...shape, ...material })) };
}

/** Loose bodies, one to each square metre of a grid. Their densities span `ratio`. */
export function litter(
  random,
  count,
  [left, bottom],
  columns,
  { kinds = SOLID, ratio = 3, bounce = 0, speed = 2 } = {},
) {
  return range(count).map((i) =>
    body(
      [left + 0.5 + (i % columns), bottom + 0.5 + Math.floor(i / columns)],
      {
        ...OUTLINES[random.pick(...kinds)](random, random.real(0.15, 0.48)),
        density: random.log(1, ratio),
        friction: random.real(0.2, 0.9),
        restitution: random.real(0, bounce),
      },
      {
        angle: random.real(-PI, PI),
        velocity: [random.real(-speed, speed), random.real(-speed, speed)],
        angularVelocity: random.real(-2, 2),
      },
    ),
  );
}

export function pile(random, options, more = {}) {
  const [columns, rows] = [random.int(3, 7), random.int(2, 6)];
  const bounds = [columns / 2, rows + 2];
  return {
    bodies: [room(random, ...bounds), ...litter(random, columns * rows, [-columns / 2, 0.5], columns, options)],
    bounds,
    ...more,
  };
}
