// A change to these hashes is a change to the motion of every game's replays. Make it knowingly: `vitest -u`.
import { expect, it } from "vitest";
import {
  SOLVER_NAMES,
  createBody,
  createJoint,
  createPhysics,
  destroyBody,
  getCenterOfMass,
  getStatistics,
  listBodies,
  stateHash,
  unitVector,
} from "../src/index.js";
import { add, addFloor, addStatic, box, capsule, circle, expectNear, polygon, range, run } from "./cases/support.js";
import { diceOf } from "./random-world.js";

function hashAfter600Steps(solver) {
  const physics = createPhysics({ solver });
  const dice = diceOf(1);
  const valley = range(21).map((i) => [i - 10, ((i - 10) * (i - 10)) / 8]);
  addStatic(physics, { type: "chain", vertices: valley });
  const shapes = [
    box(0.8, 0.5),
    circle(0.3, { restitution: 0.6 }),
    capsule(0.9, 0.4),
    polygon(range(5).map((i) => unitVector(1.2 * i).map((x) => x / 2))),
  ];
  for (const i of range(40))
    add(physics, shapes[i % 4], [(i % 8) * 1.2 - 4, 5 + (i >> 3) * 1.2], { angle: dice.between(-3, 3) });
  const [, first, second, third] = listBodies(physics);
  createJoint(physics, { type: "revolute", bodyA: first, bodyB: second, anchor: [-3.4, 5], limits: [-1, 1] });
  createJoint(physics, { type: "distance", bodyA: second, bodyB: third, spring: { stiffness: 20, damping: 1 } });
  run(physics, 10);
  return stateHash(physics);
}

it("a mixed scene ends in the pinned state under each solver", () => {
  expect(Object.fromEntries(SOLVER_NAMES.map((solver) => [solver, hashAfter600Steps(solver)]))).toMatchInlineSnapshot(`
    {
      "auto": "a2d66b30636664da",
      "dual": "b92c90f53b06923d",
      "primal": "e6089312355d3ae5",
    }
  `);
});

it("a handover in each direction ends in the pinned state", () => {
  const physics = createPhysics({ sleep: false });
  addFloor(physics);
  const crate = add(physics, box(1), [0, 0.5]);
  const solverOfCrate = () => run(physics, 3, () => SOLVER_NAMES[physics.components.Body.solver[crate]]).at(-1);
  const alone = solverOfCrate();
  const safe = add(physics, box(1, 1, { density: 1000 }), [0.1, 1.6]);
  const loaded = solverOfCrate();
  destroyBody(physics, safe);
  expect([alone, loaded, solverOfCrate()]).toEqual(["dual", "primal", "dual"]);
  expect(stateHash(physics)).toMatchInlineSnapshot(`"561d25e7ead5540d"`);
});

it("a wheel that is solved in slices ends in the pinned state", () => {
  const physics = createPhysics({ gravity: [0, 0] });
  const arm = add(physics, box(2, 0.2), [1, 0], { velocity: [0, 30], angularVelocity: 30 });
  createJoint(physics, { type: "revolute", bodyB: arm, anchor: [0, 0] });
  expect(run(physics, 1, () => getStatistics(physics).slicedBodies)).toContain(1);
  expect(stateHash(physics)).toMatchInlineSnapshot(`"916268b21b1dc5d1"`);
});

it("exact and cheap bounces end in the pinned state", () => {
  const physics = createPhysics({ gravity: [0, 0] });
  const bouncy = circle(0.1, { restitution: 0.5 });
  // So many hit the floor in one step that the first get their times of impact, and the rest do not.
  addStatic(physics, box(1000, 1), [0, -0.5]);
  const balls = range(600).map((i) => add(physics, bouncy, [0.4 * i - 120, 0.15], { velocity: [0, -6] }));
  expect(run(physics, 0.1, () => getStatistics(physics).impactsCapped)).toContain(true);
  const { y, vy } = physics.components.Body;
  // A ball that meets the floor half way through the first step has risen for five and a half.
  const isExact = (ball) => Math.abs(y[ball] - (0.1 + (3 * 5.5) / 60)) < 0.005;
  expect(new Set(balls.map(isExact))).toEqual(new Set([true, false]));
  for (const ball of balls) expectNear(vy[ball], 3, 0.01);
  expect(stateHash(physics)).toMatchInlineSnapshot(`"134f1f4b04fdebfe"`);
});

it("the kernels' sines and cosines agree with the platform's", () => {
  const physics = createPhysics();
  for (const dice of range(300).map(diceOf)) {
    const angle = dice.between(-1, 1) * dice.pick([1e-6, 0.03, 0.04, 1, 7, 1e4]);
    const body = createBody(physics, { angle, mass: 1, centerOfMass: [1, 0] });
    expectNear(getCenterOfMass(physics, body), [Math.cos(angle), Math.sin(angle)], 4e-16);
  }
});
