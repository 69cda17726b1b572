import type {
  Breakable,
  Drives,
  ForceLimit,
  GearJoint,
  LinearSpring,
  Loose,
  Motor,
  Reference,
  Spring,
  TendonJoint,
  TorqueLimit,
} from "../../definitions/joint.js";
import type { Vector } from "./vector.js";

export interface BodyPair extends Breakable {
  /** Default: the world. */
  bodyA?: Reference;
  bodyB: Reference;
  /** Default false. */
  collideConnected?: boolean;
  /** In body coordinates. Each stands in for its world anchor. */
  localAnchorA?: Vector;
  localAnchorB?: Vector;
}

export interface SharedAnchor extends BodyPair {
  /** In world coordinates, at creation. */
  anchor?: Vector;
  /** The angle of B less that of A at which the joint's angle is 0. Default: as at creation. */
  referenceAngle?: number;
}

export interface SlidingAnchor extends SharedAnchor {
  /** In world coordinates, at creation. It turns with A. */
  axis?: Vector;
  localAxis?: Vector;
}

export interface SeparateAnchors extends BodyPair {
  /** In world coordinates, at creation. */
  anchorA?: Vector;
  anchorB?: Vector;
  /** m. Default: as at creation. */
  length?: number;
}

/** A hinge. Its coordinate is the angle of B relative to A. */
export interface RevoluteJoint extends SharedAnchor, Drives<TorqueLimit>, Loose {
  type: "revolute";
}

/** A slide. Its coordinate is the travel of B along the axis. */
export interface PrismaticJoint extends SlidingAnchor, Drives<ForceLimit>, Loose {
  type: "prismatic";
}

/** A rod. A spring, limits, a motor or a servo frees its length, which is its coordinate. */
export interface DistanceJoint extends SeparateAnchors, Drives<ForceLimit>, Loose {
  type: "distance";
}

/** Holds two bodies together. Springs let it give. */
export interface WeldJoint extends SharedAnchor {
  type: "weld";
  /** Lets it bend. */
  spring?: Spring;
  /** Lets its anchors part. */
  linearSpring?: LinearSpring;
}

/** A wheel B that spins freely or by a motor, on a suspension along the axis. Its coordinate is the travel. */
export interface WheelJoint extends SlidingAnchor {
  type: "wheel";
  /** Of the suspension, which is locked along the axis without a spring or limits. */
  spring?: Spring;
  limits?: readonly [low: number, high: number];
  motor?: Motor & TorqueLimit;
}

/** Keeps two anchors at most `length` apart. */
export interface RopeJoint extends SeparateAnchors {
  type: "rope";
}

/** Drives B relative to A, in A's frame. With nothing to aim for it brakes, as top-down friction does. */
export interface MotorJoint extends SharedAnchor, ForceLimit, TorqueLimit {
  type: "motor";
  /** Where B's anchor should be, from A's. m. */
  offset?: Vector;
  /** Counts only without `offset` and `linearSpring`. m/s. */
  velocity?: Vector;
  /** The joint angle to hold. */
  angle?: number;
  /** Counts only without `angle` and `spring`. rad/s. */
  angularVelocity?: number;
  /** Pulls it to `angle` softly, or without one to its `rest`. Default: as stiff as `maxTorque` allows. */
  spring?: Spring;
  /** Likewise to `offset`, or to [0, 0]. */
  linearSpring?: LinearSpring;
}

/** Pulls a point of B towards a target, softly. */
export interface MouseJoint extends Breakable {
  type: "mouse";
  bodyB: Reference;
  anchor?: Vector;
  localAnchorB?: Vector;
  /** In world coordinates. Default: the anchor. */
  target?: Vector;
  /** N. Default: 100 times the body's weight on Earth. */
  maxForce?: number;
  /** Hz. Default 5. */
  frequency?: number;
  /** Default 0.7. */
  dampingRatio?: number;
}

/** A rope from A over two fixed points to B: A's side plus `ratio` times B's side is at most `length`. */
export interface PulleyJoint extends SeparateAnchors {
  type: "pulley";
  bodyA: Reference;
  groundAnchorA: Vector;
  groundAnchorB: Vector;
  /** Default 1. */
  ratio?: number;
}

/** A joint, as `createJoint` and scene files take it. */
export type JointDefinition =
  | RevoluteJoint
  | PrismaticJoint
  | DistanceJoint
  | WeldJoint
  | WheelJoint
  | RopeJoint
  | MotorJoint
  | MouseJoint
  | GearJoint
  | PulleyJoint
  | TendonJoint;

/** The names behind the numbers in `Joint.type`. */
export const JOINT_TYPES = [
  "revolute",
  "prismatic",
  "distance",
  "weld",
  "wheel",
  "rope",
  "motor",
  "mouse",
  "gear",
  "pulley",
  "tendon",
] as const;
