import { JointOffsets, ShapeOffsets } from "@saddle/core";
import {
  JOINT_TYPES,
  getCenterOfMass,
  getDebugBounds,
  getDebugCells,
  getInterpolatedPose,
  getIslands,
  getJoint,
  getSettings,
  getShape,
  listShapes,
  type JointDefinition,
  type Physics,
  type Point,
  type ShapeDefinition,
} from "@saddle/engine";
import type { Space } from "../space.js";
import { drawJoint } from "./joint-symbols.js";
import { defaultColor } from "./looks.js";
import type { Pen } from "./pen.js";
import { pointOf, toWorld, turn, type Pose } from "./pose.js";
import { spanOf } from "./scene-joints.js";

export interface Planar {
  physics: Physics;
  shape: ShapeDefinition;
  joint: JointDefinition;
  point: Point;
  pose: Pose;
  place: Record<"anchorA" | "anchorB" | "axis", Point>;
  pen: Pen;
}

export const PLANE: Space<Planar> = {
  dimensions: 2,
  shapeOffsets: ShapeOffsets,
  jointOffsets: JointOffsets,
  jointTypes: JOINT_TYPES,
  listShapes,
  getShape,
  getJoint,
  getInterpolatedPose,
  getCenterOfMass,
  getIslands,
  getDebugBounds,
  getDebugCells,
  getSettings,
  defaultColor,
  spanOf,
  drawJoint,
  // A copy made by spreading would hold its numbers boxed, and leave garbage at every write.
  createPose: () => ({ x: 0, y: 0, angle: 0 }),

  contactPoints: ({ components: { Contact } }) => [
    { coordinates: [Contact.x1, Contact.y1], impulse: Contact.impulse1 },
    { coordinates: [Contact.x2, Contact.y2], impulse: Contact.impulse2 },
  ],

  /** With the point's share of friction, which is along the normal turned clockwise. */
  impulseAt({ components: { Contact } }, contact, impulse, total) {
    const friction = (Contact.frictionImpulse[contact] * impulse) / total;
    const up = Contact.normalY[contact] < 0 ? -1 : 1;
    const [x, y] = [up * Contact.normalX[contact], up * Contact.normalY[contact]];
    return [impulse * x + friction * y, impulse * y - friction * x];
  },

  /** A mouse joint's body A is the world, on which its target is the anchor. */
  localPlaceOf(joint) {
    const keys = joint as Partial<Record<"localAnchorA" | "localAnchorB" | "localAxis" | "target", Point>>;
    return {
      anchorA: pointOf(joint.type === "mouse" ? keys.target : keys.localAnchorA),
      anchorB: pointOf(keys.localAnchorB),
      axis: pointOf(keys.localAxis ?? [1, 0]),
    };
  },

  placeJoint(local, poseA, poseB, out) {
    toWorld(poseA, local.anchorA, out.anchorA);
    toWorld(poseB, local.anchorB, out.anchorB);
    turn(local.axis, poseA.angle, out.axis);
  },
};
