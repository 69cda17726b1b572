import { beforeAll, describe, expect, it } from "vitest";
import { createBody, createJoint, getJointState } from "../../../src/3d/index.js";
import { SKEW, addFloor, at, compose, itFailsIf, minus, run, turn, underEverySolver } from "./support.js";

// Without friction, the head would swing on as a pendulum.
const cone = (swingLimit, twist) => ({ type: "ball", friction: 0.2, swingLimit, twistLimits: [-twist, twist] });
const hinge = (limits) => ({ type: "revolute", limits });

/** The parent, root, tip and radius of each limb, and its joint. */
const LIMBS = [
  [-1, [0, 0.95, 0], [0, 1.1, 0], 0.13],
  [0, [0, 1.2, 0], [0, 1.4, 0], 0.14, cone(0.5, 0.4)],
  [1, [0, 1.55, 0], [0, 1.68, 0], 0.09, cone(0.6, 0.8)],
  ...[-1, 1].flatMap((side, i) => [
    [1, [0.22 * side, 1.42, 0], [0.26 * side, 1.14, 0], 0.04, cone(1.8, 0.8)],
    [3 + 4 * i, [0.26 * side, 1.14, 0], [0.28 * side, 0.84, 0], 0.035, hinge([-2.3, 0])],
    [0, [0.1 * side, 0.88, 0], [0.1 * side, 0.48, 0], 0.065, cone(1.1, 0.4)],
    [5 + 4 * i, [0.1 * side, 0.48, 0], [0.1 * side, 0.06, 0], 0.05, hinge([0, 2.3])],
  ]),
];

function addRagdoll(physics, position, rotation) {
  const [bodies, joints] = [[], []];
  for (const [parent, a, b, radius, joint] of LIMBS) {
    const bodyB = createBody(physics, {
      position,
      rotation,
      shapes: [{ type: "capsule", a, b, radius, density: 1000 }],
    });
    bodies.push(bodyB);
    if (!joint) continue;
    const localAxis = joint.type === "ball" ? minus(b, a) : [1, 0, 0];
    joints.push({
      ...joint,
      id: createJoint(physics, { ...joint, bodyA: bodies[parent], bodyB, localAnchorB: a, localAxis }),
    });
  }
  return { bodies, joints };
}

/** The widest gap in any joint, and the furthest that any is past a limit. */
function errorsOf(physics, joints) {
  const errors = joints.map(({ id, limits, twistLimits, swingLimit = 0 }) => {
    const { error, position, swing = 0 } = getJointState(physics, id);
    const [low, high] = limits ?? twistLimits;
    return [error, Math.max(low - position, position - high, swing - swingLimit)];
  });
  return { gap: Math.max(...errors.map(([gap]) => gap)), slop: Math.max(...errors.map(([, slop]) => slop)) };
}

underEverySolver((world, solver) => {
  function drop(angle) {
    const physics = world();
    addFloor(physics);
    return { physics, ...addRagdoll(physics, at(0, 2.5, 0), compose(SKEW, turn([1, 0.3, 0.6], angle))) };
  }

  it.each([0.3, 1.4, 2.8])("a ragdoll that is dropped at %d rad holds together, and falls asleep", (angle) => {
    const { physics, bodies, joints } = drop(angle);
    // It lands at 7 m/s, which is 12 cm in a step.
    run(physics, 12, () => {
      const { gap, slop } = errorsOf(physics, joints);
      expect(gap).toBeLessThan(0.06);
      expect(slop).toBeLessThan(0.25);
    });
    expect(bodies.filter((body) => physics.components.Body.awake[body])).toEqual([]);
  });

  describe("of 20 ragdolls that have come to rest", () => {
    let strained;

    beforeAll(() => {
      const errors = Array.from({ length: 20 }, (_, i) => {
        const { physics, joints } = drop(0.3 * i);
        run(physics, 12);
        return errorsOf(physics, joints);
      });
      strained = errors.filter(({ gap, slop }) => !(gap < 0.002 && slop < 0.02));
    });

    it("most are within their limits", () => expect(strained.length).toBeLessThan(10));

    // The dual solver's joints are soft, and an arm gives where the trunk lies on it.
    itFailsIf(solver === "dual")("all are within their limits", () => expect(strained).toEqual([]));
  });
});
