// Flippers and plungers: joints that move a long way in one step, and meet a ball meanwhile.
import { expect, it } from "vitest";
import { createJoint, createPhysics, setJoint, step } from "../../src/index.js";
import { DT, add, box, circle, expectWithinShare, range, run, underEverySolver, velocityOf } from "../cases/support.js";

const TABLE_GRAVITY = 1.11;
const addBall = (physics, position, velocity = [0, 0]) =>
  add(physics, circle(0.0135), position, { velocity, mass: 0.08, bullet: true });

underEverySolver((world) => {
  it("a flipper keeps to its limit, wherever in its swing a ball meets it", () => {
    for (const i of range(120)) {
      const physics = world({ gravity: [0, -TABLE_GRAVITY] });
      const shape = { type: "capsule", a: [0, 0], b: [0.07, 0], radius: 0.008, restitution: 0.25 };
      const bat = add(physics, shape, [0, 0], { mass: 0.15 });
      const motor = { speed: 42, maxTorque: 1.5 };
      createJoint(physics, { type: "revolute", bodyB: bat, anchor: [0, 0], limits: [0, 0.95], motor });
      addBall(physics, [0.02 + 0.01 * (i % 4), 0.03 + 0.0007 * i], [0, -0.5 * (i % 3)]);
      const angles = run(physics, 0.1, () => physics.components.Body.angle[bat]);
      // It turns 0.7 rad in a step.
      expect(Math.max(...angles)).toBeLessThan(0.95 + 0.08);
    }
  });
});

it.each([1, 1.5, 3])("a plunger that is held for %d s gives the ball its spring's energy", (seconds) => {
  const [stiffness, rest, travel, masses] = [500, 0.02, 0.05, 0.15 + 0.08];
  const physics = createPhysics({ gravity: [0, -TABLE_GRAVITY] });
  const rod = add(physics, box(0.028, 0.02), [0, 0], { mass: 0.15 });
  const slide = { type: "prismatic", bodyB: rod, axis: [0, 1], limits: [-travel, 0], spring: { stiffness, rest } };
  const joint = createJoint(physics, slide);
  const ball = addBall(physics, [0, 0.0235]);
  run(physics, 1);
  setJoint(physics, joint, { motor: { speed: -0.06, maxForce: 60 } });
  run(physics, seconds);
  setJoint(physics, joint, { motor: null });
  range(3).forEach(() => step(physics, DT));
  const work = (stiffness * ((rest + travel) ** 2 - rest ** 2)) / 2 - masses * TABLE_GRAVITY * travel;
  expectWithinShare(velocityOf(physics, ball)[1], Math.sqrt((2 * work) / masses), 0.03);
});
