// Arithmetic on vectors of either dimension.
import type { AnyVector } from "../dimension.js";

export const scaled = (vector: AnyVector, factor: number): number[] => Array.from(vector, (part) => factor * part);

export function add(a: AnyVector, b: AnyVector, factor: number = 1): number[] {
  return Array.from(a, (part, axis) => part + factor * b[axis]);
}

export const subtract = (a: AnyVector, b: AnyVector): number[] => add(a, b, -1);
export const dot = (a: AnyVector, b: AnyVector): number => [...a].reduce((sum, part, axis) => sum + part * b[axis], 0);
export const lengthOf = (vector: AnyVector): number => Math.hypot(...vector);
export const distance = (a: AnyVector, b: AnyVector): number => lengthOf(subtract(a, b));

/** A vector of no length stays as it is. */
export const normalized = (vector: AnyVector): number[] => scaled(vector, 1 / (lengthOf(vector) || 1));

export function distanceToSegment(point: AnyVector, from: AnyVector, to: AnyVector): number {
  const edge = subtract(to, from);
  const share = dot(subtract(point, from), edge) / (dot(edge, edge) || 1);
  return distance(point, add(from, edge, Math.min(1, Math.max(0, share))));
}
