import { NO_ROTATION, ORIGIN, lengthOf, minus, plus, rotated, turnAbout, unrotated } from "@saddle/core/3d";
import type { Point, Quaternion, Rotation, Vector } from "@saddle/core/3d";
import { X, Y, radians } from "../../packages/gallery/src/3d/parts/geometry.js";

export { X, Y, Z, midpoint } from "../../packages/gallery/src/3d/parts/geometry.js";

export const distance = (a: Vector, b: Vector): number => lengthOf(minus(a, b));

/** A turn about the vertical, and the level direction to which it takes x. */
export const yaw = (degrees: number): Rotation => turnAbout(Y, radians(degrees));
export const heading = (degrees: number): Point => rotated(X, yaw(degrees));

export interface Pose {
  readonly position?: Vector;
  readonly rotation?: Quaternion;
}

export const toLocal = ({ position = ORIGIN, rotation = NO_ROTATION }: Pose, point: Vector): Point =>
  unrotated(minus(point, position), rotation);
export const toWorld = ({ position = ORIGIN, rotation = NO_ROTATION }: Pose, point: Vector): Point =>
  plus(position, rotated(point, rotation));
