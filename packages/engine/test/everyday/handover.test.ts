// Where the solvers, the impact handler and the correction meet.
import { describe, expect, it } from "vitest";
import { SOLVER_NAMES, getStatistics, saveScene, setBody, setPose, setSolver } from "../../src/index.js";
import { box, circle, range } from "../cases/support.js";
import { diceOf } from "../random-world.js";
import { capsuleBetween, combinations, fixed, floor, start } from "./support.js";

const topSpeedOf = (world) => Math.max(...world.dynamicBodies().map(({ speed }) => speed));
const bin = (width, more = {}) =>
  fixed(
    box(width + 2, 1, { center: [0, -0.5], ...more }),
    ...[-1, 1].map((side) => box(1, 40, { center: [(side * (width + 1)) / 2, 20], ...more })),
  );

/** Tilted boxes on a grid, about to fall into a bin. */
const heapOf = (count, columns, dice) =>
  range(count).map((i) => ({
    position: [0.7 * (i % columns) - 0.35 * (columns - 1), 0.5 + 0.7 * Math.floor(i / columns)],
    angle: dice.between(-1, 1),
    shapes: [box(dice.between(0.3, 0.5), dice.between(0.3, 0.5))],
  }));

/** Strings of hinged limbs of unlike masses, thrown into a bin. */
function thrownLimbs(dice) {
  const [bodies, joints] = [[bin(5)], []];
  for (const string of range(3)) {
    const [y, velocity] = [1 + string, [dice.between(-6, 6), dice.between(-6, 0)]];
    for (const limb of range(6)) {
      const x = 0.4 * limb - 1;
      const shape = capsuleBetween([-0.2, 0], [0.2, 0], 0.08, { density: dice.pick([1, 3, 10]) });
      if (limb > 0) {
        joints.push({
          type: "revolute",
          bodyA: bodies.length - 1,
          bodyB: bodies.length,
          anchor: [x - 0.2, y],
          limits: [-1, 1],
        });
      }
      bodies.push({ position: [x, y], velocity, shapes: [shape] });
    }
  }
  return { bodies, joints, settings: { sleep: false } };
}

it.each(range(12))("changing solver at random moments adds no energy to thrown limbs, seed %d", (seed) => {
  const dice = diceOf(seed + 1);
  const world = start(thrownLimbs(dice));
  const first = world.energy();
  let least = first;
  world.run(4, () => {
    if (dice.between(0, 1) < 0.2) setSolver(world.physics, dice.pick(SOLVER_NAMES));
    least = Math.min(least, world.energy());
    expect(world.energy() - least).toBeLessThan(0.02 * first);
  });
  expect(world.widestGap()).toBeLessThan(0.01);
});

describe.each(SOLVER_NAMES)("under the %s solver", (solver) => {
  it("300 boxes made at one point spread out with no speed and little iteration", () => {
    const bodies = range(300).map(() => ({ shapes: [box(0.5)] }));
    const world = start({ gravity: [0, 0], bodies, settings: { solver } });
    world.run(0.5, () => {
      expect(getStatistics(world.physics).primalIterations).toBeLessThan(1000);
      expect(topSpeedOf(world)).toBeLessThan(0.5);
    });
    expect(Math.max(...world.dynamicBodies().map(({ x, y }) => Math.hypot(x, y)))).toBeGreaterThan(0.5);
  });

  it.each(range(3))("a resting pile stays at rest when it is saved and loaded, seed %d", (seed) => {
    const bodies = heapOf(40, 5, diceOf(seed + 1));
    const world = start({ bodies: [bin(4), ...bodies], settings: { solver, sleep: false } });
    world.run(8);
    const copy = start(saveScene(world.physics));
    copy.run(2);
    const moves = copy.dynamicBodies().map(({ x, y }, i) => Math.hypot(x - world.at(i + 1).x, y - world.at(i + 1).y));
    // The dual solver takes many steps to find its forces from nothing, and the pile slips a little meanwhile.
    expect(Math.max(...moves)).toBeLessThan(solver === "dual" ? 0.05 : 0.01);
  });
});

it.each(combinations({ restitution: [0.3, 0.8] }))(
  "a shower too large for exact impacts still rebounds with restitution $restitution",
  ({ restitution }) => {
    const balls = range(3000).map((i) => ({
      position: [0.3 * i - 450, 0.15],
      velocity: [0, -6],
      shapes: [circle(0.1, { restitution })],
    }));
    const world = start({ gravity: [0, 0], bodies: [floor(1000), ...balls] });
    expect(world.run(0.1, () => getStatistics(world.physics).impactsCapped)).toContain(true);
    for (const { vy } of world.dynamicBodies()) expect(vy).toBeCloseTo(6 * restitution, 2);
  },
);

// It is too large for the primal solver, so its forces are found again from how deep it lies.
it("a resting heap of 400 stays at rest when it is saved and loaded", () => {
  const bodies = heapOf(400, 25, diceOf(7));
  const world = start({ bodies: [bin(18), ...bodies], settings: { sleep: false } });
  world.run(15);
  const copy = start(saveScene(world.physics));
  copy.run(2);
  const moves = copy.dynamicBodies().map(({ x, y }, i) => Math.hypot(x - world.at(i + 1).x, y - world.at(i + 1).y));
  expect(Math.max(...moves)).toBeLessThan(0.01);
});

it.each(range(12))("a heap that may not sleep settles on one solver, seed %d", (seed) => {
  const world = start({ bodies: [bin(4), ...heapOf(40, 5, diceOf(seed + 10))], settings: { sleep: false } });
  world.run(12);
  const counts = world.run(5, () => getStatistics(world.physics).primalBodies);
  expect(new Set(counts).size, "how many counts of primal bodies it has").toBe(1);
  expect(topSpeedOf(world), "its top speed").toBeLessThan(0.01);
});

it("a body that changes solver as it lands on a moving column disturbs it no more than one that does not", () => {
  function heightsAfterLanding(solver) {
    const velocity = [1, 0];
    const column = range(10).map((i) => ({ position: [0, 0.5 + i], velocity, solver: "dual", shapes: [box(2, 1)] }));
    const pebble = { position: [0, 50], velocity, gravityScale: 0, solver, shapes: [box(0.2, 0.2)] };
    const world = start({ bodies: [...column, pebble, floor(40, { friction: 0 })] });
    world.run(3);
    setPose(world.physics, world.ids[10], [world.at(9).x, world.at(9).y + 0.6], 0);
    setBody(world.physics, world.ids[10], { solver: "dual", gravityScale: 1 });
    const heights = [];
    world.run(1, () => heights.push(world.at(9).y));
    return heights;
  }
  const [changed, unchanged] = ["primal", "dual"].map(heightsAfterLanding);
  changed.forEach((height, i) => expect(Math.abs(height - unchanged[i])).toBeLessThan(1e-4));
});
