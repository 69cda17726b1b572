import { GROUND, after, ball, box, dice, loaded, only, sceneOf } from "../support/space.js";
import {
  axisAngle,
  closestPoints,
  getCenterOfMass,
  getJoint,
  getJointState,
  getPointVelocity,
  getWorldPoint,
  overlapPoint,
  step,
} from "@saddle/engine/3d";
import { Euler, Matrix4, Quaternion, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../../test/support/near.js";
import { movedTo, withAxis, withWorldAxes } from "../../src/document/3d/joint-geometry.js";
import { merge } from "../../src/document/3d/merge.js";
import { dropped, keptStanding } from "../../src/document/3d/resting.js";
import { SOLIDS } from "../../src/document/3d/solids.js";
import {
  rotation,
  scaling,
  transformSelection,
  transformWithLoads,
  translation,
} from "../../src/document/3d/transform.js";
import { everything, extract, insert, replaceJoint } from "../../src/document/edits.js";
import { withIndexReferences } from "../../src/document/references.js";
import { withoutKeys } from "../../src/lists.js";
import { PATH, anglesOf, rotationFrom } from "../../src/inspector/3d/angles.js";
import { placing, sizing } from "../../src/inspector/3d/placing.js";

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed + 1);

/** A chain of turned bodies from the world, with one joint of each kind that has anchors. */
function machine(seed) {
  const { vector, rotation } = dice(seed);
  const pin = (at) => ({ anchor: [2 * at - 1, 5, 0.2] });
  const span = (at) => ({ anchorA: [2 * at - 2, 5.3, 0], anchorB: [2 * at, 5, 0.1] });
  const kinds = [
    (at) => ({ type: "revolute", ...pin(at), axis: vector(), limits: [-1, 1] }),
    (at) => ({ type: "ball", ...pin(at), axis: vector(), swingLimit: 1 }),
    (at) => ({ type: "prismatic", ...pin(at), localAxis: vector(), limits: [-0.5, 0.5] }),
    (at) => ({ type: "weld", ...pin(at) }),
    (at) => ({ type: "wheel", ...pin(at), axis: [0, 1, 0], axle: [0.6, 0, 0.8] }),
    (at) => ({ type: "distance", ...span(at) }),
    (at) => ({ type: "rope", ...span(at) }),
    (at) => ({ type: "motor", ...pin(at), velocity: [0.3, 0, 0.1] }),
  ];
  const order = kinds.map((_, at) => kinds[(at + seed) % kinds.length]);
  return sceneOf(
    order.map((_, at) => box([2 * at, 5, 0], [0.8, 0.5, 0.6], { rotation: rotation() })),
    order.map((make, at) => ({ ...make(at), bodyB: at, ...(at > 0 && { bodyA: at - 1 }) })),
    { gravity: [0, 0, 0] },
  );
}

const FORMS = { world: machine, local: (seed) => withIndexReferences(after(0, machine(seed))) };

const MARKS = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
];
const marksOf = ({ physics, bodies }, body) => MARKS.flatMap((mark) => getWorldPoint(physics, bodies[body], mark));

/** The x of a joint's frame on each body, in the world. */
function axesOf(scene, joint) {
  const { physics, joints } = loaded(scene);
  const built = getJoint(physics, joints[joint]);
  return ["A", "B"].map((end) =>
    new Vector3(1, 0, 0)
      .applyQuaternion(new Quaternion(...built[`localFrame${end}`]))
      .applyQuaternion(new Quaternion(...(scene.bodies[scene.joints[joint][`body${end}`]]?.rotation ?? [0, 0, 0, 1])))
      .toArray(),
  );
}

describe.each(Object.entries(FORMS))("moving bodies whose joints are in %s form", (_, make) => {
  it("puts each where a matrix does, and leaves no joint to pull anything", () => {
    for (const seed of SEEDS) {
      const { between, vector, rotation: anyTurn } = dice(100 + seed);
      const [pivot, turn, still] = [vector(5), anyTurn(), make(seed)];
      // Without the stops, which stay behind, and the motor, nothing at all should stir.
      const scene = {
        ...still,
        joints: still.joints.map((joint) => withoutKeys(joint, (key) => /limits|velocity/.test(key))),
      };
      const chosen = everything(scene).bodies.filter(() => between(0, 1) < 0.5);
      const moved = transformSelection(scene, only(...chosen), rotation(pivot, turn));
      const matrix = new Matrix4()
        .makeTranslation(...pivot)
        .multiply(new Matrix4().makeRotationFromQuaternion(new Quaternion(...turn)))
        .multiply(new Matrix4().makeTranslation(...pivot.map((part) => -part)));
      const [before, world] = [loaded(scene), loaded(moved)];
      for (let count = 0; count < 5; count++) step(world.physics, 1 / 60);
      scene.bodies.forEach((_, body) => {
        const expected = MARKS.flatMap((mark) => {
          const point = new Vector3(...getWorldPoint(before.physics, before.bodies[body], mark));
          return (chosen.includes(body) ? point.applyMatrix4(matrix) : point).toArray();
        });
        expectNear(marksOf(world, body), expected, 1e-5);
      });
      for (const joint of world.joints) expect(getJointState(world.physics, joint).error).toBeLessThan(1e-5);
    }
  });

  it("runs a turned and moved copy as the original, turned and moved", () => {
    for (const seed of SEEDS.slice(0, 8)) {
      const scene = make(seed);
      const [turn, offset] = [dice(seed).rotation(), [3, -2, 40]];
      const carry = (each) =>
        [rotation([0, 0, 0], turn), translation(offset)].reduce(
          (changed, move) => transformSelection(changed, everything(changed), move),
          each,
        );
      const copy = insert(sceneOf([], [], { gravity: [0, 0, 0] }), extract(scene, everything(scene))).scene;
      const gravity = new Vector3(0, -2, 0).applyQuaternion(new Quaternion(...turn)).toArray();
      const ran = loaded(after(15, { ...carry(copy), gravity }));
      const expected = loaded(carry(withIndexReferences(after(15, { ...scene, gravity: [0, -2, 0] }))));
      scene.bodies.forEach((_, body) => expectNear(marksOf(ran, body), marksOf(expected, body), 2e-3));
    }
  });
});

describe("a hinged arm", () => {
  const arm = sceneOf(
    [box([1, 5, 0], [2, 0.2, 0.2]), ball([2.5, 5, 0], 0.3)],
    [
      { type: "revolute", bodyB: 0, anchor: [0, 5, 0], axis: [0, 0, 1], limits: [-0.5, 1] },
      { type: "weld", bodyA: 0, bodyB: 1, anchor: [2, 5, 0] },
    ],
  );
  const headingAtRest = (scene) => {
    const [x, y] = after(150, scene).bodies[1].position;
    return Math.atan2(y - 5, x);
  };

  it.each([0, 10])("turns about its hinge with its load, and its stops stay where they were (%i steps in)", (steps) => {
    const scene = steps === 0 ? arm : withIndexReferences(after(steps, arm));
    const turned = placing(scene, ["bodies", 0, "rotation"], axisAngle([0, 0, 1], 0.7));
    expectNear(turned.bodies[1].position, [2.5 * Math.cos(0.7), 5 + 2.5 * Math.sin(0.7), 0], 2e-3);
    expectNear(headingAtRest(turned), -0.5, 0.01);
  });

  it("keeps its stops when its frames give way to an axis, and takes another axis", () => {
    const scene = withIndexReferences(after(15, arm));
    expectNear(headingAtRest(replaceJoint(scene, 0, withWorldAxes(scene, scene.joints[0]))), -0.5, 0.01);
    const door = replaceJoint(scene, 0, withAxis(scene, scene.joints[0], [0, 1, 0]));
    for (const axis of axesOf(door, 0)) expectNear(axis, [0, 1, 0], 1e-9);
  });

  it("keeps its hinge's place and axis when that is given another body", () => {
    const post = box([0, 2, 1], [1, 1, 1], { type: "static", rotation: dice(3).rotation() });
    const scene = withIndexReferences(after(0, { ...arm, bodies: [...arm.bodies, post] }));
    const changed = replaceJoint(scene, 0, movedTo(scene, scene.joints[0], { bodyA: 2 }));
    const { physics, joints } = loaded(changed);
    expectNear(getJointState(physics, joints[0]).anchorA, [0, 5, 0], 1e-9);
    for (const axis of axesOf(changed, 0)) expectNear(axis, [0, 0, 1], 1e-9);
  });
});

describe("scaling", () => {
  const massOf = (scene) => {
    const { physics, bodies } = loaded(scene);
    return physics.components.Body.mass[bodies.at(-1)];
  };

  it.each(Object.entries(SOLIDS))("multiplies the mass of a %s by its volume", (name, shape) => {
    const pose = { position: [1, 2, 3], rotation: dice(5).rotation() };
    const scene = sceneOf([{ ...pose, shapes: [shape] }]);
    const stretch = { box: [2, 3, 0.5], wedge: [2, 3, 0.5], cylinder: [2, 3, 2] }[name] ?? [2, 2, 2];
    const scaled = transformWithLoads(scene, only(0), scaling(pose, stretch));
    expectNear(massOf(scaled) / massOf(scene), stretch[0] * stretch[1] * stretch[2], 1e-5);
  });

  it("leaves a body standing that stood, and one in the air where it was", () => {
    const scene = sceneOf([GROUND, box([0, 0.5, 0]), box([3, 4, 0])]);
    const taller = (body) => sizing(scene, ["bodies", body, "shapes", 0, "height"], 3).bodies[body].position;
    expect([taller(1), taller(2)]).toEqual([
      [0, 1.5, 0],
      [3, 4, 0],
    ]);
    expect(keptStanding(scene, scene, [1])).toBe(scene);
  });
});

describe("merging", () => {
  /** Mass, its moment, momentum, and the angular momentum about the origin. */
  function totalsOf(scene) {
    const { physics, bodies } = loaded(scene);
    const { Body } = physics.components;
    const each = bodies.map((body) => {
      const [mass, center] = [Body.mass[body], new Vector3(...getCenterOfMass(physics, body))];
      const momentum = new Vector3(...getPointVelocity(physics, body, center)).multiplyScalar(mass);
      const turn = new Quaternion(Body.qx[body], Body.qy[body], Body.qz[body], Body.qw[body]);
      const spin = new Vector3(Body.wx[body], Body.wy[body], Body.wz[body]).applyQuaternion(turn.clone().invert());
      const rows = [
        ["XX", "XY", "XZ"],
        ["XY", "YY", "YZ"],
        ["XZ", "YZ", "ZZ"],
      ];
      const own = new Vector3(
        ...rows.map((row) => new Vector3(...row.map((part) => Body[`inertia${part}`][body])).dot(spin)),
      );
      const angular = own.applyQuaternion(turn).add(center.clone().cross(momentum));
      return [mass, ...center.multiplyScalar(mass), ...momentum, ...angular];
    });
    return each.reduce((sum, values) => sum.map((value, index) => value + values[index]));
  }

  it("keeps mass, its centre, both momenta, and the space that the shapes fill", () => {
    for (const seed of SEEDS) {
      const { vector, rotation } = dice(seed);
      const typed = [{}, { mass: 3 }, { inertia: [0.3, 0.4, 0.5] }, { centerOfMass: [0.1, 0, 0.2] }];
      const bodies = Object.values(SOLIDS).map((shape, index) => ({
        position: vector(1),
        rotation: rotation(),
        velocity: vector(),
        angularVelocity: vector(),
        shapes: [shape],
        ...(index === seed % 5 && typed[seed % 4]),
      }));
      const scene = sceneOf(bodies);
      const merged = merge(scene, everything(scene).bodies).scene;
      expect(merged.bodies).toHaveLength(1);
      expectNear(totalsOf(merged), totalsOf(scene), 1e-4);
      const points = Array.from({ length: 40 }, () => vector(1.2));
      const filled = ({ physics }) => points.map((point) => overlapPoint(physics, { point }).length);
      expect(filled(loaded(merged))).toEqual(filled(loaded(scene)));
    }
  });

  it("says why a height field cannot move into another body", () => {
    const field = { type: "static", shapes: [{ type: "heightfield", heights: [0, 0, 0, 0], cellSize: 1 }] };
    expect(() => merge(sceneOf([GROUND, field]), [0, 1])).toThrow("A height field cannot be moved");
  });
});

describe("dropping", () => {
  it("leaves any shape, at any angle, just touching a slope, from above or from inside it", () => {
    for (const seed of SEEDS) {
      const { between, rotation } = dice(seed);
      const shape = Object.values(SOLIDS)[seed % 5];
      const slope = { ...GROUND, rotation: axisAngle([0.6, 0, 0.8], between(-0.5, 0.5)) };
      const scene = sceneOf([slope, { position: [0, between(-0.4, 3), 0], rotation: rotation(), shapes: [shape] }]);
      const { position, rotation: turn } = dropped(scene, only(1)).scene.bodies[1];
      const [near] = closestPoints(loaded(sceneOf([slope])).physics, {
        shape,
        position,
        rotation: turn,
        maxDistance: 1,
      });
      expectNear([near.distance, position[0], position[2]], 0, 1e-3);
      expect(near.normal[1]).toBeGreaterThan(0);
    }
  });

  it("stacks bodies from the lowest up, past a wall that they touch, and names one with nothing beneath", () => {
    const wall = box([1, 5, 0], [1, 10, 4], { type: "static" });
    const scene = sceneOf([GROUND, wall, box([0, 7.3, 0]), box([0, 3.1, 0]), ball([50, 1, 0])]);
    const { scene: fallen, remarks } = dropped(scene, only(2, 3, 4));
    expect(fallen.bodies.slice(2).map(({ position }) => position)).toEqual([
      [0, 1.5, 0],
      [0, 0.5, 0],
      [50, 1, 0],
    ]);
    expect(remarks).toEqual(["There is nothing for “sphere 4” to rest on."]);
    expect(dropped(fallen, only(2, 3)).scene).toBe(fallen);
  });
});

describe("rotations as angles", () => {
  it("are three.js's in the order y, x, z, and come back as they were typed", () => {
    for (const typed of [
      [0, 135, 0],
      [120, 0, 0],
      [90, 0, 0],
      [0, 0, -170],
      [10, -20, 30],
      [0, 90, 45],
      [-90, 30, 0],
    ]) {
      const expected = new Quaternion().setFromEuler(
        new Euler(...typed.map((angle) => (angle * Math.PI) / 180), "YXZ"),
      );
      expectNear(rotationFrom(typed), expected.toArray(), 1e-9);
      expect(anglesOf(rotationFrom(typed))).toEqual(typed);
    }
  });

  it("stand in a path's keyframes too, where one of the wrong length is named", () => {
    const stored = PATH.form.stored({ keyframes: [[1, 2, 3, 4, 0, 90, 0]], loop: true });
    expectNear(stored.keyframes[0], [1, 2, 3, 4, 0, Math.SQRT1_2, 0, Math.SQRT1_2], 1e-9);
    expect(PATH.form.shown(stored)).toEqual({ keyframes: [[1, 2, 3, 4, 0, 90, 0]], loop: true });
    expect(() => PATH.form.stored({ keyframes: [[0, 1, 2]] })).toThrow("Keyframe 0 of the path");
  });
});
