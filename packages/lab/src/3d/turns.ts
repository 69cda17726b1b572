// Rotations as vectors: the axis, times the angle.
import { angleOf, composed, dot, lengthOf, normalized, plus, rotationBy, scaled } from "@saddle/core/3d";
import type { Point, Quaternion, Vector } from "@saddle/core/3d";

export const AXES: readonly Point[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

const FULL_TURN = 2 * Math.PI;

/** Of all the vectors of a rotation, which are whole turns apart, the nearest to `near`. */
export function turnOf([x, y, z, w]: Quaternion, near: Vector): Point {
  const axis = normalized([x, y, z]);
  const angle = 2 * angleOf(w, lengthOf([x, y, z]));
  return scaled(axis, angle + FULL_TURN * Math.round((dot(near, axis) - angle) / FULL_TURN));
}

export function composeTurns(first: Vector, second: Vector): Point {
  return turnOf(composed(rotationBy(second), rotationBy(first)), plus(first, second));
}
