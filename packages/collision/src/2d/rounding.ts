// The boundary of a polygon that is offset by a radius. Each edge moves out, and each convex corner becomes an arc. In
// a concave polygon these run into one another, so they are split where they cross, and only what is outside is kept.
import {
  type Point,
  type Vector,
  angleOf,
  cross,
  distanceToEdge,
  minus,
  normalOf,
  normalized,
  plus,
  rotated,
} from "@saddle/core";
import { vec2 } from "gl-matrix";
import { type Line, type Ring, edgesOf, fractionAlong } from "./outline.js";

/** A part of the boundary: straight, or else a counter-clockwise arc, of at most half a turn, about `center`. */
export interface Curve extends Line {
  center?: Vector;
}

/** Of the radius. A curve is interior if it is nearer to the polygon by this much, which is far above rounding error. */
const INTERIOR_TOLERANCE = 1e-9;

export function angleBetween(a: Vector, b: Vector): number {
  return Math.abs(angleOf(vec2.dot(a, b), cross(a, b)));
}

/** The curves come in no order. */
export function offsetBoundary(rings: readonly Ring[], radius: number): Curve[] {
  const edges = rings.flatMap(edgesOf);
  const curves = edges.flatMap(({ from, to, after }): Curve[] => {
    const [normal, next] = [normalOf(from, to), normalOf(to, after)];
    const side = { from: plus(from, normal, radius), to: plus(to, normal, radius) };
    const isConcave = cross(normal, next) < 0;
    return isConcave ? [side] : [side, { from: side.to, to: plus(to, next, radius), center: to }];
  });
  if (curves.length === 2 * edges.length) return curves;

  // An arc of less than half a turn stays within a radius of its ends.
  const [nearCurves, nearEdges] = [finderOf(curves, 2 * radius), finderOf(edges, 2 * radius)];
  return curves.flatMap((curve) => {
    const intersections = nearCurves(curve).flatMap((other) => intersectionsOf(curve, other, radius));
    const edgesInReach = nearEdges(curve);
    return split(curve, intersections).filter((part) => {
      const middle = pointAlong(part, 0.5, radius);
      return edgesInReach.every(({ from, to }) => distanceToEdge(middle, from, to) > radius * (1 - INTERIOR_TOLERANCE));
    });
  });
}

/** Gives the curves whose ends span a box that is within `reach` of another's. */
function finderOf(all: readonly Curve[], reach: number): (curve: Curve) => Curve[] {
  const isNear = (a: Curve, b: Curve, axis: number): boolean =>
    Math.min(a.from[axis], a.to[axis]) - reach <= Math.max(b.from[axis], b.to[axis]) &&
    Math.min(b.from[axis], b.to[axis]) - reach <= Math.max(a.from[axis], a.to[axis]);
  return (curve) => all.filter((other) => other !== curve && isNear(curve, other, 0) && isNear(curve, other, 1));
}

function pointAlong({ from, to, center }: Curve, fraction: number, radius: number): Point {
  if (!center) return plus(from, minus(to, from), fraction);
  const start = minus(from, center);
  return plus(center, normalized(rotated(start, fraction * angleBetween(start, minus(to, center)))), radius);
}

/** Of the whole lines or circles: a cut too many does no harm. */
function intersectionsOf(a: Curve, b: Curve, radius: number): Point[] {
  const line = a.center ? b : a;
  const center = a.center ?? b.center;
  if (!center) {
    const direction = minus(b.to, b.from);
    return [pointAlong(a, cross(minus(b.from, a.from), direction) / cross(minus(a.to, a.from), direction), 0)];
  }
  // A circle meets another where it meets their bisector.
  const foot = line.center
    ? plus(center, minus(line.center, center), 0.5)
    : pointAlong(line, fractionAlong(line, center), 0);
  const direction = normalized(line.center ? [center[1] - foot[1], foot[0] - center[0]] : minus(line.to, line.from));
  const half = Math.sqrt(radius * radius - vec2.squaredDistance(foot, center));
  return [plus(foot, direction, half), plus(foot, direction, -half)];
}

/** Points that are beyond the ends are left out, as are those, not finite, of lines and circles that never meet. */
function split(curve: Curve, points: readonly Point[]): Curve[] {
  const { from, to, center } = curve;
  // An arc lies to the right of its chord, and runs the same way.
  const isOn = (point: Point): boolean => !center || cross(minus(to, from), minus(point, from)) < 0;
  const places = points
    .filter(isOn)
    .map((point) => ({ point, fraction: fractionAlong(curve, point) }))
    .filter(({ fraction }) => fraction > 0 && fraction < 1)
    .sort((a, b) => a.fraction - b.fraction);
  const ends = [from, ...places.map(({ point }) => point), to];
  return ends.slice(1).map((end, i) => ({ from: ends[i], to: end, center }));
}
