import type { Point, Vector, VectorLike } from "@saddle/core";

/** Where a body's origin is, and its angle in radians. */
export interface Pose {
  x: number;
  y: number;
  angle: number;
}

export const WORLD_POSE: Readonly<Pose> = { x: 0, y: 0, angle: 0 };

/** A copy of a vector in any form that Saddle reads. One that is left out is the origin. */
export function pointOf(vector: VectorLike = [0, 0]): Point {
  return "x" in vector ? [vector.x, vector.y] : [vector[0], vector[1]];
}

export function turn(vector: Vector, angle: number, out: Point = [0, 0]): Point {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  out[0] = cos * vector[0] - sin * vector[1];
  out[1] = sin * vector[0] + cos * vector[1];
  return out;
}

export function toWorld(pose: Pose, local: Vector, out: Point = [0, 0]): Point {
  turn(local, pose.angle, out);
  out[0] += pose.x;
  out[1] += pose.y;
  return out;
}

export function toLocal(pose: Pose, point: Vector): Point {
  return turn([point[0] - pose.x, point[1] - pose.y], -pose.angle);
}

export function along(from: Vector, heading: number, distance: number): Point {
  return [from[0] + distance * Math.cos(heading), from[1] + distance * Math.sin(heading)];
}
