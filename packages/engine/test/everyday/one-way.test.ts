// One-way platforms catch what a solid one would, and let all of a body through from below.
import { expect, it } from "vitest";
import { box, range } from "../cases/support.js";
import { combinations, fixed, start } from "./support.js";

const platform = fixed(box(60, 0.3, { oneWay: true }));

it.each(combinations({ height: range(20).map((i) => 1 + 0.2 * i), angle: [-1.1, 0.3, 0.8] }))(
  "a small box that falls from $height m at $angle rad lands on a one-way platform",
  ({ height, angle }) => {
    const world = start({ bodies: [platform, { position: [0, height], angle, shapes: [box(0.25, 0.1)] }] });
    world.run(2);
    expect(world.at(1).y, "its height").toBeGreaterThanOrEqual(0.15);
  },
);

it.each(combinations({ spin: [-40, -15, 10, 25], speed: [0, 10, 30] }))(
  "planks that come down at $speed m/s and $spin rad/s all land on it",
  ({ spin, speed }) => {
    for (const i of range(12)) {
      const motion = { velocity: [0, -speed], angularVelocity: spin };
      const plank = { position: [0, 2 + 0.13 * i], angle: 0.5 * i, ...motion, shapes: [box(1.2, 0.06)] };
      const world = start({ bodies: [platform, plank] });
      world.run(2);
      expect(world.at(1).y, `the height of plank ${i}`).toBeGreaterThanOrEqual(0.15);
    }
  },
);

it.each(combinations({ apex: [-0.6, -0.2, 0.3, 1.5] }))(
  "a body of two shapes that jumps until its feet are at $apex m ends wholly on one side",
  ({ apex }) => {
    const shapes = [box(0.5, 1, { center: [0, 0.5] }), box(0.5, 0.5, { center: [0, 1.25] })];
    const jumper = { position: [0, -3], velocity: [0, Math.sqrt(20 * (apex + 3))], fixedRotation: true, shapes };
    const world = start({ gravity: [0, -10], bodies: [platform, jumper] });
    world.run(3);
    if (apex > 0.15) expect(world.at(1).y, "its feet").toBeCloseTo(0.15, 2);
    else expect(world.at(1).y, "its feet").toBeLessThan(-3);
  },
);
