import { expect, it } from "vitest";
import { applyTorque } from "../../../src/3d/index.js";
import {
  ASKEW,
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
  dot,
  expectNear,
  expectVector,
  expectWithinShare,
  inverse,
  jointed,
  length,
  periodOf,
  positionOf,
  rotate,
  rotationOf,
  run,
  spinOf,
  times,
  turnOf,
  underEverySolver,
} from "./support.js";

underEverySolver((world) => {
  const spinning = (more, angularVelocity = ORIGIN) =>
    jointed(world(WEIGHTLESS), { type: "ball", anchor: ORIGIN, axis: U, ...more }, ORIGIN, { angularVelocity });

  it.each([0.3, 1.2, 2.6])("a cone of %d rad stops a swing in any direction", (swingLimit) => {
    for (const heading of [0, 1, 2.5, 4]) {
      const about = at(0, Math.cos(heading), Math.sin(heading));
      const { physics, body, state } = spinning({ swingLimit }, times(about, 6));
      expect(Math.max(...run(physics, 1, () => state().swing))).toBeLessThan(swingLimit + 0.01);
      expectNear(length(spinOf(physics, body)), 0, 0.3);
      expectVector(turnOf(physics, body), times(about, swingLimit), 0.2);
    }
  });

  it("a limb comes to rest on its cone, which bears the moment of its weight", () => {
    const { physics, body, state } = jointed(world(), { type: "ball", anchor: ORIGIN, axis: U, swingLimit: 0.5 }, U);
    run(physics, 2);
    expectVector(positionOf(physics, body), at(Math.cos(0.5), -Math.sin(0.5), 0), 0.005);
    expectVector(state().torque, times(W, MASS * G * Math.cos(0.5)), 0.1);
  });

  it("a limb slides round the rim of its cone without leaving it or speeding up", () => {
    const { physics, body, state } = spinning({ swingLimit: 0.8 }, times(V, 4));
    run(physics, 0.1);
    for (let i = 0; i < 10; i++) {
      applyTorque(physics, body, times(W, 6));
      run(physics, DT);
    }
    const speed = length(spinOf(physics, body));
    for (const { swing } of run(physics, 2, state)) expect(swing).toBeLessThan(0.81);
    expect(length(spinOf(physics, body))).toBeLessThan(1.001 * speed);
  });

  it.each([0, 1, 2.2])("twist limits hold on both sides at a swing of %d rad", (swing) => {
    const { physics, body, state } = spinning(
      { twistLimits: [-0.4, 0.9], friction: 0.5 },
      times(W, Math.sqrt((2 * 0.5 * swing) / INERTIA)),
    );
    run(physics, 2);
    expectNear(state().swing, swing, 0.03);
    expectNear(state().position, 0, 1e-3);
    for (const [torque, limit] of [
      [1.2, 0.9],
      [-1.2, -0.4],
    ]) {
      const twists = run(physics, 1.5, () => {
        applyTorque(physics, body, times(rotate(rotate(U, inverse(ASKEW)), rotationOf(physics, body)), torque));
        return state().position;
      });
      expectNear(torque > 0 ? Math.max(...twists) : Math.min(...twists), limit, 0.02);
    }
  });

  it("a cone of 0 makes a hinge", () => {
    const { physics, body } = spinning({ swingLimit: 0 }, at(2, 3, 1));
    run(physics, 1);
    expectVector(spinOf(physics, body), times(U, 2), 0.01);
  });

  it.each([[U], [at(0.6, 0.48, 0.64)]])("friction slows a spin of many turns evenly, about %j", (axis) => {
    const { physics, body } = spinning({ friction: 2 * INERTIA }, times(axis, 10));
    run(physics, 3);
    expectVector(spinOf(physics, body), times(axis, 4), 0.05);
    run(physics, 3);
    expectVector(spinOf(physics, body), ORIGIN, 1e-3);
  });

  it("a spring has one frequency about every axis, however wide the swing", () => {
    for (const axis of [U, at(0.6, 0.48, 0.64)]) {
      const { physics, body } = spinning({ spring: { stiffness: 16 * INERTIA } }, times(axis, 8));
      expectWithinShare(periodOf(run(physics, 5, () => dot(turnOf(physics, body), axis))), Math.PI / 2, 0.01);
    }
  });
});
