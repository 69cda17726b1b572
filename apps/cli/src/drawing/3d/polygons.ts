// Convex polygons in the plane of a picture. Their corners run counter-clockwise.
import type { Vector } from "@saddle/core";

export type Polygon = readonly Vector[];

/** a x + b y + c: the depth of a flat face, or the half-plane in which it is positive. */
export type Linear = readonly [a: number, b: number, c: number];

export const valueAt = (linear: Linear, point: Vector): number =>
  linear[0] * point[0] + linear[1] * point[1] + linear[2];

export const between = (from: Vector, to: Vector, share: number): Vector => [
  from[0] + share * (to[0] - from[0]),
  from[1] + share * (to[1] - from[1]),
];

/** What lies to the left of a line. */
const leftOf = ([x0, y0]: Vector, [x1, y1]: Vector): Linear => [y0 - y1, x1 - x0, x0 * y1 - x1 * y0];

/** The half-planes that a polygon is the common part of. */
export function sidesOf(polygon: Polygon): Linear[] {
  return polygon.map((corner, i) => leftOf(corner, polygon[(i + 1) % polygon.length]));
}

/** Negative if its corners run clockwise. */
export function areaOf(polygon: Polygon): number {
  let twice = 0;
  for (let i = 2; i < polygon.length; i++) {
    const [first, a, b] = [polygon[0], polygon[i - 1], polygon[i]];
    twice += (a[0] - first[0]) * (b[1] - first[1]) - (a[1] - first[1]) * (b[0] - first[0]);
  }
  return twice / 2;
}

/** Square pixels. Less cannot be seen, and is what rounding leaves between faces that meet. */
export const LEAST_AREA = 1e-3;

/** The part in a half-plane. It is the polygon itself if nothing is cut off. */
function clip(polygon: Polygon, side: Linear): Polygon {
  const values = polygon.map((corner) => valueAt(side, corner));
  if (values.every((value) => value >= 0)) return polygon;
  const part: Vector[] = [];
  polygon.forEach((corner, i) => {
    const next = (i + 1) % polygon.length;
    if (values[i] >= 0) part.push(corner);
    if (values[i] * values[next] < 0) part.push(between(corner, polygon[next], values[i] / (values[i] - values[next])));
  });
  return part;
}

export const intersect = (polygon: Polygon, sides: readonly Linear[]): Polygon => sides.reduce(clip, polygon);

/** What lies outside a convex region, in convex pieces. That is the polygon itself if the two do not overlap. */
export function subtract(polygon: Polygon, sides: readonly Linear[]): Polygon[] {
  if (areaOf(intersect(polygon, sides)) < LEAST_AREA / 2) return [polygon];
  let rest = polygon;
  return sides.flatMap((side) => {
    const outside = clip(rest, [-side[0], -side[1], -side[2]]);
    rest = clip(rest, side);
    return areaOf(outside) < LEAST_AREA ? [] : [outside];
  });
}

/** The shares of the way along a line between which it is in a convex region. It misses if the first is not the less. */
export function spanWithin(from: Vector, to: Vector, sides: readonly Linear[]): [number, number] {
  let [enters, leaves] = [0, 1];
  for (const side of sides) {
    const [first, last] = [valueAt(side, from), valueAt(side, to)];
    if (first < 0 && last < 0) return [1, 0];
    if (first < 0) enters = Math.max(enters, first / (first - last));
    if (last < 0) leaves = Math.min(leaves, first / (first - last));
  }
  return [enters, leaves];
}

/** The least convex polygon that holds the first two coordinates of some points, by Andrew's monotone chain. */
export function hullOf(points: readonly ArrayLike<number>[]): Polygon {
  const sorted = points.map((point): Vector => [point[0], point[1]]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [sorted, sorted.toReversed()].flatMap((half) => {
    const chain: Vector[] = [];
    for (const point of half) {
      while (chain.length > 1 && areaOf([...chain.slice(-2), point]) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}
