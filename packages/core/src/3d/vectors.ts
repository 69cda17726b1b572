import { quat, vec3 } from "gl-matrix";
import { cosAndSin } from "../trigonometry.js";
import type { Point, Quaternion, Rotation, Vector } from "./definitions/vector.js";

// gl-matrix makes Float32Arrays unless it is handed somewhere to write, so these give plain f64 arrays. The
// simplest return a literal, which a compiler can keep out of the heap.

export const ORIGIN: Vector = [0, 0, 0];
export const NO_ROTATION: Quaternion = [0, 0, 0, 1];

export function plus(a: Vector, b: Vector, scale: number = 1): Point {
  return [a[0] + b[0] * scale, a[1] + b[1] * scale, a[2] + b[2] * scale];
}

export function minus(a: Vector, b: Vector): Point {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function scaled(vector: Vector, scale: number): Point {
  return [vector[0] * scale, vector[1] * scale, vector[2] * scale];
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector, b: Vector): Point {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function lengthOf(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

export function normalized(vector: Vector): Point {
  return vec3.normalize([0, 0, 0], vector) as Point;
}

export function rotated(vector: Vector, rotation: Quaternion): Point {
  return vec3.transformQuat([0, 0, 0], vector, rotation) as Point;
}

export function unrotated(vector: Vector, rotation: Quaternion): Point {
  return rotated(vector, inverseOf(rotation));
}

export function inverseOf(rotation: Quaternion): Rotation {
  return quat.conjugate([0, 0, 0, 1], rotation) as Rotation;
}

/** `inner`, and then `outer`. */
export function composed(outer: Quaternion, inner: Quaternion): Rotation {
  return quat.multiply([0, 0, 0, 1], outer, inner) as Rotation;
}

/** Of a squared length from 1. Scaling a quaternion that is this near would only stir its last bits. */
const ROUNDING = 4 * Number.EPSILON;

/** Scaled to unit length. One that has it keeps its bits, so a rotation that is saved and loaded is the same. */
export function unitQuaternion(rotation: Quaternion): Rotation {
  const copy: Rotation = [rotation[0], rotation[1], rotation[2], rotation[3]];
  return Math.abs(quat.squaredLength(copy) - 1) <= ROUNDING ? copy : (quat.normalize(copy, copy) as Rotation);
}

/** By an angle in radians about a unit axis, with the same bits in every runtime. */
export function turnAbout(axis: Vector, angle: number): Rotation {
  const { 0: cos, 1: sin } = cosAndSin(angle / 2);
  return [axis[0] * sin, axis[1] * sin, axis[2] * sin, cos];
}

/** The same, given the axis times the angle. */
export function rotationBy(turn: Vector): Quaternion {
  const angle = lengthOf(turn);
  return angle === 0 ? NO_ROTATION : turnAbout(scaled(turn, 1 / angle), angle);
}
