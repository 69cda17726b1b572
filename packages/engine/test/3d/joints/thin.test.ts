// Bodies whose inertia differs much between their axes, and so turns with them within a step.
import { expect, it } from "vitest";
import { createBody, createPhysics } from "../../../src/3d/index.js";
import {
  G,
  ORIGIN,
  SKEW,
  U,
  V,
  W,
  WEIGHTLESS,
  addCube,
  at,
  box,
  compose,
  cross,
  dot,
  expectNear,
  expectVector,
  expectWithinShare,
  inverse,
  join,
  length,
  positionOf,
  rotate,
  rotationOf,
  run,
  spinOf,
  times,
  turn,
  underEverySolver,
  velocityOf,
} from "./support.js";

const ON_RIM = { localFrameA: compose(SKEW, turn([0, 1, 0], 0.6)), localFrameB: [0, 0, 0, 1], swingLimit: 0.6 };

/** Of 1 kg and 1 m, from the origin along U, and turning about that end. */
function addRod(physics, radius, angularVelocity) {
  const [position, shapes] = [times(U, 0.5), [{ type: "cylinder", a: [-0.5, 0, 0], b: [0.5, 0, 0], radius }]];
  const velocity = cross(angularVelocity, position);
  return createBody(physics, { position, rotation: SKEW, mass: 1, velocity, angularVelocity, shapes });
}

const ownSpinOf = (physics, body) => rotate(spinOf(physics, body), inverse(rotationOf(physics, body)));

function energyOf(physics, rod, radius) {
  const [along, ...across] = ownSpinOf(physics, rod);
  const turning = (along * radius) ** 2 / 2 + Math.hypot(...across) ** 2 * (1 / 12 + radius ** 2 / 4);
  return (length(velocityOf(physics, rod)) ** 2 + turning) / 2 + G * dot(positionOf(physics, rod), V);
}

underEverySolver((world) => {
  it.each([
    ["freely", {}, 2],
    ["round the rim of its cone", ON_RIM, 0],
  ])("a thin rod that swings %s keeps its energy, and does not spin about its length", (_, limits, rate) => {
    const physics = world({ sleep: false });
    const rod = addRod(physics, 0.03, times(V, rate));
    join(physics, { type: "ball", bodyB: rod, anchor: ORIGIN, ...limits });
    run(physics, 15, () => {
      expectNear(energyOf(physics, rod, 0.03), rate ** 2 / 6, (0.04 * G) / 2);
      expectNear(ownSpinOf(physics, rod)[0], 0, 0.5);
    });
  });

  it("a needle on a hinge keeps its energy", () => {
    const physics = world({ sleep: false });
    const needle = addRod(physics, 0.005, ORIGIN);
    join(physics, { type: "revolute", bodyB: needle, anchor: ORIGIN, axis: at(0, 0.3, 1) });
    run(physics, 10, () => expectNear(energyOf(physics, needle, 0.005), 0, (0.04 * G) / 2));
  });

  it.each([
    [0.03, 30, 15],
    [0.03, 100, 3],
    [0.8, 100, 0],
    [0.8, 200, 0],
  ])("a rotor of radius %d that spins at %d rad/s and swings at %d gains no energy", (radius, spin, swing) => {
    const physics = world({ sleep: false });
    const rotor = addRod(physics, radius, at(spin, swing, 0));
    join(physics, { type: "ball", bodyB: rotor, anchor: ORIGIN });
    const start = energyOf(physics, rotor, radius);
    run(physics, 10, () => expect(energyOf(physics, rotor, radius)).toBeLessThan(1.01 * start + (0.04 * G) / 2));
  });

  it("a small body that is welded on a long arm bears a heavy one", () => {
    const physics = world();
    const bracket = createBody(physics, { position: U, rotation: SKEW, mass: 0.4, shapes: [box(0.2, 0.2, 0.2)] });
    join(physics, { type: "weld", bodyB: bracket, anchor: ORIGIN });
    const load = createBody(physics, {
      position: at(1, 0.3, 0),
      rotation: SKEW,
      mass: 8,
      shapes: [box(0.4, 0.4, 0.4)],
    });
    run(physics, 3);
    expectVector(positionOf(physics, bracket), U, 0.01);
    expectVector(positionOf(physics, load), at(1, 0.3, 0), 0.02);
  });
});

it("a disc keeps its spin while its axle is turned", () => {
  const physics = createPhysics(WEIGHTLESS);
  const hub = addCube(physics, ORIGIN, { mass: 200, angularVelocity: U });
  const shapes = [{ type: "cylinder", a: [0, 0, -0.1], b: [0, 0, 0.1], radius: 0.35, group: -1 }];
  const disc = createBody(physics, { rotation: SKEW, mass: 2, angularVelocity: at(1, 0, 80), shapes });
  const { state } = join(physics, { type: "revolute", axis: W, bodyA: hub, bodyB: disc });
  run(physics, 2);
  expectWithinShare(state().speed, 80, 0.005);
});
