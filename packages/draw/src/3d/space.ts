import { JointOffsets, ShapeOffsets, plus, rotated, scaled, type WheelJoint } from "@saddle/core/3d";
import {
  BODY_TYPES,
  JOINT_TYPES,
  getCenterOfMass,
  getDebugBounds,
  getDebugCells,
  getInterpolatedPose,
  getIslands,
  getJoint,
  getLocalPoint,
  getSettings,
  getShape,
  listShapes,
  type JointDefinition,
  type Physics,
  type Point,
  type ShapeDefinition,
} from "@saddle/engine/3d";
import { vec3 } from "gl-matrix";
import { OVERLAY_COLORS } from "../colors.js";
import type { Space } from "../space.js";
import { drawJoint, type JointPlace } from "./joint-symbols.js";
import { defaultColor } from "./looks.js";
import type { Pen } from "./pen.js";
import { pointOf, rotationOf, toWorld, turn, type Pose } from "./pose.js";
import { spanOf } from "./scene-joints.js";

export interface Spatial {
  physics: Physics;
  shape: ShapeDefinition;
  joint: JointDefinition;
  point: Point;
  pose: Pose;
  place: Required<JointPlace>;
  pen: Pen;
}

export const SPACE: Space<Spatial> = {
  dimensions: 3,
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

  /** Without it, a bob that hangs from a hinge in the air would seem to fly. */
  drawArm(pen, physics, pin, { id, pose, span }) {
    const isFar = (point: Point): boolean => vec3.distance(pin, point) > span;
    if (!isFar([pose.x, pose.y, pose.z]) || BODY_TYPES[physics.components.Body.type[id]] !== "dynamic") return;
    const center = toWorld(pose, getLocalPoint(physics, id, getCenterOfMass(physics, id)));
    if (isFar(center)) pen.color(OVERLAY_COLORS.joint, 0.85).line(pin, center, 1.5);
  },

  createPose: () => ({ x: 0, y: 0, z: 0, qx: 0, qy: 0, qz: 0, qw: 1 }),

  contactPoints: ({ components: { Contact } }) =>
    ([1, 2, 3, 4] as const).map((point) => ({
      coordinates: [Contact[`x${point}`], Contact[`y${point}`], Contact[`z${point}`]],
      impulse: Contact[`impulse${point}`],
    })),

  /** With the point's share of friction. */
  impulseAt({ components: { Contact } }, contact, impulse, total) {
    const normal: Point = [Contact.normalX[contact], Contact.normalY[contact], Contact.normalZ[contact]];
    const friction: Point = [
      Contact.frictionImpulseX[contact],
      Contact.frictionImpulseY[contact],
      Contact.frictionImpulseZ[contact],
    ];
    return scaled(plus(normal, friction, 1 / total), normal[1] < 0 ? -impulse : impulse);
  },

  /** A mouse joint's body A is the world, on which its target is the anchor. */
  localPlaceOf(joint) {
    const { localAnchorA, localAnchorB, localFrameA, localFrameB } = joint as WheelJoint;
    return {
      anchorA: pointOf(joint.type === "mouse" ? joint.target : localAnchorA),
      anchorB: pointOf(localAnchorB),
      axis: rotated([1, 0, 0], rotationOf(localFrameA)),
      axle: rotated([0, 1, 0], rotationOf(localFrameB)),
    };
  },

  placeJoint(local, poseA, poseB, out) {
    toWorld(poseA, local.anchorA, out.anchorA);
    toWorld(poseB, local.anchorB, out.anchorB);
    turn(poseA, local.axis, out.axis);
    turn(poseB, local.axle, out.axle);
  },
};
