import { describe, expect, it } from "vitest";
import { applyJointForce } from "../../../src/3d/index.js";
import {
  DT,
  G,
  INERTIA,
  MASS,
  ORIGIN,
  U,
  V,
  W,
  WEIGHTLESS,
  at,
  expectNear,
  expectVector,
  expectWithinShare,
  jointed,
  periodOf,
  positionOf,
  run,
  spinOf,
  times,
  turnOf,
  underEverySolver,
  velocityOf,
} from "./support.js";

/** A hinge and a slide obey the same laws, each with its own inertia and its own word for effort. */
const KINDS = [
  { type: "revolute", inertia: INERTIA, bound: "maxTorque", reaction: "torque", rateOf: spinOf, movedBy: turnOf },
  { type: "prismatic", inertia: MASS, bound: "maxForce", reaction: "force", rateOf: velocityOf, movedBy: positionOf },
];

underEverySolver((world) => {
  describe.each(KINDS)("a $type joint's", ({ type, inertia, bound, reaction, rateOf, movedBy }) => {
    const make = (more = {}) => jointed(world(WEIGHTLESS), { type, anchor: ORIGIN, axis: times(W, 3), ...more });

    it("motor accelerates at its bound, holds its speed, reverses and lets go", () => {
      const { physics, body, state, change } = make({ motor: { speed: 3, [bound]: 2 * inertia } });
      run(physics, 1);
      expectVector(rateOf(physics, body), times(W, 2), 0.01);
      expectVector(state()[reaction], times(W, 2 * inertia), 0.01);
      run(physics, 1);
      expectWithinShare(state().speed, 3, 0.001);
      change({ motor: { speed: -3 } });
      run(physics, 1);
      expectNear(state().speed, 1, 0.01);
      change({ motor: null });
      run(physics, 1);
      expectNear(state().speed, 1, 0.01);
    });

    it("limits stop its motor, and can be moved", () => {
      const { physics, body, state, change } = make({ limits: [-0.5, 0.5], motor: { speed: 2, [bound]: 10 } });
      expect(Math.max(...run(physics, 2, () => state().position))).toBeLessThan(0.505);
      expectVector(movedBy(physics, body), times(W, 0.5), 0.005);
      change({ limits: [-0.5, 7] });
      run(physics, 4);
      expectNear(state().position, 7, 0.005);
      change({ motor: { speed: -4 } });
      run(physics, 4);
      expectNear(state().position, -0.5, 0.005);
    });

    it.each([1e3, 1e6, undefined])("limits stop a motor or a servo, however strong: %s", (most) => {
      for (const drive of [{ motor: { speed: 5, [bound]: most } }, { servo: { target: 2, [bound]: most } }]) {
        const { physics, state } = make({ limits: [0, 1], ...drive });
        expectNear(Math.max(...run(physics, 1, () => state().position)), 1, 0.02);
      }
    });

    it("servo goes to each new target, however far", () => {
      const { physics, state, change } = make({ servo: { target: 0 } });
      for (const target of [1, -4, 0.001]) {
        change({ servo: { target } });
        run(physics, 1);
        expectNear(state().position, target, 1e-3);
      }
    });

    it("servo follows keyframes", () => {
      const { physics, state } = make({
        servo: {
          target: {
            keyframes: [
              [0, 0],
              [2, 20],
            ],
          },
        },
      });
      run(physics, 1);
      // It trails by its time constant, less the step for which it aims ahead.
      expectNear(state().position, 10 * (1 - 0.05), 10 * DT);
      run(physics, 2);
      expectNear(state().position, 20, 1e-3);
    });

    it("spring swings at its frequency, and an armature slows that", () => {
      for (const armature of [0, 3 * inertia]) {
        const { physics, state } = make({ spring: { stiffness: 16 * inertia, rest: 0.5 }, armature });
        const period = periodOf(run(physics, 7, () => state().position - 0.5));
        expectWithinShare(period, armature ? Math.PI : Math.PI / 2, 0.01);
      }
    });

    it("friction holds against less than itself, and is taken off more", () => {
      const { physics, joint, state } = make({ friction: 2 });
      const push = (effort) => {
        applyJointForce(physics, joint, effort);
        run(physics, DT);
      };
      for (let i = 0; i < 60; i++) push(1.9);
      expectNear(state().position, 0, 0.005);
      for (let i = 0; i < 60; i++) push(2 + inertia);
      expectWithinShare(state().speed, 1, 0.01);
    });

    it("loose form measures and drives, and holds nothing", () => {
      const definition = { type, anchor: ORIGIN, axis: W, loose: true, motor: { speed: 1 } };
      const { physics, body, state } = jointed(world(), definition);
      run(physics, 0.25);
      expectWithinShare(state().speed, 1, 0.01);
      expectNear(state().position, 0.25, 0.02);
      expectVector(velocityOf(physics, body), at(0, -G / 4, type === "prismatic" ? 1 : 0), 0.3);
    });
  });

  it("a motor holds an arm level if its torque is above the arm's, and stalls at its bound if not", () => {
    const armOn = (maxTorque) =>
      jointed(world(), { type: "revolute", anchor: ORIGIN, axis: W, motor: { speed: 0, maxTorque } }, U);
    const strong = armOn(1.05 * MASS * G);
    run(strong.physics, 2);
    expectNear(strong.state().position, 0, 0.01);
    expectVector(strong.state().torque, times(W, MASS * G), 0.05);
    expectVector(strong.state().force, times(V, MASS * G), 0.05);

    const weak = armOn(0.5 * MASS * G);
    run(weak.physics, 0.2);
    expectWithinShare(weak.state().speed, (-0.2 * 0.5 * MASS * G) / (INERTIA + MASS), 0.02);
  });

  it("a slide on a slope accelerates at g sin θ, and bears the rest and the moment", () => {
    const axis = at(0.8, -0.6, 0);
    const { physics, body, state } = jointed(world(), { type: "prismatic", anchor: ORIGIN, axis }, W);
    run(physics, 1);
    expectVector(velocityOf(physics, body), times(axis, 0.6 * G), 0.01);
    expectVector(turnOf(physics, body), ORIGIN, 0.005);
    expectVector(state().force, times(at(0.6, 0.8, 0), 0.8 * MASS * G), 0.05);
    expectVector(state().torque, times(axis, -0.8 * MASS * G), 0.05);
  });
});
