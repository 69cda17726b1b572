import { expect, it } from "vitest";
import { createJoint, createPhysics, getJointState, listJoints, loadScene, saveScene } from "../../../src/3d/index.js";
import {
  ASKEW,
  ORIGIN,
  SKEW,
  U,
  V,
  W,
  WEIGHTLESS,
  addCube,
  at,
  compose,
  expectNear,
  expectVector,
  failureOf,
  inverse,
  join,
  jointed,
  run,
  spinOf,
  times,
  turn,
} from "./support.js";

const EVERY_JOINT = [
  { type: "ball", anchor: U },
  { type: "ball", anchor: U, axis: V, swingLimit: 1, twistLimits: [-1, 0.5], friction: 0.01, spring: { stiffness: 1 } },
  { type: "revolute", anchor: U, axis: W, motor: { speed: 9 } },
  { type: "prismatic", anchor: U, localAxis: [0, 2, 1], limits: [-1, 1] },
  { type: "distance", anchorA: V, anchorB: at(2, 0.5, 0) },
  { type: "rope", anchorB: at(2, 0.5, 0) },
  { type: "weld", anchor: U, spring: { stiffness: 3 } },
  { type: "wheel", axis: V, axle: at(0, 0.2, 1), spring: { stiffness: 9 }, steering: { motor: { speed: 6 } } },
  { type: "motor", rotation: turn(U, 1), offset: V, maxTorque: 1, maxForce: 1 },
  { type: "pulley", groundAnchorA: at(0, 3, 0), groundAnchorB: at(2, 3, 0), ratio: 2 },
];

function pair() {
  const physics = createPhysics(WEIGHTLESS);
  const bodyA = addCube(physics, ORIGIN, { rotation: SKEW, angularVelocity: at(1, 2, 0) });
  return { physics, bodyA, bodyB: addCube(physics, at(2, 0, 0), { velocity: V, angularVelocity: at(0, 1, -2) }) };
}

it.each(EVERY_JOINT)("%j reopens as the same joint after its bodies have moved", (definition) => {
  const { physics, bodyA, bodyB } = pair();
  const { state } = join(physics, { ...definition, bodyA, bodyB });
  run(physics, 1.5);
  const scene = saveScene(physics);
  const copy = loadScene(JSON.stringify(scene));
  expect(saveScene(copy).joints).toEqual(scene.joints);
  const reopened = getJointState(copy, listJoints(copy)[0]);
  for (const key of ["position", "speed", "swing", "steering", "spin"])
    expectNear(reopened[key] ?? 0, state()[key] ?? 0, 1e-6);
  expectVector(reopened.anchorA, state().anchorA, 1e-9);
  expectVector(reopened.anchorB, state().anchorB, 1e-9);
});

it("a hinge turns about the axis that it is given, whichever way that points", () => {
  for (const axis of [[1, 0, 0], [-1, 0, 0], [-1, 1e-9, 0], [0, 1, 0], [0, 0, -1], [-0.6, 0, 0.8], [-0.6, 0.8, 0], U]) {
    const { physics, body } = jointed(createPhysics(), { type: "revolute", axis, motor: { speed: 2 } });
    run(physics, 0.2);
    expectVector(spinOf(physics, body), times(axis, 2), 1e-3);
  }
});

it("one local frame is enough, and two set the angle at which a hinge starts", () => {
  const start = (frames) => jointed(createPhysics(), { type: "revolute", ...frames }).state().position;
  const localFrameB = compose(inverse(ASKEW), compose(SKEW, turn([1, 0, 0], 0.7)));
  expectNear(start({ localFrameA: SKEW }), 0, 1e-6);
  expectNear(start({ localFrameB }), 0, 1e-6);
  expectNear(start({ localFrameA: SKEW, localFrameB }), 0.7, 1e-6);
  expectNear(start({ localFrameA: SKEW, localFrameB, turns: -2 }), 0.7 - 4 * Math.PI, 1e-6);
});

it("a hinge that is given a new axis counts its angle afresh", () => {
  const { physics, body, state, change } = jointed(createPhysics(), { type: "revolute", axis: W, motor: { speed: 9 } });
  run(physics, 1);
  change({ axis: U });
  expectNear(state().position, 0, 1e-6);
  run(physics, 0.5);
  expectVector(spinOf(physics, body), times(U, 9), 0.01);
});

it("a loaded hinge is not jolted when it gains or loses a drive", () => {
  const { physics, body, change } = jointed(
    createPhysics({ gravity: times(V, -10), sleep: false, solver: "dual" }),
    { type: "revolute", anchor: ORIGIN, axis: V },
    at(1, 0, 0.3),
  );
  run(physics, 2);
  for (const changes of [{ limits: [-1, 1] }, { friction: 1 }, { limits: null }]) {
    change(changes);
    run(physics, 0.1, () => expectVector(spinOf(physics, body), ORIGIN, 1e-3));
  }
});

it.each([
  [{ type: "revolute" }, "joint.axis"],
  [{ type: "prismatic", axis: ORIGIN }, "joint.axis"],
  [{ type: "revolute", axis: [0, 1] }, "joint.axis"],
  [{ type: "revolute", axis: U, referenceAngle: 1 }, "joint.referenceAngle"],
  [{ type: "ball", swingLimit: 1 }, "joint.axis"],
  [{ type: "ball", axis: U, swingLimit: 45 }, "joint.swingLimit"],
  [{ type: "ball", axis: U, twistLimits: [-30, 30] }, "joint.twistLimits"],
  [{ type: "weld", localFrameA: [0, 0, 0, 0] }, "joint.localFrameA"],
  [{ type: "wheel", axis: V }, "joint.axle"],
  [{ type: "wheel", axis: V, axle: V }, "joint.axle"],
  [{ type: "wheel", axis: V, axle: W, steering: { limits: [1, 0] } }, "joint.steering.limits"],
])("%j is refused at %s", (definition, path) => {
  const { physics, bodyA, bodyB } = pair();
  expect(failureOf(() => createJoint(physics, { ...definition, bodyA, bodyB })).path).toBe(path);
  expect(listJoints(physics)).toEqual([]);
});

it("a ball joint cannot be geared, as its twist wraps round", () => {
  const { physics, bodyA, bodyB } = pair();
  const jointA = createJoint(physics, { type: "revolute", bodyB: bodyA, axis: U });
  const jointB = createJoint(physics, { type: "ball", bodyB });
  expect(failureOf(() => createJoint(physics, { type: "gear", jointA, jointB })).path).toBe("joint.jointB");
});
