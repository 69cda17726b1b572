// What the random scenes are built from, in metres. The order of the draws is part of what a seed means.
import { box, circle, range, turned } from "../cases/support.js";

const { PI } = Math;

/** Choices that depend only on the text: Mulberry32, seeded by the text's FNV-1a hash. */
export function randomSource(text) {
  let state = [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  const next = () => {
    let t = Math.imul((state = (state + 0x6d2b79f5) | 0) ^ (state >>> 15), 1 | state);
    t ^= t + Math.imul(t ^ (t >>> 7), 61 | t);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
  const real = (low, high) => low + next() * (high - low);
  const int = (low, high) => Math.floor(real(low, high + 1));
  return {
    real,
    int,
    log: (low, high) => low * (high / low) ** next(),
    pick: (...list) => list[int(0, list.length - 1)],
  };
}

export const plus = (a, b, factor = 1) => [a[0] + factor * b[0], a[1] + factor * b[1]];
export const body = (position, shape, more = {}) => ({ position, shapes: [shape], ...more });
export const hinge = (bodyA, bodyB, anchor, more = {}) => ({ type: "revolute", bodyA, bodyB, anchor, ...more });
export const rod = (a, b, radius, more = {}) => {
  const [x, y] = plus(b, a, -1).map((n) => n / 2);
  return body(plus(a, [x, y]), { type: "capsule", a: [-x, -y], b: [x, y], radius, ...more });
};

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

/** Adds rods hinged end to end through `points`, the first to body `from` if there is one. Returns the last. */
export function addLinks({ bodies, joints }, points, from, material, joint) {
  for (let i = 1; i < points.length; i++) {
    bodies.push(rod(points[i - 1], points[i], 0.05, material));
    if (from !== undefined) joints.push(hinge(from, bodies.length - 1, points[i - 1], joint));
    from = bodies.length - 1;
  }
  return from;
}
