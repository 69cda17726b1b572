import type { AnyVector, Labels, Track } from "./common.js";

/** The names behind the numbers in `Body.type`. */
export const BODY_TYPES = ["static", "kinematic", "dynamic"] as const;

/** Static bodies stay put, kinematic ones move as they are told, and dynamic ones obey forces. */
export type BodyType = (typeof BODY_TYPES)[number];

/** The rules by which two shapes' friction, or restitution, can become their contact's. Of two, the later here holds. */
export const COMBINE_RULES = ["geometric-mean", "average", "min", "multiply", "max"] as const;

/** The name of such a rule. */
export type CombineRule = (typeof COMBINE_RULES)[number];

/** The keys of a shape that mean the same in every space. */
export interface AnyShape extends Labels {
  type: string;
  density?: number;
  friction?: number;
  staticFriction?: number;
  restitution?: number;
  rollingResistance?: number;
  surfaceSpeed?: number;
  surfaceVelocity?: AnyVector;
  slip?: number;
  frictionCombine?: CombineRule;
  restitutionCombine?: CombineRule;
  hitThreshold?: number;
  fluid?: { density: number; damping?: number; drag?: number };
  materials?: readonly unknown[];
  oneWay?: boolean | AnyVector;
  sensor?: boolean;
  group?: number;
  category?: number;
  mask?: number;
}

/** The keys of a body that mean the same in every space. */
export interface AnyBody extends Labels {
  type?: BodyType;
  enabled?: boolean;
  bullet?: boolean;
  fixedRotation?: boolean;
  fixedX?: boolean;
  fixedY?: boolean;
  fixedZ?: boolean;
  fixedRotationX?: boolean;
  fixedRotationY?: boolean;
  fixedRotationZ?: boolean;
  canSleep?: boolean;
  asleep?: boolean;
  sleepSpeed?: number;
  gravityScale?: number;
  linearDamping?: number;
  angularDamping?: number;
  drag?: number;
  mass?: number;
  solver?: "dual" | "primal";
  path?: Track<readonly number[]>;
  shapes?: readonly AnyShape[];
}

export function isDynamic({ type = "dynamic" }: AnyBody): boolean {
  return type === "dynamic";
}
