// Stacks that must stand, and overlaps that must come apart gently.
import { expect, it } from "vitest";
import { DT, WEIGHTLESS, box, circle, expectNear, polygon, range } from "../cases/support.js";
import { capsuleBetween, combinations, fixed, floor, segment, start } from "./support.js";

const { PI, abs, cos, hypot, max, min, sin, sqrt } = Math;

// The dimensions are from Box2D's sample High Mass Ratio 1.
it("pyramids bear a dropped box of 100 to 300 times the mass of theirs", () => {
  const bodies = [floor(100)];
  const tops = range(3).map((j) => {
    for (let count = 10; count > 0; count--) {
      for (const i of range(count))
        bodies.push({
          position: [2 * i - count - 20 + 22 * j, 21 - 2 * count + (count === 1 ? 2 : 0)],
          shapes: [box(2, 2, { density: count === 1 ? 100 * (j + 1) : 1 })],
        });
    }
    return bodies.length - 1;
  });
  const world = start({ gravity: [0, -10], bodies });
  world.run(5);
  for (const i of tops) expectNear(world.at(i).y, 19, 0.1);
});

// The dimensions are from Box2D's samples High Mass Ratio 2 and 3. A box has 1/400 of the block's mass, and a triangle
// 1/800.
it.each(combinations({ prop: ["box", "triangle"], drop: [0.5, 3, 15] }))(
  "two light props, each a $prop, hold up a 20 m block that drops $drop m on them",
  ({ prop, drop }) => {
    const shape =
      prop === "box"
        ? box(1, 1)
        : polygon([
            [-0.5, 0],
            [0.5, 0],
            [0, 1],
          ]);
    const world = start({
      gravity: [0, -10],
      bodies: [
        floor(100),
        ...[-9, 9].map((x) => ({ position: [x, 0.5], shapes: [shape] })),
        { position: [0, 11 + drop], shapes: [box(20, 20)] },
      ],
    });
    let rebound = 0;
    world.run(6, () => (rebound = max(rebound, world.at(3).vy)));
    expectNear(world.at(3).y, 11, 0.02);
    expectNear(world.at(2).x, 9, 0.1);
    expect(rebound, "rebound, m/s").toBeLessThanOrEqual(0.15 * sqrt(20 * drop));
  },
);

// The dimensions are from Box2D's sample Tiny Pyramid. Rigid boxes would not move at all. A fifth of a box is allowed.
it("a pyramid of 465 boxes of 5 cm does not sag", () => {
  const boxes = range(30).flatMap((row) =>
    range(30 - row).map((i) => ({
      position: [0.05 * (i + (row - 29) / 2), 0.05 * (row + 0.5)],
      shapes: [box(0.05, 0.05)],
    })),
  );
  const world = start({ gravity: [0, -10], bodies: [floor(10), ...boxes] });
  world.run(4);
  expect(
    max(...world.dynamicBodies().map((b, i) => hypot(b.x - boxes[i].position[0], b.y - boxes[i].position[1]))),
    "the farthest that a box moves, m",
  ).toBeLessThanOrEqual(0.01);
});

it.each([
  { count: 30, height: 18, sleep: false },
  { count: 50, height: 18, sleep: false },
  { count: 200, height: 25, sleep: true },
])("$count columns of $height boxes stand as one alone does, with sleep $sleep", ({ count, height, sleep }) => {
  const boxes = range(count).flatMap((column) =>
    range(height).map((i) => ({ position: [60 * column + 0.01 * sin(7 * i), i + 0.5], shapes: [box(1, 1)] })),
  );
  const world = start({ settings: { sleep }, bodies: [floor(30000), ...boxes] });
  world.run(sleep ? 15 : 25);
  expect(
    range(count).filter((column) => world.at((column + 1) * height).y > height - 1).length,
    "columns standing",
  ).toBeGreaterThanOrEqual(count);
});

// The dimensions are from Box2D's sample Confined.
it("625 discs in a room for 450 stay inside and come to rest", () => {
  const corners = [
    [-10.5, 0],
    [10.5, 0],
    [10.5, 20.5],
    [-10.5, 20.5],
  ];
  const discs = range(625).map((i) => ({
    position: [-8.75 + 0.72 * Math.floor(i / 25), 1.5 + 0.72 * (i % 25)],
    shapes: [circle(0.5)],
  }));
  const world = start({
    ...WEIGHTLESS,
    bodies: [fixed(...corners.map((a, i) => capsuleBetween(a, corners[(i + 1) % 4], 0.5))), ...discs],
  });
  world.run(8);
  const before = world.dynamicBodies();
  world.run(DT);
  expect(
    world.dynamicBodies().filter(({ x, y }) => abs(x) > 10.5 || y < 0 || y > 20.5).length,
    "discs outside",
  ).toBeLessThanOrEqual(0);
  expect(
    max(...world.dynamicBodies().map((b, i) => hypot(b.x - before[i].x, b.y - before[i].y))),
    "the farthest that one moves in a step, after 8 s",
  ).toBeLessThanOrEqual(0.01);
});

// The dimensions are from Box2D's sample Overlap Recovery.
it.each(combinations({ base: [4, 8], overlap: [0.25, 0.6], size: [0.2, 1] }))(
  "a pyramid of $base rows of $size m boxes, built $overlap inside one another, comes apart and settles",
  ({ base, overlap, size }) => {
    const pitch = (1 - overlap) * size;
    const boxes = range(base).flatMap((row) =>
      range(base - row).map((i) => ({
        position: [pitch * (i + (row - base) / 2), size / 2 + row * pitch],
        shapes: [box(size, size)],
      })),
    );
    const world = start({ gravity: [0, -10], bodies: [fixed(segment([-40, 0], [40, 0])), ...boxes] });
    world.run(8);
    const all = world.dynamicBodies();
    const depth = (a, b) =>
      min(
        ...[a.angle, a.angle + PI / 2, b.angle, b.angle + PI / 2].map(
          (t) =>
            (size / 2) * (1 + abs(cos(a.angle - b.angle)) + abs(sin(a.angle - b.angle))) -
            abs((a.x - b.x) * cos(t) + (a.y - b.y) * sin(t)),
        ),
      );
    expect(min(...all.map((b) => b.y)) / size, "the lowest centre, in boxes").toBeGreaterThanOrEqual(0.48);
    expect(
      max(...all.flatMap((a, i) => all.slice(0, i).map((b) => depth(a, b)))) / size,
      "deepest overlap, in boxes",
    ).toBeLessThanOrEqual(0.03);
    expect(max(...all.map((b) => b.speed)), "top speed at the end").toBeLessThanOrEqual(0.05);
  },
);
