import { describe, expect, it } from "vitest";
import { createBody, createJoint, getJointState } from "../../../src/3d/index.js";
import {
  ASKEW,
  DT,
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
  angularMomentumOf,
  at,
  box,
  cross,
  dot,
  expectNear,
  expectVector,
  expectWithinShare,
  inverse,
  itFailsIf,
  join,
  jointed,
  kineticEnergyOf,
  length,
  periodOf,
  plus,
  positionOf,
  rotate,
  run,
  times,
  underEverySolver,
  velocityOf,
} from "./support.js";

const hanging = (angle, reach = 1) => at(reach * Math.sin(angle), -reach * Math.cos(angle), 0);

/** Of a swing of 0.2 rad. */
const periodFor = (inertia, restoring) => 2 * Math.PI * Math.sqrt(inertia / restoring) * (1 + 0.2 ** 2 / 16);

underEverySolver((world, solver) => {
  it.each([
    [{ type: "ball", anchor: ORIGIN }, INERTIA + MASS],
    [{ type: "revolute", anchor: ORIGIN, axis: W }, INERTIA + MASS],
    [{ type: "distance", anchorA: ORIGIN }, MASS],
    [{ type: "rope", anchorA: ORIGIN }, MASS],
  ])("a pendulum on %j has its period", (definition, inertia) => {
    const { physics, body } = jointed(world(), definition, hanging(0.2));
    const period = periodOf(run(physics, 7, () => dot(positionOf(physics, body), U)));
    expectWithinShare(period, periodFor(inertia, MASS * G), 0.003);
  });

  it("a gate on a leaning hinge swings under that share of gravity", () => {
    const [axis, downhill] = [at(0, 0.8, 0.6), at(0, -0.6, 0.8)];
    const start = plus(times(downhill, Math.cos(0.2)), U, Math.sin(0.2));
    const { physics, body } = jointed(world(), { type: "revolute", anchor: ORIGIN, axis }, start);
    const places = run(physics, 9, () => positionOf(physics, body));
    expectWithinShare(periodOf(places.map((place) => dot(place, U))), periodFor(INERTIA + MASS, 0.6 * MASS * G), 0.003);
    expect(Math.max(...places.map((place) => Math.abs(dot(place, axis))))).toBeLessThan(0.003);
  });

  it("a plank that is hinged off its principal axes swings with its inertia about the hinge", () => {
    const physics = world();
    const [x, y, z] = rotate(W, inverse(ASKEW));
    const inertia = (MASS / 12) * (x * x * (0.04 + 1) + y * y * (9 + 1) + z * z * (9 + 0.04));
    const plank = addCube(physics, hanging(0.2), { shapes: [box(3, 0.2, 1)] });
    const { state } = join(physics, { type: "revolute", bodyB: plank, anchor: ORIGIN, axis: W });
    const period = periodOf(run(physics, 8, () => state().position + 0.2));
    expectWithinShare(period, periodFor(inertia + MASS, MASS * G), 0.003);
  });

  it("a conical pendulum keeps its height", () => {
    const rate = Math.sqrt(G / Math.cos(0.6));
    const velocity = cross(times(V, rate), hanging(0.6));
    const { physics, body, state } = jointed(world(), { type: "distance", anchorA: ORIGIN }, hanging(0.6), {
      velocity,
    });
    for (const height of run(physics, 2, () => dot(positionOf(physics, body), V)))
      expectNear(height, -Math.cos(0.6), 0.02);
    expectWithinShare(length(state().force), (MASS * G) / Math.cos(0.6), 0.03);
  });

  describe.each([
    { type: "ball" },
    { type: "ball", axis: U, swingLimit: 0.5, twistLimits: [-0.3, 0.3], friction: 0.1, spring: { stiffness: 1 } },
    { type: "revolute", axis: W },
    { type: "prismatic", axis: U, limits: [-0.2, 0.2] },
    { type: "weld" },
    { type: "weld", spring: { stiffness: 20 }, linearSpring: { stiffness: 50 } },
    { type: "wheel", axis: V, axle: U, spring: { stiffness: 50 }, steering: {} },
    { type: "motor", maxForce: 1, maxTorque: 1 },
  ])("two tumbling bodies on %j", (definition) => {
    // Going in and out of slices pumps an undamped linear spring.
    const isPumped = solver === "auto" && (definition.linearSpring || definition.type === "wheel");
    itFailsIf(isPumped)("keep their momenta, and gain no energy", () => {
      const physics = world(WEIGHTLESS);
      const cubes = [
        addCube(physics, at(-0.6, 0, 0), { rotation: SKEW, velocity: at(0, 1, 0.5), angularVelocity: at(1, -1, 0.5) }),
        addCube(physics, at(0.6, 0.2, 0), { velocity: at(0, -1, -0.5), angularVelocity: at(-2, 0.5, 1) }),
      ];
      const { state } = join(physics, { ...definition, bodyA: cubes[0], bodyB: cubes[1], anchor: ORIGIN });
      const [momentum, energy] = [angularMomentumOf(physics, cubes), kineticEnergyOf(physics, cubes)];
      expect(Math.max(...run(physics, 3, () => kineticEnergyOf(physics, cubes)))).toBeLessThan(1.01 * energy);
      expectVector(angularMomentumOf(physics, cubes), momentum, 0.03 * length(momentum));
      expectVector(plus(velocityOf(physics, cubes[0]), velocityOf(physics, cubes[1])), ORIGIN, 1e-4);
      expect(state().error).toBeLessThan(0.002);
    });
  });

  it("a rope is slack until its length, and then bears the weight", () => {
    const { physics, state } = jointed(world(), { type: "rope", anchorA: ORIGIN, length: 3 }, times(V, -1));
    run(physics, 0.5);
    expectNear(state().position, 1 + G / 8, (G * DT) / 2);
    expectVector(state().force, ORIGIN, 0);
    run(physics, 1.5);
    expectNear(state().position, 3, 0.005);
    expectVector(state().force, times(V, MASS * G), 0.05);
  });

  it("a weight on a spring bobs at its frequency about mg/k", () => {
    const { physics, state } = jointed(
      world(),
      { type: "distance", anchorA: ORIGIN, spring: { stiffness: 50 } },
      times(V, -1),
    );
    const stretches = run(physics, 5, () => state().position - 1 - (MASS * G) / 50);
    expectWithinShare(periodOf(stretches), (2 * Math.PI) / 5, 0.01);
  });

  it("an Atwood machine accelerates as its masses and its ratio say", () => {
    const physics = world();
    const [bodyA, bodyB] = [addCube(physics, at(-1, -3, 0)), addCube(physics, at(1, -3, 1), { mass: 8 })];
    createJoint(physics, {
      type: "pulley",
      bodyA,
      bodyB,
      groundAnchorA: at(-1, 0, 0),
      groundAnchorB: at(1, 0, 1),
      ratio: 2,
    });
    run(physics, 0.5);
    const falling = (G * (8 - 2 * MASS)) / (8 + 4 * MASS);
    expectVector(velocityOf(physics, bodyB), times(V, -0.5 * falling), 0.01);
    expectVector(velocityOf(physics, bodyA), times(V, falling), 0.02);
  });

  it("a chain of thin limbs on hinges and balls hangs together, and gains no energy", () => {
    const physics = world();
    const limb = { type: "capsule", a: [-0.24, 0, 0], b: [0.24, 0, 0], radius: 0.01, density: 1000, group: -1 };
    const limbs = [0, 1, 2, 3, 4, 5].map((i) =>
      createBody(physics, { position: at(0.25 + i / 2, 0, 0), rotation: SKEW, shapes: [limb] }),
    );
    const joints = limbs.map((bodyB, i) => {
      const kind =
        i % 2
          ? { type: "revolute", axis: at(0, 1, i - 2), limits: [-1, 1] }
          : { type: "ball", axis: U, swingLimit: 1.2, twistLimits: [-0.4, 0.4] };
      return createJoint(physics, { ...kind, bodyA: limbs[i - 1], bodyB, anchor: at(i / 2, 0, 0) });
    });
    run(physics, 5, () => {
      const energy = limbs.reduce(
        (sum, body) => sum + length(velocityOf(physics, body)) ** 2 / 2 + G * dot(positionOf(physics, body), V),
        0,
      );
      expect(energy).toBeLessThan(0.1);
      for (const joint of joints) expect(getJointState(physics, joint).error).toBeLessThan(0.02);
    });
  });
});
