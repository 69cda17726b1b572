// Mass, loads and poses against closed forms.
import { mat3, quat, vec3 } from "gl-matrix";
import { describe, expect, it } from "vitest";
import * as saddle from "../../src/3d/index.js";
import { diceOf } from "../random-world.js";
import { randomGeometry, randomPoint, randomRotation } from "./random-world.js";
import {
  DT,
  G,
  WEIGHTLESS,
  add,
  addFloor,
  box,
  expectNear,
  positionOf,
  range,
  rotationOf,
  run,
  sphere,
  spinOf,
  tensorOf,
  velocityOf,
} from "./support.js";

const { axisAngle, createBody, createPhysics, createShape, step } = saddle;
const QUARTER_ABOUT_Z = axisAngle([0, 0, 1], Math.PI / 2);

/** About the centre of mass, in the world's axes. */
function angularMomentumOf(physics, body) {
  const [xx, yy, zz, xy, xz, yz] = tensorOf(physics, body);
  const turn = mat3.fromQuat([], rotationOf(physics, body));
  const inWorld = mat3.multiply(
    [],
    mat3.multiply([], turn, [xx, xy, xz, xy, yy, yz, xz, yz, zz]),
    mat3.transpose([], turn),
  );
  return vec3.transformMat3([], spinOf(physics, body), inWorld);
}

/** A quaternion and its negative are one rotation. */
const expectRotation = (actual, expected, tolerance) =>
  expectNear(
    actual.map((part) => part * Math.sign(quat.dot(actual, expected))),
    expected,
    tolerance,
  );

describe("mass", () => {
  it("of a compound follows the parallel axis theorem", () => {
    const physics = createPhysics();
    const body = createBody(physics, {
      position: [5, 0, 0],
      shapes: [box(1), box(1, 1, 1, { center: [4, 4, 0], density: 3 })],
    });
    expect(physics.components.Body.mass[body]).toBe(4);
    expectNear(saddle.getCenterOfMass(physics, body), [8, 3, 0], 1e-12);
    expectNear(tensorOf(physics, body), [4 / 6 + 12, 4 / 6 + 12, 4 / 6 + 24, -12, 0, 0], 1e-12);
  });

  it("scales the shapes' inertia when it is given alone", () => {
    const physics = createPhysics();
    expectNear(tensorOf(physics, add(physics, box(1, 2, 3), [0, 0, 0], { mass: 12 })), [13, 10, 5, 0, 0, 0], 1e-12);
  });

  // prettier-ignore
  it.each([
    ["moments", [2, 3, 4], [2, 3, 4, 0, 0, 0]],
    ["rows", [[2, 0.1, 0.2], [0.1, 3, 0.3], [0.2, 0.3, 4]], [2, 3, 4, 0.1, 0.2, 0.3]],
    ["a mat3", mat3.fromValues(2, 0.5, 0, 0.5, 3, 0, 0, 0, 4), [2, 3, 4, 0.5, 0, 0]],
    ["a plate's moments to three digits", [0.333, 0.333, 0.667], [0.333, 0.333, 0.667, 0, 0, 0]],
  ])("takes an inertia as %s", (_, inertia, tensor) => {
    const physics = createPhysics();
    expect(tensorOf(physics, createBody(physics, { mass: 1, inertia }))).toEqual(tensor);
  });

  it.each([3, 30])("after edits to %d shapes is that of a body made so", (count) => {
    const [physics, dice] = [createPhysics(), diceOf(count)];
    const body = createBody(physics, { shapes: range(count).map(() => randomGeometry(dice)) });
    const [first, second] = saddle.listShapes(physics, body);
    createShape(physics, body, sphere(0.4, { center: [1, 2, 3] }));
    saddle.destroyShape(physics, first);
    saddle.setShape(physics, second, { ...box(1, 2, 0.5), center: [0, -1, 1], density: 4 });
    const copy = createBody(physics, saddle.getBody(physics, body));
    expectNear(tensorOf(physics, body), tensorOf(physics, copy), 1e-11);
    expectNear(saddle.getCenterOfMass(physics, body), saddle.getCenterOfMass(physics, copy), 1e-12);
  });

  it("changes without changing the velocity of any point", () => {
    const physics = createPhysics();
    const body = add(physics, box(1), [1, 2, 3], {
      rotation: QUARTER_ABOUT_Z,
      velocity: [1, 0, 2],
      angularVelocity: [1, 2, 3],
    });
    const before = saddle.getPointVelocity(physics, body, [0, 0, 0]);
    createShape(physics, body, sphere(1, { center: [2, 1, 0] }));
    expectNear(saddle.getPointVelocity(physics, body, [0, 0, 0]), before, 1e-12);
    expect(positionOf(physics, body)).toEqual([1, 2, 3]);
  });

  it("is kept by a body that loses its last shape", () => {
    const physics = createPhysics();
    const body = add(physics, box(1, 2, 3, { rotation: axisAngle([1, 2, 3], 1), center: [1, 0, 0] }));
    const tensor = tensorOf(physics, body);
    saddle.destroyShape(physics, saddle.listShapes(physics, body)[0]);
    expectNear(tensorOf(physics, createBody(physics, saddle.getBody(physics, body))), tensor, 1e-12);
  });
});

describe.each(saddle.SOLVER_NAMES)("free motion under the solver %s", (solver) => {
  it("is a parabola", () => {
    const physics = createPhysics({ solver });
    const body = add(physics, sphere(1), [1, 2, 3], { velocity: [4, 5, 6], gravityScale: 2 });
    run(physics, 1);
    expectNear([...positionOf(physics, body), ...velocityOf(physics, body)], [5, 7 - G, 9, 4, 5 - 2 * G, 6], 1e-9);
  });

  it("keeps a lopsided body's angular momentum and energy", () => {
    const physics = createPhysics({ ...WEIGHTLESS, solver });
    const body = createBody(physics, {
      shapes: [box(2, 0.3, 0.5), sphere(0.4, { center: [0.8, 0.6, 0.3] })],
      angularVelocity: [1, 4, 2],
    });
    const state = () => [
      ...angularMomentumOf(physics, body),
      vec3.dot(angularMomentumOf(physics, body), spinOf(physics, body)),
    ];
    const [before, center] = [state(), saddle.getCenterOfMass(physics, body)];
    run(physics, 5);
    expectNear(state(), before, 1e-3 * before[3]);
    expectNear(saddle.getCenterOfMass(physics, body), center, 1e-9);
  });

  it("decays by its damping", () => {
    const physics = createPhysics({ ...WEIGHTLESS, solver });
    const body = add(physics, sphere(1), [0, 0, 0], {
      velocity: [1, 2, 3],
      angularVelocity: [3, 2, 1],
      linearDamping: 1,
      angularDamping: 2,
    });
    run(physics, 1);
    expectNear(velocityOf(physics, body), vec3.scale([], [1, 2, 3], Math.exp(-1)), 1e-4);
    expectNear(spinOf(physics, body), vec3.scale([], [3, 2, 1], Math.exp(-2)), 1e-4);
  });

  it.each(["X", "Y", "Z"])("stops along an axis with fixed%s", (name) => {
    const physics = createPhysics({ solver, gravity: [2, 2, 2] });
    const body = add(physics, sphere(1), [0, 0, 0], { [`fixed${name}`]: true, velocity: [1, 1, 1] });
    run(physics, 1);
    expectNear(
      positionOf(physics, body),
      [..."XYZ"].map((axis) => (axis === name ? 0 : 2)),
      0.02,
    );
    expectNear(positionOf(physics, body)["XYZ".indexOf(name)], 0, 1e-4);
  });
});

describe("loads", () => {
  const addLopsided = (physics, dice) =>
    createBody(physics, {
      position: randomPoint(dice, 3),
      rotation: randomRotation(dice),
      shapes: range(2).map(() => randomGeometry(dice)),
    });

  it.each(range(5))("as impulses change both momenta by their amount, in case %d", (seed) => {
    const [physics, dice] = [createPhysics(), diceOf(seed)];
    const body = addLopsided(physics, dice);
    const [impulse, point, twist] = range(3).map(() => randomPoint(dice, 1));
    saddle.applyImpulse(physics, body, impulse, point);
    saddle.applyAngularImpulse(physics, body, twist);
    const moment = vec3.cross([], vec3.subtract([], point, saddle.getCenterOfMass(physics, body)), impulse);
    expectNear(vec3.scale([], velocityOf(physics, body), physics.components.Body.mass[body]), impulse, 1e-12);
    expectNear(angularMomentumOf(physics, body), vec3.add([], moment, twist), 1e-12);
  });

  it.each(range(5))("as forces do so over one step, and no more, in case %d", (seed) => {
    const [physics, dice] = [createPhysics(WEIGHTLESS), diceOf(seed)];
    const body = addLopsided(physics, dice);
    const [force, point, torque] = range(3).map(() => randomPoint(dice, 0.1));
    const moment = vec3.cross([], vec3.subtract([], point, saddle.getCenterOfMass(physics, body)), force);
    saddle.applyForce(physics, body, force, point);
    saddle.applyTorque(physics, body, torque);
    run(physics, 3 * DT);
    expectNear(vec3.scale([], velocityOf(physics, body), physics.components.Body.mass[body] / DT), force, 1e-6);
    expectNear(vec3.scale([], angularMomentumOf(physics, body), 1 / DT), vec3.add([], moment, torque), 1e-3);
  });

  it("do not turn a body with fixedRotation, nor move a static one", () => {
    const physics = createPhysics(WEIGHTLESS);
    const [upright, wall] = [{ fixedRotation: true }, { type: "static" }].map((more, i) =>
      add(physics, box(1), [5 * i, 0, 0], more),
    );
    for (const body of [upright, wall]) {
      saddle.setVelocity(physics, body, [0, 0, 1], [1, 1, 1]);
      saddle.applyImpulse(physics, body, [0, 0, 1], [1, 1, 0]);
      saddle.applyTorque(physics, body, [1, 2, 3]);
    }
    run(physics, 1);
    expect([upright, wall].map((body) => rotationOf(physics, body))).toEqual([
      [0, 0, 0, 1],
      [0, 0, 0, 1],
    ]);
    expectNear([...positionOf(physics, upright), ...positionOf(physics, wall)], [0, 0, 2, 5, 0, 0], 1e-9);
  });
});

describe("poses", () => {
  it("turn points between a body's axes and the world's", () => {
    const physics = createPhysics();
    const body = add(physics, sphere(1, { center: [1, 0, 0] }), [9, 9, 9], {
      velocity: [0, 0, 1],
      angularVelocity: [0, 0, 2],
    });
    saddle.setPose(physics, body, [1, 2, 3], QUARTER_ABOUT_Z);
    expectNear(saddle.getWorldPoint(physics, body, [1, 2, 3]), [-1, 3, 6], 1e-12);
    expectNear(saddle.getLocalPoint(physics, body, [-1, 3, 6]), [1, 2, 3], 1e-12);
    expectNear(saddle.getCenterOfMass(physics, body), [1, 3, 3], 1e-12);
    expectNear(saddle.getPointVelocity(physics, body, [2, 3, 3]), [0, 2, 1], 1e-12);
    saddle.setPose(physics, body, [0, 0, 0]);
    expectRotation(rotationOf(physics, body), QUARTER_ABOUT_Z, 1e-15);
  });

  it("may come from three.js or gl-matrix, and a nearly unit quaternion is normalised", () => {
    const physics = createPhysics();
    const body = createBody(physics, {
      mass: 1,
      position: { x: 1, y: 2, z: 3 },
      rotation: { x: 0, y: 0, z: 0.71, w: 0.71 },
      velocity: vec3.fromValues(4, 5, 6),
    });
    expect([...positionOf(physics, body), ...velocityOf(physics, body)]).toEqual([1, 2, 3, 4, 5, 6]);
    expectRotation(rotationOf(physics, body), QUARTER_ABOUT_Z, 1e-15);
    saddle.setPose(physics, body, { x: 0, y: 0, z: 1 }, quat.setAxisAngle(quat.create(), [0, 1, 0], 1));
    expectNear(quat.length(rotationOf(physics, body)), 1, 1e-15);
    expectRotation(rotationOf(physics, body), axisAngle([0, 5, 0], 1), 1e-7);
  });

  it("of a target are reached in one step, and kept", () => {
    const physics = createPhysics();
    const body = add(physics, box(1), [0, 0, 0], { type: "kinematic", centerOfMass: [1, 0, 0] });
    const rotation = axisAngle([1, 1, 0], 0.3);
    saddle.setTargetPose(
      physics,
      body,
      [0.1, 0.2, 0.3],
      rotation.map((part) => -part),
    );
    // The turn is worked out in f32.
    for (let i = 0; i < 3; i++) {
      step(physics, DT);
      expectNear(positionOf(physics, body), [0.1, 0.2, 0.3], 1e-7);
      expectRotation(rotationOf(physics, body), rotation, 1e-7);
    }
  });

  it("on a path turn evenly by the shorter way, and carry a rider", () => {
    const physics = createPhysics();
    const end = axisAngle([0, 1, 0], 2).map((part) => -part);
    const path = {
      keyframes: [
        [0, 0, -0.5, 0, 0, 0, 0, 1],
        [8, 0, -0.5, 0.8, ...end],
      ],
    };
    const table = createBody(physics, { type: "kinematic", path, shapes: [box(6, 1, 6)] });
    const rider = add(physics, box(0.5), [1, 0.25, 0]);
    run(physics, 2);
    expectRotation(rotationOf(physics, table), axisAngle([0, 1, 0], 0.5), 1e-7);
    expectNear([...positionOf(physics, table), ...spinOf(physics, table)], [0, -0.5, 0.2, 0, 0.25, 0], 1e-5);
    expectNear(saddle.getLocalPoint(physics, table, positionOf(physics, rider)), [1, 0.75, 0], 0.02);
  });

  it("are drawn between the last two steps", () => {
    const physics = createPhysics(WEIGHTLESS);
    const body = add(physics, sphere(1), [0, 0, 0], { velocity: [1, 2, 3], angularVelocity: [0, 3, 0] });
    expect(saddle.advance(physics, 3.25 * DT)).toMatchObject({ steps: 3, alpha: expect.closeTo(0.25) });
    const { x, y, z, qx, qy, qz, qw } = saddle.getInterpolatedPose(physics, body);
    expectNear([x, y, z], vec3.scale([], [1, 2, 3], 2.25 * DT), 1e-9);
    expectRotation([qx, qy, qz, qw], axisAngle([0, 1, 0], 3 * 2.25 * DT), 1e-4);
    saddle.setPose(physics, body, [7, 8, 9]);
    expect(saddle.getInterpolatedPose(physics, body)).toMatchObject({ x: 7, y: 8, z: 9 });
  });

  it.each([
    ["z", "setPose"],
    ["qx", "setPose"],
    ["mass", "setBody"],
    ["wz", "setVelocity"],
  ])("that a game wrote to Body.%s are caught", (column, remedy) => {
    const physics = createPhysics();
    addFloor(physics);
    const body = add(physics, box(1), [0, 0.5, 0], { asleep: true });
    saddle.checkComponents(physics);
    physics.components.Body[column][body] += 0.5;
    expect(() => saddle.checkComponents(physics)).toThrow(remedy);
  });
});
