import { vec2 } from "gl-matrix";
import { cosAndSin } from "../trigonometry.js";
import type { Point, Vector } from "./definitions/vector.js";

// gl-matrix makes Float32Arrays unless it is handed somewhere to write, so these give plain f64 pairs.

export function plus(a: Vector, b: Vector, scale: number = 1): Point {
  return [a[0] + b[0] * scale, a[1] + b[1] * scale];
}

export function minus(a: Vector, b: Vector): Point {
  return [a[0] - b[0], a[1] - b[1]];
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1];
}

export function cross(a: Vector, b: Vector): number {
  return a[0] * b[1] - a[1] * b[0];
}

export function normalized(vector: Vector): Point {
  return vec2.normalize([0, 0], vector) as Point;
}

/** The unit normal on the right of a line, which for an outline is out of the solid. */
export function normalOf(from: Vector, to: Vector): Point {
  return normalized([to[1] - from[1], from[0] - to[0]]);
}

export function distanceToEdge(point: Vector, from: Vector, to: Vector): number {
  const edge = minus(to, from);
  const fraction = Math.min(1, Math.max(0, dot(minus(point, from), edge) / dot(edge, edge) || 0));
  return vec2.distance(point, plus(from, edge, fraction));
}

/**
 * `[cos, sin]` of an angle in radians, with the same bits in every runtime. `Math.cos` and `Math.sin` differ between
 * browsers, so a scene built with them does too.
 */
export function unitVector(angle: number): Point {
  return cosAndSin(angle);
}

/** Turned by an angle, with the same bits in every runtime. */
export function rotated(vector: Vector, angle: number): Point {
  if (angle === 0) return [vector[0], vector[1]];
  const [cos, sin] = cosAndSin(angle);
  return vec2.transformMat2([0, 0], vector, [cos, sin, -sin, cos]) as Point;
}
