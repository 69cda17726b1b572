import { it } from "vitest";
import {
  createJoint,
  createPhysics,
  findJoint,
  getJointState,
  loadScene,
  restore,
  saveScene,
  snapshot,
} from "../../../src/3d/index.js";
import { foreign } from "../../foreign.js";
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
  join,
  jointed,
  run,
  spinOf,
  times,
  underEverySolver,
} from "./support.js";

const hinge = (physics, axis, position, more = {}) =>
  jointed(physics, { type: "revolute", anchor: position, axis, ...more }, position);

underEverySolver((world) => {
  /** Bevel gears, the first driven at 10 rad/s. */
  function gearbox() {
    const physics = world(WEIGHTLESS);
    const driver = hinge(physics, W, ORIGIN, { name: "driver", motor: { speed: 10 } });
    const driven = hinge(physics, U, at(2, 0, 0), { name: "driven" });
    const gear = join(physics, { type: "gear", jointA: driver.joint, jointB: driven.joint, ratio: 2.7 });
    return { physics, driver, driven, gear };
  }

  function expectInMesh(physics, angle) {
    const [driver, driven] = ["driver", "driven"].map((name) => getJointState(physics, findJoint(physics, name)));
    expectNear(driver.position, angle, 0.2);
    expectNear(driver.position + 2.7 * driven.position, 0, 0.005);
    expectWithinShare(driven.speed, -10 / 2.7, 0.005);
  }

  it("gears stay in mesh through many turns, whatever is changed on the way", () => {
    const { physics, driver, driven, gear } = gearbox();
    const changes = [
      () => driver.change({ motor: { maxTorque: 1e4 } }),
      () => driven.change({ friction: 0.1 }),
      () => driver.change({ limits: [-1, 1000] }),
      () => gear.change({ breakTorque: 1e6 }),
      () => driver.change({ motor: { speed: { keyframes: [[0, 10]] } } }),
      () => driven.change({ anchor: at(2, 0, 0) }),
    ];
    run(physics, 1);
    changes.forEach((change, i) => {
      change();
      run(physics, 1, (step) => expectInMesh(physics, 10 * (i + 1 + (step + 1) * DT)));
    });
    expectVector(spinOf(physics, driven.body), times(U, -10 / 2.7), 0.02);
  });

  it.each([
    ["a scene", (physics) => loadScene(JSON.stringify(saveScene(physics)))],
    ["a snapshot", (physics) => restored(snapshot(physics))],
    ["another build's snapshot", (physics) => restored(foreign(snapshot(physics)))],
  ])("wound-up gears carry on from %s", (_, reopen) => {
    const { physics } = gearbox();
    run(physics, 3);
    const copy = reopen(physics);
    expectInMesh(copy, 30);
    run(copy, 1, (step) => expectInMesh(copy, 30 + 10 * (step + 1) * DT));
  });

  // That is more than half a turn in a step.
  it("gears stay in mesh at 250 rad/s", () => {
    const { physics, driver, gear } = gearbox();
    driver.change({ motor: { speed: 250, maxTorque: 200 } });
    run(physics, 2, () => expectNear(gear.state().position, 0, 0.05));
    expectWithinShare(driver.state().speed, 250, 0.01);
  });

  it("a gear can be put on hinges that are wound up already", () => {
    const physics = world(WEIGHTLESS);
    const [driver, driven] = [hinge(physics, W, ORIGIN, { motor: { speed: 10 } }), hinge(physics, U, at(2, 0, 0))];
    run(physics, 2);
    const { state } = join(physics, { type: "gear", jointA: driver.joint, jointB: driven.joint });
    expectNear(state().position, 20, 0.2);
    run(physics, 1);
    expectNear(driven.state().position, -10, 0.2);
  });

  it("a rack falls as slowly as its pinion's inertia makes it", () => {
    const physics = world();
    const rack = jointed(physics, { type: "prismatic", axis: V }, U);
    const pinion = hinge(physics, W, ORIGIN);
    createJoint(physics, { type: "gear", jointA: rack.joint, jointB: pinion.joint, ratio: -0.25 });
    run(physics, 1);
    expectWithinShare(rack.state().speed, (-MASS * G) / (MASS + INERTIA / 0.25 ** 2), 0.005);
    expectWithinShare(pinion.state().position, 4 * rack.state().position, 0.005);
  });

  it("a tendon shares its pull by its coefficients, up to its limit", () => {
    const physics = world(WEIGHTLESS);
    const [first, second] = [hinge(physics, W, ORIGIN), hinge(physics, V, U)];
    const terms = [
      { joint: first.joint, coefficient: 1 },
      { joint: second.joint, coefficient: -2 },
    ];
    const { state } = join(physics, {
      type: "tendon",
      terms,
      motor: { speed: 20, maxForce: INERTIA },
      limits: [0, 25],
    });
    run(physics, 1);
    expectWithinShare(first.state().speed, 1, 0.005);
    expectWithinShare(second.state().speed, -2, 0.005);
    run(physics, 3);
    expectNear(state().position, 25, 0.02);
    expectNear(second.state().position, -10, 0.02);
  });
});

function restored(bytes) {
  const physics = createPhysics();
  restore(physics, bytes);
  return physics;
}
