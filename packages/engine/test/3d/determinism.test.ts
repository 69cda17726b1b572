// A change to these hashes is a change to the motion of every game's replays. Make it knowingly: `vitest -u`.
import { expect, it } from "vitest";
import { SOLVER_NAMES, createPhysics, loadScene, restore, snapshot, stateHash } from "../../src/3d/index.js";
import { mixedScene } from "./mixed-scene.js";
import { run } from "./support.js";

function hashAfter(seconds, physics) {
  run(physics, seconds);
  return stateHash(physics);
}

it("a mixed scene ends in the pinned state under each solver", () => {
  const hashes = SOLVER_NAMES.map((solver) => [solver, hashAfter(5, loadScene(mixedScene(), { solver }))]);
  expect(Object.fromEntries(hashes)).toMatchInlineSnapshot(`
    {
      "auto": "0eb6a06af1bdef9d",
      "dual": "59f49901c1fe904e",
      "primal": "98fbbc1886add63d",
    }
  `);
});

it("every broad phase gives the same bits, and so does one that tries every pair", () => {
  const overlap = (a, b) =>
    [..."XYZ"].every((axis) => a[`min${axis}`] <= b[`max${axis}`] && b[`min${axis}`] <= a[`max${axis}`]);
  const bruteForce = {
    name: "brute force",
    findPairs: (boxes, report) =>
      boxes.forEach((a, i) => boxes.forEach((b, j) => i < j && overlap(a, b) && report(i, j))),
  };
  const [first, ...others] = ["auto", "sweep", "octree", bruteForce].map((broadPhase) =>
    hashAfter(3, loadScene(mixedScene(), { broadPhase })),
  );
  expect(others).toEqual([first, first, first]);
});

it.each(SOLVER_NAMES)("a restored world goes on as the unbroken one does, under the solver %s", (solver) => {
  const [physics, joiner] = [loadScene(mixedScene(), { solver }), createPhysics()];
  run(physics, 1.5);
  const saved = snapshot(physics);
  const unbroken = hashAfter(1, physics);
  for (const world of [physics, joiner]) {
    restore(world, saved);
    expect(hashAfter(1, world)).toBe(unbroken);
  }
});
