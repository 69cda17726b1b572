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
import type { Quaternion, Vector } from "./vector.js";

/** A spring between two frames, which is the same about every axis and relaxed where they agree. N m/rad and N m s/rad. */
export type AngularSpring = Omit<Spring, "rest">;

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
  /**
   * The joint's own axes in each body, whose x stands in for its `axis`. Its angles are 0 where the two frames agree.
   * Default: they agree at creation.
   */
  localFrameA?: Quaternion;
  localFrameB?: Quaternion;
}

export interface SharedAxis extends SharedAnchor {
  /** In world coordinates, at creation. It turns with A. */
  axis?: Vector;
  /** In A's coordinates. */
  localAxis?: Vector;
}

export interface Winding {
  /** Roughly how far its angle is wound, in turns, since poses tell an angle only within one turn. Default 0. */
  turns?: number;
}

export interface SeparateAnchors extends BodyPair {
  /** In world coordinates, at creation. */
  anchorA?: Vector;
  anchorB?: Vector;
  /** m. Default: as at creation. */
  length?: number;
}

/** Pins two points together. Its limits need an axis, along the limb. Its coordinate is B's twist about that, within ±π. */
export interface BallJoint extends SharedAxis {
  type: "ball";
  /** How far B's axis may lean from A's, which is half the angle of a cone. From 0 to π. Default: free. */
  swingLimit?: number;
  /** Within ±π. Default: free. */
  twistLimits?: readonly [low: number, high: number];
  /** Dry friction, N m. */
  friction?: number;
  spring?: AngularSpring;
}

/** A hinge. Its coordinate is the angle of B relative to A, right-handed about the axis, and counts whole turns. */
export interface RevoluteJoint extends SharedAxis, Winding, Drives<TorqueLimit>, Loose {
  type: "revolute";
}

/** A slide. Its coordinate is the travel of B along the axis. */
export interface PrismaticJoint extends SharedAxis, Drives<ForceLimit>, Loose {
  type: "prismatic";
}

/** A rod. A spring, limits, a motor or a servo frees its length, which is its coordinate. */
export interface DistanceJoint extends SeparateAnchors, Drives<ForceLimit>, Loose {
  type: "distance";
}

/** Holds two bodies together. Springs let it give. */
export interface WeldJoint extends SharedAnchor {
  type: "weld";
  /** Lets it bend and twist. */
  spring?: AngularSpring;
  /** Lets its anchors part. */
  linearSpring?: LinearSpring;
}

/**
 * A wheel B that spins about its axle, freely or by a motor, on a suspension along the axis, about which it can also
 * steer. Its coordinate is the travel, and its `turns` are those of the steering.
 */
export interface WheelJoint extends SharedAxis, Winding {
  type: "wheel";
  /** In world coordinates, at creation. It is the y of B's frame. */
  axle?: Vector;
  /** The angle by which the axle tilts towards the axis. Default: as at creation. */
  camber?: number;
  /** Of the suspension, which is locked along the axis without a spring or limits. */
  spring?: Spring;
  limits?: readonly [low: number, high: number];
  /** Spins the wheel, right-handed about the axle. */
  motor?: Motor & TorqueLimit;
  /** Frees the axle to turn about the axis, as a hinge with these drives. `{}` makes a caster. Default: locked. */
  steering?: Drives<TorqueLimit>;
}

/** Keeps two anchors at most `length` apart. */
export interface RopeJoint extends SeparateAnchors {
  type: "rope";
}

/** Drives B relative to A, in A's frame, which by default has A's own axes. With nothing to aim for it brakes. */
export interface MotorJoint extends SharedAnchor, ForceLimit, TorqueLimit {
  type: "motor";
  /** Where B's anchor should be, from A's. m. */
  offset?: Vector;
  /** Counts only without `offset` and `linearSpring`. m/s. */
  velocity?: Vector;
  /** How B's frame should be turned from A's. */
  rotation?: Quaternion;
  /** Counts only without `rotation` and `spring`. rad/s. */
  angularVelocity?: Vector;
  /** Pulls it to `rotation` softly, or without one to where the frames agree. Default: as stiff as `maxTorque` allows. */
  spring?: AngularSpring;
  /** Likewise to `offset`, or to [0, 0, 0]. */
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
  | BallJoint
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
  "ball",
] as const;
