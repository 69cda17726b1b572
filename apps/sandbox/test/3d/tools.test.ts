import { GROUND, after, aimAt, ball, box, dice, loaded, sceneOf } from "../support/space.js";
import { closestPoints, getJointState, getWorldPoint } from "@saddle/engine/3d";
import { Quaternion, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../../test/support/near.js";
import { hold, movedBy, turnedBy } from "../../src/editor/3d/moving.js";
import { SOLID_TOOLS, SPACE_TOOLS } from "../../src/editor/3d/tools.js";

/** What a tool makes of a click on each of some points, or the sentence that it says. */
function use(label, scene, first, last = first, eye = undefined) {
  const made = SPACE_TOOLS.find((tool) => tool.label === label).make(
    scene,
    aimAt(scene, first, eye),
    aimAt(scene, last, eye),
  );
  return made.scene ?? made;
}

describe("placing", () => {
  it("stacks squarely on a turned box wherever its top is clicked, and the stack stands", () => {
    const turn = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), 0.4).toArray();
    let scene = sceneOf([GROUND, box([1.1, 0.5, -2.3], [1, 1, 1], { rotation: turn })]);
    for (const [level, label] of ["Box", "Box", "Cylinder", "Box"].entries()) {
      scene = use(label, scene, [1.1 + 0.3 * Math.cos(level), level + 1, -2.3 + 0.3 * Math.sin(level)]);
      expectNear(scene.bodies.at(-1).position, [1.1, level + 1.5, -2.3], 1e-9);
      expectNear(scene.bodies.at(-1).rotation, turn, 1e-9);
    }
    expectNear(after(60, scene).bodies.at(-1).position, [1.1, 4.5, -2.3], 5e-3);
  });

  it("leaves every shape just touching whatever was clicked", () => {
    for (let seed = 0; seed < 50; seed++) {
      const { rotation, vector } = dice(seed);
      const base = use(SOLID_TOOLS[seed % 5].label, sceneOf([]), [0, 0, 0]).bodies[0];
      const scene = sceneOf([{ ...base, position: [0, 3, 0], rotation: rotation() }]);
      const point = vector(0.1).map((part, axis) => part + [0, 3, 0][axis]);
      const inside =
        seed % 5 === 4 ? getWorldPoint(loaded(scene).physics, loaded(scene).bodies[0], [-0.4, -0.2, 0]) : point;
      const { shapes, ...pose } = use(SOLID_TOOLS[Math.floor(seed / 5) % 5].label, scene, inside).bodies[1];
      const [near] = closestPoints(loaded(scene).physics, { shape: shapes[0], ...pose, maxDistance: 1 });
      // A wedge's box has room in it, and a shape that is set against a hull may overhang it.
      const isExact = seed % 5 !== 4 && Math.floor(seed / 5) % 5 !== 4;
      expect(near.distance, `seed ${seed}`).toBeGreaterThan(-1e-4);
      if (isExact) expect(near.distance, `seed ${seed}`).toBeLessThan(1e-4);
    }
  });

  it("stands a box beside a low one on the same floor, and in line with others on the ground", () => {
    const scene = sceneOf([GROUND, box([0, 0.25, 0.1], [2, 0.5, 1])]);
    expect(use("Box", scene, [-0.9, 0.3, 0.6]).bodies[2].position).toEqual([-0.5, 0.5, 1.1]);
    expect(use("Sphere", scene, [-3.04, 0, 0.2]).bodies[2].position).toEqual([-3, 0.5, 0.1]);
  });
});

describe("joining", () => {
  function stateOf(scene) {
    const { physics, joints } = loaded(scene);
    return getJointState(physics, joints.at(-1));
  }

  it("hangs a ball from a point in the air, where it swings with a pendulum's period", () => {
    const scene = use("Hinge", sceneOf([GROUND, ball([0.5, 1, 0], 0.1)]), [0.5, 1, 0], [0.02, 5, 0], [0, 8, 14]);
    expect(scene.joints).toEqual([{ type: "revolute", bodyB: 1, anchor: [0, 5, 0], axis: [0, 0, 1] }]);
    const halfPeriod = Math.PI * Math.sqrt(Math.hypot(0.5, 4) / 9.81);
    expectNear(after(Math.round(60 * halfPeriod), scene).bodies[1].position, [-0.5, 1, 0], 0.01);
  });

  it("hinges a door to its post along the edge that is clicked, and a plank to the world through its face", () => {
    const scene = sceneOf([
      GROUND,
      box([0, 1.5, 0], [0.5, 3, 0.5], { type: "static" }),
      box([1.25, 1.5, 0], [2, 2, 0.1]),
    ]);
    expect(use("Hinge", scene, [0.35, 1.55, 0.05], [0, 2.8, 0.25]).joints).toEqual([
      { type: "revolute", bodyA: 1, bodyB: 2, anchor: [0.25, 1.5, 0.05], axis: [0, 1, 0] },
    ]);
    expect(use("Hinge", scene, [1.3, 1.45, 0.05]).joints).toEqual([
      { type: "revolute", bodyB: 2, anchor: [1.25, 1.5, 0.05], axis: [0, 0, 1] },
    ]);
  });

  it.each(["Rope", "Rod", "Spring", "Ball joint", "Weld", "Motor"])("ties a ball to a beam with a %s", (label) => {
    const scene = sceneOf([GROUND, box([0, 5, 0], [4, 0.5, 1], { type: "static" }), ball([0, 2, 0])]);
    const tied = use(label, scene, [0, 2, 0], [0, 5, 0.5]);
    expect(tied.joints).toMatchObject([{ bodyA: 1, bodyB: 2 }]);
    expectNear(stateOf(tied).anchorA, [0, 5, 0.5], 1e-9);
    expect(after(20, tied).bodies[2].position[1]).toBeGreaterThan(1.55);
    expect(use(label, tied, [0, 2, 0], [0, 5, 0.5])).toBe("There is such a joint there already.");
    expect(use(label, scene, [5, 0, 5], [0, 2, 0])).toMatch("has to be dynamic");
  });

  it("slides a body in the direction of the second click", () => {
    const scene = sceneOf([GROUND, box([0, 2, 0])]);
    expect(use("Slider", scene, [0, 2, 0.5], [0.3, 5, 0.5]).joints[0].axis).toEqual([0, 1, 0]);
    expect(use("Slider", scene, [0, 2, 0.5], [4, 2.3, 0.5]).joints[0].axis).toEqual([1, 0, 0]);
  });

  it("gives a chassis wheels on both sides that roll it the same way, at their rims' speed", () => {
    let scene = sceneOf([GROUND, box([0, 0.25, 0], [3, 0.5, 1.5])]);
    for (const side of [1, -1])
      for (const x of [-1, 1]) scene = use("Wheel", scene, [x, 0.45, side * 0.75], undefined, [x, 3, 14 * side]);
    expect(scene.bodies.slice(1).map(({ position }) => position[1])).toEqual([0.45, 0.4, 0.4, 0.4, 0.4]);
    const joints = scene.joints.map((joint) => ({ ...joint, motor: { ...joint.motor, speed: -5 } }));
    expectNear(after(90, { ...scene, joints }).bodies[1].velocity, [2, 0, 0], 0.05);
  });
});

describe("the gizmo on a joint", () => {
  const bodies = [GROUND, ball([2, 5, 0])];
  const grab = (scene, mode, end) => hold(scene, { bodies: [], joints: [0] }, mode, end);

  it("turns a hinge's axis upright, so that the body no longer falls", () => {
    const scene = sceneOf(bodies, [{ type: "revolute", bodyB: 1, anchor: [0, 5, 0], axis: [0, 0, 1] }]);
    const turned = turnedBy(grab(scene, "rotate"), [1, 0, 0], 1.5, aimAt(scene, [0, 5, 0])).scene;
    expectNear(after(30, turned).bodies[1].position, [2, 5, 0], 0.01);
  });

  it("moves one end of a rod, which is cut to fit", () => {
    const scene = after(0, sceneOf(bodies, [{ type: "distance", bodyB: 1, anchorA: [0, 5, 0] }]));
    const moved = movedBy(grab(scene, "translate", "anchorA"), [2.05, 2.95, 0], aimAt(scene, [0, 5, 0])).scene;
    const { physics, joints } = loaded(moved);
    expectNear(getJointState(physics, joints[0]).anchorA, [2, 8, 0], 1e-9);
    expectNear(after(30, moved).bodies[1].position, [2, 5, 0], 0.01);
  });
});
