import type { Animated, AnyVector, Labels } from "./common.js";

/** A body or joint: its index or name in a scene, its entity id or name in `createJoint`. */
export type Reference = number | string;

/** Stiffness in N/m and damping in N s/m; on an angle, N m/rad and N m s/rad. */
export interface Spring {
  stiffness: number;
  /** Default 0. */
  damping?: number;
  /** Where the spring is relaxed. Default: 0, or the joint's `length` where it has one. */
  rest?: number;
}

/** A spring between two points, which is the same in every direction and relaxed where they meet. */
export type LinearSpring = Omit<Spring, "rest">;

/** Drives a joint at a speed, m/s or rad/s. */
export interface Motor {
  /** Default 0, which brakes. */
  speed?: Animated;
}

/** Drives a joint to a position, m or rad. */
export interface Servo {
  target: Animated;
  /** Default: as stiff as its force allows, closing the gap with a time constant of 0.05 s. */
  stiffness?: number;
  /** Counts only with `stiffness`. Default 0. */
  damping?: number;
}

export interface ForceLimit {
  /** N. Default: no limit. */
  maxForce?: number;
}

export interface TorqueLimit {
  /** N m. Default: no limit. */
  maxTorque?: number;
}

/** What can act along the one coordinate that a joint leaves free. */
export interface Drives<Limit> {
  limits?: readonly [low: number, high: number];
  motor?: Motor & Limit;
  servo?: Servo & Limit;
  spring?: Spring;
  /** Dry friction, N or N m. */
  friction?: number;
  /** Inertia of the coordinate itself, such as a geared rotor's, kg or kg m². */
  armature?: number;
}

export interface Breakable extends Labels {
  /** The joint is destroyed, with an event, when its reaction passes this many N. */
  breakForce?: number;
  /** Likewise, N m. */
  breakTorque?: number;
  /** In each step in which its reaction passes this many N, it sends an event, and holds. */
  overloadForce?: number;
  /** Likewise, N m. */
  overloadTorque?: number;
}

export interface Loose {
  /** Holds nothing: the joint only measures its coordinate, which can still be limited and driven. Default false. */
  loose?: boolean;
}

/** Holds the coordinate of `jointA` plus `ratio` times that of `jointB` constant. */
export interface GearJoint extends Breakable {
  type: "gear";
  jointA: Reference;
  jointB: Reference;
  /** Default 1. */
  ratio?: number;
  /** The constant. Default: as at creation. */
  length?: number;
}

/** A weighted sum of other joints' coordinates, which can be held, limited and driven like a joint's own. */
export interface TendonJoint extends Breakable, Drives<ForceLimit> {
  type: "tendon";
  terms: readonly { joint: Reference; coefficient: number }[];
  /** Holds the sum at this value. Default: free. */
  length?: number;
}

/** A joint between joints. */
export type Coupling = GearJoint | TendonJoint;

/** The keys of a joint between bodies that mean the same in every space. */
export interface AnyBodyJoint extends Breakable, Drives<ForceLimit & TorqueLimit>, Loose {
  type: string;
  bodyA?: Reference;
  bodyB: Reference;
  collideConnected?: boolean;
  localAnchorA?: AnyVector;
  localAnchorB?: AnyVector;
  length?: number;
}

export type AnyJoint = AnyBodyJoint | Coupling;

export function isCoupling(joint: AnyJoint): joint is Coupling {
  return joint.type === "gear" || joint.type === "tendon";
}

/** A distance joint holds its length, unless something frees that. */
export function isRod(joint: AnyBodyJoint): boolean {
  return joint.type === "distance" && !(joint.loose || joint.spring || joint.limits || joint.motor || joint.servo);
}
