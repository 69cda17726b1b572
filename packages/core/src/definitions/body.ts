import type { AnyVector, Labels, Track } from "./common.js";

/** The names behind the numbers in `Body.type`. */
export const BODY_TYPES = ["static", "kinematic", "dynamic"] as const;

/** Static bodies stay put, kinematic ones move as they are told, and dynamic ones obey forces. */
export type BodyType = (typeof BODY_TYPES)[number];

/** The keys of a shape that mean the same in every space. */
export interface AnyShape extends Labels {
  type: string;
  density?: number;
  friction?: number;
  staticFriction?: number;
  restitution?: number;
  rollingResistance?: number;
  surfaceSpeed?: number;
  slip?: number;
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
  canSleep?: boolean;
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
