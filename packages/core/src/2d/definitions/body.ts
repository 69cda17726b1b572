import type { BodyType } from "../../definitions/body.js";
import type { Labels, Track } from "../../definitions/common.js";
import type { ShapeDefinition } from "./shape.js";
import type { Vector } from "./vector.js";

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
  /** Locks a dynamic body's centre of mass along the world's x axis, as `fixedY` does along y. Default false. */
  fixedX?: boolean;
  fixedY?: boolean;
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
  /** The coefficient C of quadratic drag, ½ × `airDensity` × C × the width shown to the wind × speed². Default 0. */
  drag?: number;
  /** kg. Default: from the shapes. Given alone, it scales their inertia to match. */
  mass?: number;
  /** About the centre of mass, kg m². Default: from the shapes. */
  inertia?: number;
  /** In body coordinates. Default: from the shapes. */
  centerOfMass?: Vector;
  /** Under the auto solver, keeps the body's island with this solver. "primal" wins where pins disagree. */
  solver?: "dual" | "primal";
  /** Moves a kinematic body through these poses. */
  path?: Track<readonly [time: number, x: number, y: number, angle: number]>;
}

/** A body, as `createBody` and scene files take it. */
export interface BodyDefinition extends BodyProperties {
  /** Of the body's origin, which is never moved to the centre of mass. m. */
  position?: Vector;
  /** Radians, from +x towards +y. */
  angle?: number;
  /** Of the centre of mass, m/s. */
  velocity?: Vector;
  /** rad/s. */
  angularVelocity?: number;
  shapes?: readonly ShapeDefinition[];
}
