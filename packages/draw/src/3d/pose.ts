import {
  NO_ROTATION,
  ORIGIN,
  asArray,
  cross,
  normalized,
  plus,
  unitQuaternion,
  type Point,
  type Quaternion,
  type QuaternionLike,
  type Rotation,
  type Vector,
  type VectorLike,
} from "@saddle/core/3d";
import type { Pose } from "@saddle/engine/3d";
import { vec3 } from "gl-matrix";
import { directionsOf } from "../pen.js";

export type { Pose };

export const WORLD_POSE: Readonly<Pose> = { x: 0, y: 0, z: 0, qx: 0, qy: 0, qz: 0, qw: 1 };

export const AXES: readonly Point[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** A copy of a vector in any form that Saddle reads. One that is left out is the origin. */
export function pointOf(vector: VectorLike = ORIGIN): Point {
  return "x" in vector ? [vector.x, vector.y, vector.z] : [vector[0], vector[1], vector[2]];
}

/** Likewise for a rotation, which is given unit length. */
export function rotationOf(rotation: QuaternionLike = NO_ROTATION): Rotation {
  return unitQuaternion(asArray(rotation) as Quaternion);
}

export function turn({ qx, qy, qz, qw }: Pose, vector: Vector, out: Point = [0, 0, 0]): Point {
  return vec3.transformQuat(out, vector, [qx, qy, qz, qw]) as Point;
}

export function toWorld(pose: Pose, local: Vector, out: Point = [0, 0, 0]): Point {
  turn(pose, local, out);
  out[0] += pose.x;
  out[1] += pose.y;
  out[2] += pose.z;
  return out;
}

/** Two unit vectors at right angles to a direction and to each other. Both are zero if it is. */
export function sidesOf(direction: Vector): [Point, Point] {
  const axis = normalized(direction);
  const first = normalized(cross(axis, Math.abs(axis[1]) < 0.9 ? [0, 1, 0] : [1, 0, 0]));
  return [first, cross(axis, first)];
}

/** The corners of a regular polygon about an axis, with the first again at the end. */
export function ringAbout(center: Vector, axis: Vector, radius: number, sides: number): Point[] {
  const [u, v] = sidesOf(axis);
  const corners = directionsOf(sides).map(({ x, y }) => plus(plus(center, u, radius * x), v, radius * y));
  return [...corners, corners[0]];
}
