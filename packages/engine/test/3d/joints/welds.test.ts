// The joints that act on a whole pose or point: weld, motor and mouse. And breaking.
import { expect, it } from "vitest";
import { jointEvents, listJoints } from "../../../src/3d/index.js";
import {
  G,
  INERTIA,
  MASS,
  ORIGIN,
  SKEW,
  U,
  V,
  W,
  WEIGHTLESS,
  addCube,
  at,
  dot,
  expectNear,
  expectVector,
  expectWithinShare,
  join,
  jointed,
  periodOf,
  positionOf,
  run,
  spinOf,
  times,
  turn,
  turnOf,
  underEverySolver,
  velocityOf,
} from "./support.js";

const OBLIQUE = at(0.6, 0.48, 0.64);

underEverySolver((world) => {
  it("a weld bears a cantilever's weight and moment", () => {
    const { physics, body, state } = jointed(world(), { type: "weld", anchor: ORIGIN }, at(1, 0, 0.5));
    run(physics, 1);
    expectVector(positionOf(physics, body), at(1, 0, 0.5), 0.005);
    expectVector(state().force, times(V, MASS * G), 0.05);
    expectVector(state().torque, times(at(-0.5, 0, 1), MASS * G), 0.05);
  });

  it("a weld's springs each have their frequency", () => {
    const springs = { spring: { stiffness: 16 * INERTIA }, linearSpring: { stiffness: 25 * MASS } };
    const launch = { velocity: OBLIQUE, angularVelocity: times(W, 3) };
    const { physics, body } = jointed(world(WEIGHTLESS), { type: "weld", ...springs }, ORIGIN, launch);
    const samples = run(physics, 5, () => [dot(turnOf(physics, body), W), dot(positionOf(physics, body), OBLIQUE)]);
    expectWithinShare(periodOf(samples.map(([angle]) => angle)), (2 * Math.PI) / 4, 0.01);
    expectWithinShare(periodOf(samples.map(([, travel]) => travel)), (2 * Math.PI) / 5, 0.01);
  });

  it("a motor joint brakes at its bounds, the same in every direction", () => {
    const launch = { velocity: times(OBLIQUE, 3), angularVelocity: times(OBLIQUE, -8) };
    const { physics, body } = jointed(
      world(WEIGHTLESS),
      { type: "motor", maxForce: MASS, maxTorque: 2 * INERTIA },
      ORIGIN,
      launch,
    );
    run(physics, 2);
    expectVector(velocityOf(physics, body), OBLIQUE, 0.02);
    expectVector(spinOf(physics, body), times(OBLIQUE, -4), 0.05);
  });

  it("a motor joint holds a velocity and a spin in A's axes, through many turns", () => {
    const physics = world();
    const [bodyA, bodyB] = [addCube(physics, ORIGIN, { type: "static", rotation: SKEW }), addCube(physics)];
    join(physics, { type: "motor", bodyA, bodyB, velocity: [1, 2, 0], angularVelocity: [3, 0, -4] });
    run(physics, 0.1);
    run(physics, 3, () => {
      expectVector(velocityOf(physics, bodyB), at(1, 2, 0), 0.01);
      expectVector(spinOf(physics, bodyB), at(3, 0, -4), 0.01);
    });
  });

  it.each([{}, { spring: { stiffness: 50, damping: 8 }, linearSpring: { stiffness: 200, damping: 40 } }])(
    "a motor joint takes a body to each pose, with %j",
    (springs) => {
      const { physics, body, change } = jointed(world(WEIGHTLESS), { type: "motor", ...springs });
      for (const [offset, axis, angle] of [
        [at(1, 2, -1), OBLIQUE, 2.5],
        [U, W, -1],
      ]) {
        change({ offset, rotation: turn(axis, angle) });
        run(physics, 1.5);
        expectVector(positionOf(physics, body), offset, 0.003);
        expectVector(turnOf(physics, body), times(axis, angle), 0.003);
      }
    },
  );

  it("a mouse joint sags by g/ω², and follows its target", () => {
    const { physics, body, change } = jointed(world(), { type: "mouse", frequency: 2 });
    change({ target: at(1, 2, 3) });
    run(physics, 2);
    expectVector(positionOf(physics, body), at(1, 2 - G / (4 * Math.PI) ** 2, 3), 0.002);
  });

  it("a mouse joint pulls straight at its target, with no more than its force", () => {
    const { physics, body } = jointed(world(WEIGHTLESS), {
      type: "mouse",
      anchor: ORIGIN,
      target: times(OBLIQUE, 50),
      maxForce: MASS,
    });
    run(physics, 1);
    expectVector(velocityOf(physics, body), OBLIQUE, 0.01);
  });

  it.each([
    [{ type: "ball" }, "breakForce", times(V, -1)],
    [{ type: "weld" }, "breakForce", U],
    [{ type: "weld" }, "breakTorque", at(0.6, 0, 0.8)],
    [{ type: "revolute", axis: V }, "breakTorque", at(0.6, 0, 0.8)],
    [{ type: "prismatic", axis: U }, "breakForce", ORIGIN],
  ])("%j holds under its %s, and breaks over it", (definition, key, position) => {
    const { physics, body, joint, change } = jointed(world(), { ...definition, anchor: ORIGIN }, position);
    run(physics, 0.3);
    change({ [key]: 1.05 * MASS * G });
    expect(run(physics, 0.3, () => jointEvents(physics)).flat()).toEqual([]);
    change({ [key]: 0.95 * MASS * G });
    expect(run(physics, 0.5, () => jointEvents(physics)).flat()).toMatchObject([{ joint }]);
    expect(listJoints(physics)).toEqual([]);
    expectNear(dot(velocityOf(physics, body), V), -G / 2, 0.5);
  });
});
