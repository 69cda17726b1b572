import {
  type BallJoint,
  EntityKind,
  JOINT_TYPES,
  NO_ROTATION,
  ORIGIN,
  type Physics,
  type Point,
  type Quaternion,
  type Rotation,
  type SharedAnchor,
  type Vector,
  type WheelJoint,
  angleOf,
  composed,
  dot,
  minus,
  rotated,
  slotOf,
  unrotated,
} from "@saddle/core/3d";
import { FULL_TURN } from "@saddle/solvers/3d";
import { vec2 } from "gl-matrix";
import { jointDefinitionOf } from "../objects/joint-records.js";
import { getWorldPoint } from "./motion.js";
import { type SpatialState, spatialOf } from "./state.js";

/** What a joint is doing. */
export interface JointState {
  /** In the world, m. For a mouse joint A is the target; for a gear or tendon, each is a body's origin. */
  anchorA: Point;
  anchorB: Point;
  /** Its coordinate, m or rad, and the rate of that. */
  position: number;
  speed: number;
  /** The mean reaction on B over the last step, at its anchor, with all that drives and limits add. N and N m, in the world's axes. */
  force: Point;
  torque: Point;
  /** How far it has been pulled apart, m. */
  error: number;
  /** Of a ball joint: the angle between its two axes. */
  swing?: number;
  /** Of a wheel: the angle by which it is steered. */
  steering?: number;
  /** Of a wheel: how fast it turns about its axle, relative to A, rad/s. */
  spin?: number;
}

/** A joint's anchors, coordinate and reaction. */
export function getJointState(physics: Physics, joint: number): JointState {
  const state = spatialOf(physics);
  const slot = slotOf(state, joint, EntityKind.Joint);
  const { bodyA, bodyB } = state.joints.component;
  const [a, b] = localAnchorsOf(state, slot);
  state.kernels.measureJoint(slot);
  const { position, speed, forceX, forceY, forceZ, torqueX, torqueY, torqueZ, error } = state.kernels.jointState;
  return {
    anchorA: bodyA[joint] === 0 ? [a[0], a[1], a[2]] : getWorldPoint(physics, bodyA[joint], a),
    anchorB: getWorldPoint(physics, bodyB[joint], b),
    position,
    speed,
    force: [forceX, forceY, forceZ],
    torque: [torqueX, torqueY, torqueZ],
    error,
    ...otherAnglesOf(state, joint, slot),
  };
}

function localAnchorsOf(state: SpatialState, slot: number): [Vector, Vector] {
  const gauge = state.kernels.constraints.at(state.kernels.joints.at(slot).firstConstraint);
  if (!gauge.coupled)
    return [
      [gauge.anchorAX, gauge.anchorAY, gauge.anchorAZ],
      [gauge.anchorBX, gauge.anchorBY, gauge.anchorBZ],
    ];
  const { localAnchorA = ORIGIN, localAnchorB = ORIGIN } = jointDefinitionOf(state, slot) as SharedAnchor;
  return [localAnchorA, localAnchorB];
}

/** What a joint leaves free beside its coordinate. */
function otherAnglesOf(state: SpatialState, joint: number, slot: number): Partial<JointState> {
  const type = JOINT_TYPES[state.joints.component.type[joint]];
  if (type === "ball") return ballState(state, jointDefinitionOf(state, slot) as BallJoint);
  return type === "wheel" ? wheelState(state, jointDefinitionOf(state, slot) as WheelJoint) : {};
}

function ballState(state: SpatialState, joint: BallJoint): Partial<JointState> {
  const [frameA, frameB] = framesOf(state, joint);
  const [x, y, z] = unrotated(rotated([1, 0, 0], frameB), frameA);
  return { swing: angleOf(x, vec2.length([y, z])) };
}

function wheelState(state: SpatialState, joint: WheelJoint): Partial<JointState> {
  const { bodyA = 0, bodyB, turns = 0 } = joint;
  const [frameA, frameB] = framesOf(state, joint);
  const axle = rotated([0, 1, 0], frameB);
  const [, y, z] = unrotated(axle, frameA);
  const withinTurn = angleOf(y, z);
  return {
    steering: withinTurn + FULL_TURN * Math.round(turns - withinTurn / FULL_TURN),
    spin: dot(axle, minus(angularVelocityOf(state, bodyB as number), angularVelocityOf(state, bodyA as number))),
  };
}

/** In the world. */
function framesOf(state: SpatialState, joint: SharedAnchor): Rotation[] {
  const { qx, qy, qz, qw } = state.bodies.component;
  const inWorld = (body: number, frame: Quaternion = NO_ROTATION): Rotation =>
    composed(body === 0 ? NO_ROTATION : [qx[body], qy[body], qz[body], qw[body]], frame);
  return [inWorld((joint.bodyA ?? 0) as number, joint.localFrameA), inWorld(joint.bodyB as number, joint.localFrameB)];
}

function angularVelocityOf(state: SpatialState, body: number): Vector {
  const { wx, wy, wz } = state.bodies.component;
  return body === 0 ? ORIGIN : [wx[body], wy[body], wz[body]];
}
