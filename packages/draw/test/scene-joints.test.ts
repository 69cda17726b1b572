import { getJoint, getWorldPoint, listBodies, listJoints, loadScene, saveScene, step } from "@saddle/engine";
import { buildGalleryScene } from "@saddle/gallery";
import { describe, expect, it } from "vitest";
import { followJoint, locateJoint } from "../src/shared.js";

const closeTo = (point) => point.map((value) => expect.closeTo(value, 6));
const shapes = [{ type: "circle", radius: 0.1 }];

/** Joints that leave their anchors to the engine's defaults, on bodies that start out turned. */
const TERSE = {
  bodies: [
    { name: "a", position: [1, 2], angle: 0.5, angularVelocity: 1, shapes },
    { name: "b", position: [3, 2], angle: -1, shapes },
  ],
  joints: [
    { type: "revolute", bodyA: "a", bodyB: "b", localAnchorA: [1, 0] },
    { type: "prismatic", bodyA: "a", bodyB: "b", axis: [0.6, 0.8] },
    { type: "rope", bodyB: "b", localAnchorA: [0, 5] },
    { type: "mouse", bodyB: "a", target: [1.2, 2] },
  ],
};

describe("a joint that follows its bodies", () => {
  it.each([
    ["every type", buildGalleryScene("joints")],
    ["default anchors", TERSE],
  ])("is where the engine has it: %s", (_, scene) => {
    const physics = loadScene(scene);
    for (let i = 0; i < 90; i++) step(physics, 1 / 60);
    const [bodies, joints, later] = [listBodies(physics), listJoints(physics), saveScene(physics)];
    const { x, y, angle } = physics.components.Body;
    const poseOf = (index) => ({ x: x[bodies[index]], y: y[bodies[index]], angle: angle[bodies[index]] });
    scene.joints.forEach((joint, index) => {
      const { anchorA, anchorB, axis } = followJoint(scene, joint)(poseOf);
      const saved = locateJoint(later, later.joints[index]);
      expect([anchorA, anchorB], joint.type).toEqual([closeTo(saved.anchorA), closeTo(saved.anchorB)]);
      if ("axis" in joint) expect(axis).toEqual(closeTo(saved.axis));
      const { bodyB, localAnchorB } = getJoint(physics, joints[index]);
      if (bodyB) expect(anchorB).toEqual(closeTo(getWorldPoint(physics, bodyB, localAnchorB)));
    });
  });
});
