// The default solver: what it holds with nothing tuned, and whom it gives to which solver.
import { describe, expect, it } from "vitest";
import { SOLVER_NAMES, createJoint, createPhysics, getStatistics, setBody, setSettings } from "../src/index.js";
import {
  G,
  SHAPES,
  add,
  addFloor,
  addStatic,
  box,
  circle,
  expectNear,
  positionOf,
  range,
  run,
  speedOf,
  turned,
} from "./cases/support.js";

const world = (options = {}) => createPhysics({ gravity: [0, -G], sleep: false, ...options });
const solverOf = (physics, body) => SOLVER_NAMES[physics.components.Body.solver[body]];
const column = (physics, masses, x = 0) => masses.map((mass, i) => add(physics, box(1), [x, i + 0.5], { mass }));

describe("a load a million times as heavy as what it stands on", () => {
  it.each([
    ["box", 0],
    ["octagon", 0.7],
    ["rounded box", -2],
  ])("is held by a %s, with the world turned by %d", (shape, angle) => {
    const physics = world({ gravity: turned([0, -G], angle) });
    addFloor(physics, {}, angle);
    const [, , load] = [1, 1, 1e6].map((mass, i) =>
      add(physics, SHAPES[shape](1), turned([0, i + 0.5], angle), { mass, angle }),
    );
    run(physics, 3);
    expectNear(turned(positionOf(physics, load), -angle), [0, 2.5], 0.005);
    expect(speedOf(physics, load)).toBeLessThan(1e-3);
  });

  it("is held when it is dropped beside a pile of 5,000, which stays with the dual solver", () => {
    const physics = world();
    addFloor(physics);
    for (const x of [-76, 0]) addStatic(physics, box(1, 60), [x, 30]);
    const pile = range(5000).map((i) =>
      add(physics, circle(0.25), [-75 + 0.5 * (i % 148) + 0.1 * (i % 2), 0.25 + 0.5 * Math.floor(i / 148)]),
    );
    column(physics, [1, 1], 10);
    run(physics, 0.5);
    const crate = add(physics, box(1), [10, 3.5], { mass: 1e6 });
    const taken = run(physics, 1.5, () => getStatistics(physics).primalBodies);
    expectNear(positionOf(physics, crate), [10, 2.5], 0.01);
    expect(Math.max(...taken)).toBeLessThan(0.02 * pile.length);
    expect(solverOf(physics, pile[0])).toBe("dual");
  });

  it("does not take a large moving pile to the primal solver with it", () => {
    const physics = world();
    addFloor(physics);
    column(physics, [1, 1e6]);
    for (const x of [-8, 8]) addStatic(physics, box(1, 80), [x, 40]);
    for (const i of range(2000))
      add(physics, circle(0.14), [0.3 * (i % 48) - 7.1 + 0.1 * (i % 5), 2.5 + 0.3 * Math.floor(i / 48)]);
    expect(Math.max(...run(physics, 1.5, () => getStatistics(physics).primalBodies))).toBeLessThan(500);
  });

  it("is not handed back when the budget is cut", () => {
    const physics = world();
    addFloor(physics);
    const [, load] = column(physics, [1, 1e6]);
    run(physics, 0.5);
    setSettings(physics, { primalBudget: 1e-6 });
    run(physics, 3);
    expectNear(positionOf(physics, load), [0, 1.5], 0.005);
  });
});

it("a column that is built while the world runs reaches 50 boxes, and is not handed back once it is tall", () => {
  const physics = world();
  addFloor(physics);
  const [base] = column(physics, [1]);
  const solvers = range(49).flatMap((i) => {
    add(physics, box(1), [0.01 * Math.sin(7 * i), i + 1.51]);
    return run(physics, 0.25, () => solverOf(physics, base));
  });
  const top = add(physics, box(1), [0, 50.5]);
  run(physics, 5);
  expectNear(positionOf(physics, top), [0, 50.5], 0.1);
  // While it is short, only the step in which a box lands is worth refining.
  expect(solvers.slice(0, 45).filter((solver) => solver === "primal").length).toBeLessThanOrEqual(3);
  expect(new Set(solvers.slice(60))).toEqual(new Set(["primal"]));
});

it("a small pile is poured under the dual solver", () => {
  const physics = world();
  addFloor(physics);
  for (const x of [-5.5, 5.5]) addStatic(physics, box(1, 30), [x, 15]);
  for (const i of range(150)) add(physics, circle(0.45), [(i % 9) - 4.2 + 0.3 * (i % 2), 1 + 1.1 * Math.floor(i / 9)]);
  const taken = run(physics, 2, () => getStatistics(physics).primalBodies);
  expect(taken.reduce((sum, count) => sum + count) / taken.length).toBeLessThan(15);
});

it("a body's pin, and a budget of nothing, overrule the need", () => {
  const physics = world();
  addFloor(physics);
  const [lone] = column(physics, [1], -5);
  const [burdened] = column(physics, [1, 100]);
  const solvers = () => (run(physics, 0.5), [lone, burdened].map((body) => solverOf(physics, body)));
  expect(solvers()).toEqual(["dual", "primal"]);
  setBody(physics, lone, { solver: "primal" });
  setBody(physics, burdened, { solver: "dual" });
  expect(solvers()).toEqual(["primal", "dual"]);
  setBody(physics, burdened, { solver: null });
  setSettings(physics, { primalBudget: 0 });
  expect(solvers()).toEqual(["primal", "dual"]);
});

it.each([0.01, 1, 100])("a pyramid of %d m blocks stays where it was built", (size) => {
  const physics = world();
  addStatic(physics, box(50 * size, size), [0, -size / 2]);
  const places = range(8).flatMap((row) => range(8 - row).map((i) => [1.1 * size * (i + row / 2), size * (row + 0.5)]));
  const blocks = places.map((place) => add(physics, box(size), place));
  run(physics, 3);
  expectNear(
    blocks.flatMap((block) => positionOf(physics, block)),
    places.flat(),
    0.01 * size,
  );
});

it("a loaded contact keeps its depth, so that a heavy stack does not walk", () => {
  const physics = world({ solver: "primal" });
  addFloor(physics);
  const stack = range(8).map((i) => add(physics, box(0.02), [0.002 * (i % 2), 0.02 * (i + 0.5)], { mass: 8 ** i }));
  run(physics, 2);
  const settled = positionOf(physics, stack[7]);
  run(physics, 8);
  expectNear(positionOf(physics, stack[7]), settled, 1e-4);
});

it.each([
  [0, -G],
  [G, 0],
])("a beam on two pins goes back to the dual solver once they bear it, with gravity [%d, %d]", (x, y) => {
  const physics = world({ gravity: [x, y] });
  const across = [-y / G, x / G];
  const beam = add(physics, box(1 + 3 * across[0], 1 + 3 * across[1]));
  for (const side of [-2, 2])
    createJoint(physics, { type: "revolute", bodyB: beam, anchor: across.map((c) => c * side) });
  run(physics, 3);
  expect(solverOf(physics, beam)).toBe("dual");
});
