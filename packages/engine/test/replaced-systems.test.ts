import { expect, it } from "vitest";
import { createJoint, createPhysics, replaceSystem, restore, snapshot, stateHash } from "../src/index.js";
import { DT, add, addFloor, box, circle, run } from "./cases/support.js";

it.each(["impacts", "sweeps"])("what the %s system last found is not used again once it has been replaced", (name) => {
  const [physics, copy] = [createPhysics(), createPhysics()];
  addFloor(physics);
  const restitution = name === "impacts" ? 0.8 : 0;
  const head = add(physics, circle(0.1, { restitution }), [0, 0.9], { velocity: [0, -80] });
  const tail = add(physics, box(0.2), [3, 4], { velocity: [0, -80], mass: 1 });
  createJoint(physics, { type: "revolute", bodyA: head, bodyB: tail, anchor: [1.5, 2] });
  run(physics, DT);
  restore(copy, snapshot(physics));
  for (const each of [physics, copy]) {
    replaceSystem(each, name, { name, run: () => {} });
    run(each, 0.5);
  }
  expect(stateHash(physics)).toBe(stateHash(copy));
});
