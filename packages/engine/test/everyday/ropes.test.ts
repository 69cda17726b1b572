// Long rows of joints, whose errors add up.
import { describe, expect, it } from "vitest";
import { applyImpulse } from "../../src/index.js";
import { box, circle, range } from "../cases/support.js";
import { DEFAULT_GRAVITY, combinations, fixed, start } from "./support.js";

const { hypot, max } = Math;

/** Beads on a level line from the origin, each tied to the last. */
function beadRope(beads, length, type) {
  const pitch = length / beads;
  return {
    bodies: [fixed(), ...range(beads).map((i) => ({ position: [pitch * (i + 1), 0], shapes: [circle(pitch / 4)] }))],
    joints: range(beads).map((i) => ({
      type,
      bodyA: i,
      bodyB: i + 1,
      anchorA: [pitch * i, 0],
      anchorB: [pitch * (i + 1), 0],
    })),
  };
}

/** Links of 0.25 m that hang straight down from the origin. */
function hangingChain(links) {
  return {
    bodies: [fixed(), ...range(links).map((i) => ({ position: [0, -0.25 * (i + 0.5)], shapes: [box(0.05, 0.25)] }))],
    joints: range(links).map((i) => ({ type: "revolute", bodyA: i, bodyB: i + 1, anchor: [0, -0.25 * i] })),
  };
}

describe.each(["auto", "primal"])("under the %s solver", (solver) => {
  it.each(combinations({ beads: [20, 40, 80], type: ["distance", "rope"] }))(
    "a 5 m line of $beads beads on $type joints swings down, keeps its length and gains no energy",
    ({ beads, type }) => {
      const world = start({ ...beadRope(beads, 5, type), settings: { solver } });
      const weight = beads * world.physics.components.Body.mass[world.ids[1]] * DEFAULT_GRAVITY;
      let [reach, energy, leftmost] = [0, 0, 0];
      world.run(6, () => {
        const { x, y } = world.at(beads);
        [reach, energy, leftmost] = [max(reach, hypot(x, y)), max(energy, world.energy()), max(leftmost, -x)];
      });
      expect(reach, "the tip's reach").toBeLessThan(5.25);
      expect(energy / (2.5 * weight), "energy gained, as a share of the fall's").toBeLessThan(0.01);
      expect(leftmost, "its swing to the other side").toBeGreaterThan(3);
    },
  );
});

it.each(combinations({ links: [20, 60], rocks: [0, 3000] }))(
  "a hanging chain of $links links does not sag, with $rocks static rocks far away",
  ({ links, rocks }) => {
    const { bodies, joints } = hangingChain(links);
    const scenery = range(rocks).map((i) => ({ ...fixed(box(1)), position: [100 + 2 * i, 0] }));
    const world = start({ bodies: [...bodies, ...scenery], joints });
    let sag = 0;
    world.run(3, () => (sag = max(sag, -world.at(links).y - 0.25 * (links - 0.5))));
    expect(sag / (0.25 * links)).toBeLessThan(0.002);
  },
);

it.each(combinations({ links: [10, 40], speed: [20, 60] }))(
  "a chain of $links links whose tip is struck to $speed m/s closes again, and gains no energy",
  ({ links, speed }) => {
    const world = start(hangingChain(links));
    const resting = world.energy();
    applyImpulse(world.physics, world.ids[links], [speed * world.physics.components.Body.mass[world.ids[links]], 0]);
    const given = world.energy() - resting;
    let most = 0;
    world.run(2, () => (most = max(most, world.energy() - resting)));
    expect(most / given).toBeLessThan(1.01);
    expect(world.widestGap()).toBeLessThan(0.02);
  },
);

/** Beads half a metre apart, each tied to the ones to its left and above. It hangs by its top corners. */
function tautNet(columns, rows) {
  const place = (i) => [0.5 * (i % columns), -0.5 * Math.floor(i / columns)];
  const tie = (a, b) => ({ type: "distance", bodyA: a, bodyB: b, anchorA: place(a), anchorB: place(b) });
  const beads = range(columns * rows);
  return {
    bodies: beads.map((i) => ({
      type: i === 0 || i === columns - 1 ? "static" : "dynamic",
      position: place(i),
      shapes: [circle(0.1)],
    })),
    joints: [
      ...beads.filter((i) => i % columns > 0).map((i) => tie(i - 1, i)),
      ...beads.filter((i) => i >= columns).map((i) => tie(i - columns, i)),
    ],
  };
}

// A line of span L that sags by s is longer by 8 s² ÷ 3 L, so a sag of 4% is a stretch of 0.4%.
it.each([
  [10, 4, "auto"],
  [30, 10, "auto"],
  [20, 6, "primal"],
])("a taut net of %d by %d beads under the %s solver sags by less than 4%% of its span", (columns, rows, solver) => {
  const world = start({ ...tautNet(columns, rows), settings: { solver } });
  world.run(2, () => expect(-world.at(columns / 2).y / (0.5 * (columns - 1))).toBeLessThan(0.04));
});

it("ten taut bridges come to rest and fall asleep", () => {
  const planks = 24;
  const bodies = range(10 * planks).map((i) => ({
    position: [0.4 * ((i % planks) + 0.5), 5 * Math.floor(i / planks)],
    shapes: [box(0.4, 0.1)],
  }));
  const joints = range(10).flatMap((bridge) =>
    range(planks + 1).map((i) => ({
      type: "revolute",
      bodyA: i === 0 ? 0 : bridge * planks + i,
      bodyB: i === planks ? 0 : bridge * planks + i + 1,
      anchor: [0.4 * i, 5 * bridge],
    })),
  );
  const world = start({ bodies: [fixed(), ...bodies], joints });
  world.run(8);
  expect(world.ids.slice(1).filter((id) => world.physics.components.Body.awake[id])).toEqual([]);
});
