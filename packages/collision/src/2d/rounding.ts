// The border of a polygon that is grown by a radius. Each edge moves out, and each convex corner becomes an arc. In a
// concave polygon these run into one another, so they are cut where they cross, and only what is outside is kept.
import { type Point, type Vector, angleOf, cross, minus, normalized, plus, rotated } from "@saddle/core";
import { vec2 } from "gl-matrix";

/** A stretch of the border: straight, or else a counter-clockwise arc, of at most half a turn, about `center`. */
export interface Stretch {
  from: Point;
  to: Point;
  center?: Vector;
}

/** Of the radius. A stretch is buried if it is nearer to the polygon by this much, which is far above rounding error. */
const BURIED = 1e-9;

export function angleBetween(a: Vector, b: Vector): number {
  return Math.abs(angleOf(vec2.dot(a, b), cross(a, b)));
}

/** Of a counter-clockwise polygon. The stretches come in no order. */
export function roundedBorder(ring: readonly Vector[], radius: number): Stretch[] {
  const edges = ring.map((from, i) => ({ from, to: ring[(i + 1) % ring.length] }) as Stretch);
  const normals = edges.map(({ from, to }) => normalized([to[1] - from[1], from[0] - to[0]]));
  const stretches = edges.flatMap(({ from, to }, i): Stretch[] => {
    const [normal, next] = [normals[i], normals[(i + 1) % ring.length]];
    const side = { from: plus(from, normal, radius), to: plus(to, normal, radius) };
    const isConcave = cross(normal, next) < 0;
    return isConcave ? [side] : [side, { from: side.to, to: plus(to, next, radius), center: to }];
  });
  if (stretches.length === 2 * ring.length) return stretches;

  // An arc of less than half a turn stays within a radius of its ends.
  const [nearStretches, nearEdges] = [finderOf(stretches, 2 * radius), finderOf(edges, 2 * radius)];
  return stretches.flatMap((stretch) => {
    const crossings = nearStretches(stretch).flatMap((other) => crossingsOf(stretch, other, radius));
    const buriers = nearEdges(stretch);
    return cut(stretch, crossings).filter((part) => {
      const middle = pointAlong(part, 0.5, radius);
      return buriers.every((edge) => distanceTo(edge, middle) > radius * (1 - BURIED));
    });
  });
}

/** Gives the stretches whose ends span a box that is within `reach` of another's. */
function finderOf(all: readonly Stretch[], reach: number): (stretch: Stretch) => Stretch[] {
  const isNear = (a: Stretch, b: Stretch, axis: number): boolean =>
    Math.min(a.from[axis], a.to[axis]) - reach <= Math.max(b.from[axis], b.to[axis]) &&
    Math.min(b.from[axis], b.to[axis]) - reach <= Math.max(a.from[axis], a.to[axis]);
  return (stretch) =>
    all.filter((other) => other !== stretch && isNear(stretch, other, 0) && isNear(stretch, other, 1));
}

/** Where the foot of a point is on a line: 0 at `from`, 1 at `to`. */
function shareAlong({ from, to }: Stretch, point: Vector): number {
  return vec2.dot(minus(point, from), minus(to, from)) / vec2.squaredDistance(from, to);
}

function distanceTo(edge: Stretch, point: Vector): number {
  return vec2.distance(point, pointAlong(edge, Math.min(1, Math.max(0, shareAlong(edge, point))), 0));
}

function pointAlong({ from, to, center }: Stretch, share: number, radius: number): Point {
  if (!center) return plus(from, minus(to, from), share);
  const start = minus(from, center);
  return plus(center, normalized(rotated(start, share * angleBetween(start, minus(to, center)))), radius);
}

/** Of the whole lines or circles: a cut too many does no harm. */
function crossingsOf(a: Stretch, b: Stretch, radius: number): Point[] {
  const line = a.center ? b : a;
  const center = a.center ?? b.center;
  if (!center) {
    const way = minus(b.to, b.from);
    return [pointAlong(a, cross(minus(b.from, a.from), way) / cross(minus(a.to, a.from), way), 0)];
  }
  // A circle meets another where it meets their bisector.
  const foot = line.center
    ? plus(center, minus(line.center, center), 0.5)
    : pointAlong(line, shareAlong(line, center), 0);
  const way = normalized(line.center ? [center[1] - foot[1], foot[0] - center[0]] : minus(line.to, line.from));
  const half = Math.sqrt(radius * radius - vec2.squaredDistance(foot, center));
  return [plus(foot, way, half), plus(foot, way, -half)];
}

/** Points that are beyond the ends are left out, as are those, not finite, of lines and circles that never meet. */
function cut(stretch: Stretch, points: readonly Point[]): Stretch[] {
  const { from, to, center } = stretch;
  // An arc lies to the right of its chord, and runs the same way.
  const isOn = (point: Point): boolean => !center || cross(minus(to, from), minus(point, from)) < 0;
  const places = points
    .filter(isOn)
    .map((point) => ({ point, share: shareAlong(stretch, point) }))
    .filter(({ share }) => share > 0 && share < 1)
    .sort((a, b) => a.share - b.share);
  const ends = [from, ...places.map(({ point }) => point), to];
  return ends.slice(1).map((end, i) => ({ from: ends[i], to: end, center }));
}
