import { describe, expect, it } from "vitest";
import * as saddle from "../../src/3d/index.js";
import { G, WEIGHTLESS, addFloor, expectNear, failureOf, positionOf, rotationOf, run, velocityOf } from "./support.js";

const { axisAngle, createPhysics, createRagdoll, getJointState } = saddle;

const hinge = (low, high) => ({ type: "revolute", axis: [1, 0, 0], limits: [low, high] });
// prettier-ignore
const BONES = [
  { name: "head", parent: "chest", a: [0, 1.55, 0], b: [0, 1.65, 0], radius: 0.1 },
  { name: "hips", a: [0, 0.95, 0], b: [0, 1.1, 0], radius: 0.15 },
  { name: "chest", parent: "hips", a: [0, 1.15, 0], b: [0, 1.38, 0], radius: 0.16 },
  ...[-1, 1].flatMap((side) => [
    { name: `arm${side}`, parent: "chest", a: [0.2 * side, 1.4, 0], b: [0.3 * side, 1.13, 0], radius: 0.055, joint: { type: "ball", swingLimit: 1.5 } },
    { name: `forearm${side}`, parent: `arm${side}`, a: [0.3 * side, 1.13, 0], b: [0.38 * side, 0.86, 0], radius: 0.05, joint: hinge(-2.3, 0) },
    { name: `thigh${side}`, parent: "hips", a: [0.08 * side, 0.9, 0], b: [0.1 * side, 0.5, 0], radius: 0.09 },
    { name: `shin${side}`, parent: `thigh${side}`, a: [0.1 * side, 0.5, 0], b: [0.1 * side, 0.08, 0], radius: 0.06, joint: hinge(0, 2.3) },
  ]),
];

describe("a ragdoll", () => {
  it("has its bodies at the bones' starts, its whole mass and its velocity", () => {
    const physics = createPhysics();
    const turn = axisAngle([0, 1, 0], Math.PI / 2);
    const bones = BONES.map((bone) =>
      bone.name === "head" ? { ...bone, mass: 5, rotation: axisAngle([1, 0, 0], 1) } : bone,
    );
    const doll = createRagdoll(physics, { bones, position: [1, 2, 3], rotation: turn, velocity: [0, 0, 4], mass: 70 });
    const { mass } = physics.components.Body;
    expectNear([doll.bodies.reduce((sum, body) => sum + mass[body], 0), mass[doll.bones.head.body]], [70, 5], 1e-9);
    expectNear(positionOf(physics, doll.bones.shin1.body), [1, 2.5, 2.9], 1e-9);
    expectNear(saddle.getCenterOfMass(physics, doll.bones.head.body), [1, 3.6, 3], 1e-9);
    expectNear(
      [...rotationOf(physics, doll.bones.hips.body), ...velocityOf(physics, doll.bones.hips.body)],
      [...turn, 0, 0, 4],
      1e-9,
    );
    expect([doll.joints.length, doll.bones.hips.joint, doll.bones.head.joint]).toEqual([10, undefined, doll.joints[0]]);
  });

  it("keeps its pose when nothing acts on it, though its thighs overlap, also once it is saved and loaded", () => {
    const physics = createPhysics({ ...WEIGHTLESS, sleep: false });
    createRagdoll(physics, { bones: BONES });
    for (const world of [saddle.loadScene(saddle.saveScene(physics)), physics]) {
      run(world, 1);
      expectNear(
        saddle.listBodies(world).flatMap((body) => positionOf(world, body)),
        BONES.flatMap(({ a }) => a),
        1e-5,
      );
    }
  });

  it.each([0, 1, 2, 3, 4, 5])("is thrown down (%d), keeps to its limits, and sleeps", (seed) => {
    const physics = createPhysics();
    addFloor(physics);
    const rotation = axisAngle([1, seed, 2 - seed], 0.3 + seed);
    const doll = createRagdoll(physics, {
      bones: BONES,
      position: [0, 2, 0],
      rotation,
      velocity: [seed, 0, 2],
      mass: 70,
    });
    run(physics, 8);
    const knee = getJointState(physics, doll.bones.shin1.joint).position;
    expect([
      knee > -0.02 && knee < 2.32,
      getJointState(physics, doll.bones.head.joint).swing < Math.PI / 4 + 0.02,
    ]).toEqual([true, true]);
    expectNear(
      doll.joints.map((joint) => getJointState(physics, joint).error),
      0,
      5e-3,
    );
    expect(physics.components.Body.awake[doll.bodies[0]]).toBe(0);
  });

  it.each([0.5, 1.05])("with a friction of %d lets a level arm fall by what is left of its weight", (jointFriction) => {
    const physics = createPhysics();
    const arm = { name: "arm", parent: "post", a: [0, 0, 0], b: [1, 0, 0], radius: 1e-3, mass: 1 };
    const doll = createRagdoll(physics, {
      bones: [{ name: "post", a: [0, 0, 0], b: [0, -1, 0], radius: 0.1 }, arm],
      jointFriction,
    });
    saddle.setBody(physics, doll.bodies[0], { type: "static" });
    run(physics, 0.2);
    expectNear(getJointState(physics, doll.joints[0]).swing, 0.75 * G * 0.04 * Math.max(0, 1 - jointFriction), 0.015);
  });

  const [head, hips] = BONES;
  it.each([
    [{ bones: [hips, hips] }, "ragdoll.bones[1].name"],
    [{ bones: [hips, { ...head, parent: "hip" }] }, "ragdoll.bones[1].parent"],
    [
      {
        bones: [
          { ...hips, parent: "head" },
          { ...head, parent: "hips" },
        ],
      },
      "ragdoll.bones[0].parent",
    ],
    [{ bones: [hips, { ...head, parent: "hips", joint: { type: "revolute" } }] }, "ragdoll.bones[1].joint.axis"],
    [
      {
        bones: [
          { ...hips, mass: 9 },
          { ...head, parent: "hips" },
        ],
        mass: 5,
      },
      "ragdoll.mass",
    ],
    [{ bones: [hips], material: { staticFriction: 0 } }, "ragdoll.material.staticFriction"],
  ])("is refused by name, and adds nothing (%#)", (definition, path) => {
    const physics = createPhysics();
    expect([failureOf(() => createRagdoll(physics, definition)).path, saddle.listBodies(physics)]).toEqual([path, []]);
  });
});
