// What a large world costs in memory, and that the ways in which it is sped up change nothing.
import { getHeapStatistics } from "node:v8";
import { expect, it } from "vitest";
import {
  createBody,
  createJoint,
  getStatistics,
  listBodies,
  loadScene,
  restore,
  setBody,
  snapshot,
  stateHash,
  step,
} from "../src/index.js";
import { DT, box, expectNear, positionOf, range, run } from "./cases/support.js";
import { diceOf } from "./random-world.js";

const floor = { type: "static", position: [0, -0.5], shapes: [box(2000, 1)] };
const pyramid = (base, x = 0) =>
  range(base).flatMap((row) =>
    range(base - row).map((i) => ({ position: [x + i + row / 2, row + 0.5], shapes: [box(1)] })),
  );

/** The least, over several tries, since a collection or a compilation may fall in any one. */
function bytesAllocatedInStep(physics) {
  const tries = range(20).map(() => {
    const before = getHeapStatistics().used_heap_size;
    step(physics, DT);
    return getHeapStatistics().used_heap_size - before;
  });
  return Math.min(...tries.filter((bytes) => bytes >= 0));
}

it("a pyramid of 5,050 takes at most 2 kB a body, and its step leaves no more garbage than that of 15", () => {
  const [small, large] = [5, 100].map((base) => loadScene({ bodies: [floor, ...pyramid(base)] }, { sleep: false }));
  for (const physics of [small, large]) run(physics, 1);
  expect(getStatistics(large).memoryBytes / 5051).toBeLessThanOrEqual(2048);
  expect(bytesAllocatedInStep(large)).toBeLessThan(bytesAllocatedInStep(small) + 1000);
});

/** Enough pyramids to be solved in parts. A rod ties two distant ones, and a lift carries a crate made much later. */
function town() {
  const lift = { type: "kinematic", position: [-20, 1], velocity: [0, 1], shapes: [box(4, 1)] };
  const physics = loadScene(
    { bodies: [floor, ...range(40).flatMap((i) => [...pyramid(10, 12 * i), ...(i === 30 ? [lift] : [])])] },
    { sleep: false, solver: "dual" },
  );
  const bodies = listBodies(physics);
  const tops = range(30).map((i) => bodies[55 * (i + 1)]);
  createJoint(physics, { type: "distance", bodyA: tops[3], bodyB: tops[14] });
  return { physics, tops, crate: createBody(physics, { position: [-20, 2], velocity: [0, 1], shapes: [box(1)] }) };
}

it("a world that is solved in parts moves as each part does alone", () => {
  const { physics, tops, crate } = town();
  const alone = loadScene({ bodies: [floor, ...pyramid(10)] }, { sleep: false, solver: "dual" });
  for (const each of [physics, alone]) run(each, 1);
  const [x, y] = positionOf(alone, listBodies(alone).at(-1));
  expectNear(
    tops.flatMap((top) => positionOf(physics, top)),
    tops.flatMap((_, i) => [x + 12 * i, y]),
    1e-3,
  );
  expectNear(positionOf(physics, crate), [-20, 3], 1e-3);
});

it("so does one whose bodies were made in a mixed order", () => {
  const dice = diceOf(1);
  const blocks = range(40).flatMap((i) => pyramid(10, 12 * i));
  const mixed = blocks
    .map((block) => [dice.between(0, 1), block])
    .sort(([a], [b]) => a - b)
    .map(([, block]) => block);
  const [physics, alone] = [mixed, pyramid(10)].map((bodies) =>
    loadScene({ bodies: [floor, ...bodies] }, { sleep: false, solver: "dual" }),
  );
  for (const each of [physics, alone]) run(each, 1);
  const [, sagged] = positionOf(alone, listBodies(alone).at(-1));
  const tops = listBodies(physics).filter((_, i) => mixed[i - 1]?.position[1] === 9.5);
  expectNear(
    tops.map((top) => positionOf(physics, top)[1]),
    Array(40).fill(sagged),
    1e-3,
  );
});

it("a colouring that is kept gives the bits that a fresh one does, also after a change of mass", () => {
  const hashes = [false, true].map((startsAfresh) => {
    const { physics, tops } = town();
    run(physics, 0.2, (i) => {
      if (i === 6) setBody(physics, tops[20], { mass: 5 });
      if (startsAfresh) restore(physics, snapshot(physics));
    });
    return stateHash(physics);
  });
  expect(hashes[1]).toBe(hashes[0]);
});
