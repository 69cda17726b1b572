import type { BodyType } from "../../definitions/body.js";
import type { Labels, Track } from "../../definitions/common.js";
import type { ShapeDefinition } from "./shape.js";
import type { Quaternion, Vector } from "./vector.js";

/** An inertia tensor in the body's axes, kg m²: its three moments, where those axes are principal, or else its three rows. */
export type Inertia = Vector | readonly [Vector, Vector, Vector];

/** A time, s, with the position and the rotation for it. */
export type PoseKeyframe = readonly [
  time: number,
  x: number,
  y: number,
  z: number,
  qx: number,
  qy: number,
  qz: number,
  qw: number,
];

/** What `setBody` can change. */
export interface BodyProperties extends Labels {
  /** Default "dynamic". */
  type?: BodyType;
  /** A disabled body keeps its state but neither moves nor collides, and its joints are idle. Default true. */
  enabled?: boolean;
  /** Is swept against moving bodies as well as static and kinematic ones. Default false. */
  bullet?: boolean;
  /** No torque can turn it. Default false. */
  fixedRotation?: boolean;
  /** Locks a dynamic body's centre of mass along the world's x axis, as `fixedY` and `fixedZ` do along theirs. Default false. */
  fixedX?: boolean;
  fixedY?: boolean;
  fixedZ?: boolean;
  /** Keeps a dynamic body from turning about the world's x axis, and likewise y and z. With x and z it stays upright. Default false. */
  fixedRotationX?: boolean;
  fixedRotationY?: boolean;
  fixedRotationZ?: boolean;
  /** Default true. */
  canSleep?: boolean;
  /** Stops a dynamic body, and all that is linked to it, until something wakes it. Default false. */
  asleep?: boolean;
  /** It may sleep once no point of it has been faster than this for half a second, m/s. Default: 0.01, and less if small. */
  sleepSpeed?: number;
  /** Default 1. */
  gravityScale?: number;
  /** The rate at which speed decays, 1/s. Default 0. */
  linearDamping?: number;
  /** Likewise for spin, 1/s. Default 0. */
  angularDamping?: number;
  /** The coefficient C of quadratic drag, ½ × `airDensity` × C × the area shown to the wind × speed². Default 0. */
  drag?: number;
  /** kg. Default: from the shapes. Given alone, it scales their inertia to match. */
  mass?: number;
  /** About the centre of mass. Default: from the shapes. */
  inertia?: Inertia;
  /** In body coordinates. Default: from the shapes. */
  centerOfMass?: Vector;
  /** Under the auto solver, keeps the body's island with this solver. "primal" wins where pins disagree. */
  solver?: "dual" | "primal";
  /** Moves a kinematic body through these poses. From one to the next it turns evenly, by the shorter way. */
  path?: Track<PoseKeyframe>;
}

/** A body, as `createBody` and scene files take it. */
export interface BodyDefinition extends BodyProperties {
  /** Of the body's origin, which is never moved to the centre of mass. m. */
  position?: Vector;
  /** Default [0, 0, 0, 1]. */
  rotation?: Quaternion;
  /** Of the centre of mass, m/s. */
  velocity?: Vector;
  /** In the world's axes, rad/s. */
  angularVelocity?: Vector;
  shapes?: readonly ShapeDefinition[];
}
