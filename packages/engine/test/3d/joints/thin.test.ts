// Bodies whose inertia differs much between their axes, and so turns with them within a step.
import { it } from "vitest";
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
  compose,
  dot,
  expectNear,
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

underEverySolver((world) => {
  it.each([
    ["freely", {}, 2],
    ["round the rim of its cone", ON_RIM, 0],
  ])("a thin rod that swings %s keeps its energy, and does not spin about its length", (_, limits, rate) => {
    const physics = world({ sleep: false });
    const shapes = [{ type: "cylinder", a: [-0.5, 0, 0], b: [0.5, 0, 0], radius: 0.03 }];
    const motion = { velocity: times(W, -rate / 2), angularVelocity: times(V, rate) };
    const rod = createBody(physics, { position: times(U, 0.5), rotation: SKEW, mass: 1, ...motion, shapes });
    join(physics, { type: "ball", bodyB: rod, anchor: ORIGIN, ...limits });
    run(physics, 15, () => {
      const [along, ...across] = rotate(spinOf(physics, rod), inverse(rotationOf(physics, rod)));
      const kinetic = (length(velocityOf(physics, rod)) ** 2 + Math.hypot(...across) ** 2 / 12) / 2;
      expectNear(kinetic + G * dot(positionOf(physics, rod), V), rate ** 2 / 6, (0.04 * G) / 2);
      expectNear(along, 0, 0.5);
    });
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
