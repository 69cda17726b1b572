import { dot, type AnyVector, type Point } from "@saddle/core";
import type { Triple } from "./types.js";

export const triple = (valueOf: (axis: number) => number): Triple => [valueOf(0), valueOf(1), valueOf(2)];
/** Where poses are after `time` at these velocities. */
export const advanced = (poses: readonly Triple[], velocities: readonly Triple[], time: number): Triple[] =>
  poses.map((pose, body) => triple((axis) => pose[axis] + time * velocities[body][axis]));

export const toPoint = (vector: AnyVector = [0, 0]): Point => [vector[0], vector[1]];
export const scaled = (a: Point, scale: number): Point => [a[0] * scale, a[1] * scale];
export const length = (a: Point): number => Math.sqrt(dot(a, a));
/** A quarter turn anticlockwise. */
export const perpendicular = (a: Point): Point => [-a[1], a[0]];
/** Turned by the angle whose cosine and sine are `turn`. */
export const turned = (a: Point, turn: Point): Point => [
  a[0] * turn[0] - a[1] * turn[1],
  a[0] * turn[1] + a[1] * turn[0],
];
