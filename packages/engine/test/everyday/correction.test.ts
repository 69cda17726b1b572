// Errors that are removed by displacement: overlap that bodies were made in, and joints that a blow has opened.
import { expect, it } from "vitest";
import { DT, box, circle, range } from "../cases/support.js";
import { combinations, fixed, floor, segment, start } from "./support.js";

const { abs, cos, hypot, max, sin, tan } = Math;

it.each(combinations({ lean: [0.1, 0.2], overlap: [0.02, 0.04] }))(
  "a disc made $overlap m inside two walls that lean $lean rad is eased out to where it fits",
  ({ lean, overlap }) => {
    const radius = 0.5;
    const walls = fixed(...[-1, 1].map((side) => segment([0, 0], [side * 10 * tan(lean), 10])));
    const world = start({
      gravity: [0, 0],
      bodies: [walls, { position: [0, (radius - overlap) / sin(lean)], shapes: [circle(radius)] }],
    });
    let last = world.at(1).y;
    world.run(3, () => {
      expect(world.at(1).y - last, "its move in a step").toBeLessThan(overlap);
      last = world.at(1).y;
    });
    expect(radius - last * sin(lean), "the overlap that is left").toBeLessThan(0.1 * overlap);
    expect(world.at(1).speed).toBeLessThan(1e-3);
  },
);

it.each([3, 5, 7, 9])(
  "a weightless heap of turned boxes, in a spiral of pitch %d cm, spreads with no speed",
  (pitch) => {
    const bodies = range(60).map((i) => {
      const reach = (pitch / 100) * Math.sqrt(10 * i);
      return { position: [reach * cos(2.4 * i), reach * sin(2.4 * i)], angle: i, shapes: [box(1)] };
    });
    const world = start({ gravity: [0, 0], bodies });
    world.run(5);
    expect(max(...world.dynamicBodies().map(({ speed }) => speed))).toBeLessThan(1e-3);
    expect(max(...world.dynamicBodies().map(({ x, y }) => hypot(x, y))), "its radius").toBeGreaterThan(4);
  },
);

it.each(combinations({ speed: [50, 300], at: [0.5, 1.8] }))(
  "a door that a bullet hits at $speed m/s, $at m from its hinge, stays on it",
  ({ speed, at }) => {
    const world = start({
      gravity: [0, 0],
      bodies: [
        fixed(),
        { position: [0, 1], shapes: [box(0.1, 2, { density: 50 })] },
        { position: [-3, at], velocity: [speed, 0], bullet: true, shapes: [circle(0.03, { density: 100 })] },
      ],
      joints: [{ type: "revolute", bodyA: 0, bodyB: 1, anchor: [0, 0] }],
    });
    const energy = world.energy();
    world.run(1, () => {
      expect(world.widestGap(), "the hinge's gap").toBeLessThan(0.25);
      expect(world.energy()).toBeLessThan(1.001 * energy);
    });
    expect(world.widestGap(), "the gap that is left").toBeLessThan(0.005);
    expect(abs(world.at(1).spin), "the door's spin").toBeGreaterThan(0.1);
  },
);

it.each(combinations({ speed: [10, 25], angle: [0, 1, 2] }))(
  "six hinged limbs, thrown at the floor at $speed m/s and turned by $angle rad, stay together",
  ({ speed, angle }) => {
    const along = (distance) => [distance * cos(angle), 1 + distance * sin(angle)];
    const limb = (i) => ({ position: along(0.4 * i), angle, velocity: [0, -speed], shapes: [box(0.4, 0.12)] });
    const world = start({
      bodies: [floor(100), ...range(6).map(limb)],
      joints: range(5).map((i) => ({ type: "revolute", bodyA: i + 1, bodyB: i + 2, anchor: along(0.4 * i + 0.2) })),
    });
    const energy = world.energy();
    world.run(3, () => {
      expect(world.widestGap(), "the widest gap").toBeLessThan(0.5 * speed * DT);
      expect(world.energy()).toBeLessThan(1.01 * energy);
    });
    expect(world.widestGap(), "the gap that is left").toBeLessThan(0.005);
  },
);
