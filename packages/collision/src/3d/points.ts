// Many points, as x, y and z in a row.
import type { FlatArray, Point, Vector } from "@saddle/core/3d";

/** Of a coordinate. Artists' tools keep it in f32, where two or three operations leave it about this far off. */
const F32_ERROR = 2 ** -22;

/** In half sizes. A shape that is farther than this from its body's origin is taken to have been placed in f64. */
const FARTHEST_IN_F32 = 256;

export interface Extent {
  /** Of the bounds. */
  middle: Point;
  /** Half the longest side of the bounds. */
  halfSize: number;
  /** How far a point may be from where it was meant to be. */
  error: number;
}

/** A list of triples, or a flat array, as a new flat array. */
export function flatten(triples: readonly (Vector | readonly number[])[] | FlatArray): Float64Array {
  if (typeof triples[0] === "number") return new Float64Array(triples as FlatArray);
  const flat = new Float64Array(3 * triples.length);
  for (let i = 0; i < triples.length; i++) {
    for (let axis = 0; axis < 3; axis++) flat[3 * i + axis] = (triples[i] as Vector)[axis];
  }
  return flat;
}

export function pointAt(points: ArrayLike<number>, index: number): Point {
  return [points[3 * index], points[3 * index + 1], points[3 * index + 2]];
}

export function extentOf(points: Float64Array): Extent {
  const middle: Point = [0, 0, 0];
  let halfSize = 0;
  let farthest = 0;
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = axis; i < points.length; i += 3) {
      low = Math.min(low, points[i]);
      high = Math.max(high, points[i]);
    }
    middle[axis] = (low + high) / 2;
    halfSize = Math.max(halfSize, (high - low) / 2);
    farthest = Math.max(farthest, high, -low);
  }
  return { middle, halfSize, error: F32_ERROR * Math.min(farthest, FARTHEST_IN_F32 * halfSize) };
}

/** Moves the points so that `origin` comes to 0. */
export function recenter(points: Float64Array, origin: Vector): void {
  for (let i = 0; i < points.length; i++) points[i] -= origin[i % 3];
}
