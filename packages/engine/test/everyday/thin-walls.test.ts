// Bodies that are dropped on, shot at or pressed into thin geometry.
import { expect, it } from "vitest";
import { setVelocity } from "../../src/index.js";
import { box, circle, expectNear, range } from "../cases/support.js";
import { plane } from "../random-scenes/2d/space.js";
import { brokenLaws } from "../random-scenes/laws.js";
import { generate } from "../random-scenes/world.js";
import { capsuleBetween, chain, combinations, fixed, segment, start } from "./support.js";

const { abs, cos, max, min, sin } = Math;

// It may come out on either side.
it("a plank that is halfway through a segment does not hang there gathering speed", () => {
  const plank = {
    position: [3.5, 0.19],
    angle: 1.74,
    velocity: [1.62, -4.29],
    angularVelocity: -7.61,
    shapes: [box(0.41, 0.04, { friction: 0.66, restitution: 0.05 })],
  };
  const world = start({
    settings: { sleep: false },
    bodies: [fixed(segment([-3.5, 0], [3.5, 0]), segment([3.5, 0], [3.5, 6])), plank],
  });
  world.run(10);
  if (world.at(1).y > -1) expect(world.at(1).speed, "its speed").toBeLessThanOrEqual(0.05);
});

// Nothing can be right while the press is down, so only what follows is judged.
it.each(combinations({ shape: ["box", "circle"], ground: ["slab", "segment", "chain"], squeeze: [0.2, 0.7] }))(
  "a $shape that a kinematic press squeezes $squeeze m into a $ground ends on top, and is not shot away",
  ({ shape, ground, squeeze }) => {
    const under = {
      slab: box(40, 0.1, { center: [0, -0.05] }),
      segment: segment([-20, 0], [20, 0]),
      chain: chain([
        [-20, 0],
        [20, 0],
      ]),
    }[ground];
    const world = start({
      bodies: [
        fixed(under),
        { position: [0, 0.5], shapes: [shape === "box" ? box(1, 1) : circle(0.5)] },
        { type: "kinematic", position: [0, 2], velocity: [0, -1], shapes: [box(6, 1)] },
      ],
    });
    world.run(0.5 + squeeze);
    setVelocity(world.physics, world.ids[2], [0, 0]);
    world.run(0.5);
    setVelocity(world.physics, world.ids[2], [0, 1]);
    let highest = 0;
    world.run(3, () => (highest = max(highest, world.at(1).y)));
    expectNear(world.at(1).y, 0.5, 0.02);
    expect(highest, "greatest height once the press lifts").toBeLessThanOrEqual(0.6);
  },
);

// The dimensions are from Box2D's sample Skinny Box.
it.each(combinations({ shape: ["plank", "capsule"], spin: range(21).map((i) => 5 * i - 50) }))(
  "a $shape at 100 m/s and $spin rad/s passes through neither a post nor the ground, and gains no energy",
  ({ shape, spin }) => {
    const piece =
      shape === "plank" ? box(4, 0.1, { friction: 0.9 }) : capsuleBetween([0, -1], [0, 1], 0.1, { friction: 0.9 });
    const ground = fixed(
      segment([-500, 0], [500, 0], { friction: 0.9 }),
      box(0.2, 2, { center: [0, 1], friction: 0.9 }),
    );
    const world = start({
      gravity: [0, -10],
      bodies: [ground, { position: [0, 8], velocity: [0, -100], angularVelocity: spin, shapes: [piece] }],
    });
    const before = world.energy();
    let [lowest, most, impaled] = [8, 0, 0];
    world.run(3, () => {
      const { x, y, angle } = world.at(1);
      const [ux, uy, half] = shape === "plank" ? [cos(angle), sin(angle), 2] : [-sin(angle), cos(angle), 1];
      const along = -x / ux; // Where its axis crosses the post's.
      if (abs(along) < half - 0.1 && y + along * uy < 1.85) impaled++;
      [lowest, most] = [min(lowest, y), max(most, world.energy())];
    });
    expect(lowest, "lowest point of its centre").toBeGreaterThanOrEqual(0);
    expect(impaled, "steps with its axis through the post").toBeLessThanOrEqual(2);
    expect(most / before, "greatest share of its energy").toBeLessThanOrEqual(1.01);
  },
);

it("a bouncy plank that others press astride a segment stays above it", () => {
  expect(brokenLaws(generate(plane, "thin", 48))).toEqual({});
});
