import {
  plus as add,
  cross,
  rotated as rotate,
  minus as subtract,
  type BodyDefinition,
  type Point,
  type Vector,
} from "@saddle/core";
import { traceShape, type Pose } from "@saddle/render";
import { vec2 } from "gl-matrix";
import { memoized } from "./memo.js";

/** A rectangle of the world. */
export interface Bounds {
  readonly min: Vector;
  readonly max: Vector;
}

export const WORLD_FRAME: Pose = { x: 0, y: 0, angle: 0 };

export { add, rotate, subtract };
export const multiply = (a: Vector, b: Vector): Point => [a[0] * b[0], a[1] * b[1]];
export const lerp = (a: Vector, b: Vector, share: number): Point => vec2.lerp([0, 0], a, b, share) as Point;
export const distance = vec2.distance;
export const heading = (from: Vector, to: Vector): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** The same direction, from −π to π. */
export const wrapped = (angle: number): number => Math.atan2(Math.sin(angle), Math.cos(angle));

/** Without the rounding noise that would make 0.3 read 0.30000000000000004 in a saved file. */
export const tidy = (value: number): number => Number(value.toFixed(10)) + 0;
export const tidyPoint = (point: Vector): Point => [tidy(point[0]), tidy(point[1])];
export const roundTo = (value: number, step: number): number => tidy(Math.round(value / step) * step);

export function poseOf(body: BodyDefinition): Pose {
  return { x: body.position?.[0] ?? 0, y: body.position?.[1] ?? 0, angle: body.angle ?? 0 };
}

export const toWorld = (pose: Pose, local: Vector): Point => add([pose.x, pose.y], rotate(local, pose.angle));
export const toLocal = (pose: Pose, world: Vector): Point => rotate(subtract(world, [pose.x, pose.y]), -pose.angle);

export function boundsOf(points: Iterable<Vector>): Bounds {
  const min: Point = [Infinity, Infinity];
  const max: Point = [-Infinity, -Infinity];
  for (const point of points) {
    vec2.min(min, min, point);
    vec2.max(max, max, point);
  }
  return { min, max };
}

export const centerOf = ({ min, max }: Bounds): Point => lerp(min, max, 0.5);
export const cornersOf = ({ min, max }: Bounds): Vector[] => [min, [max[0], min[1]], max, [min[0], max[1]]];

export function contains({ min, max }: Bounds, point: Vector, margin: number = 0): boolean {
  return [0, 1].every((axis) => point[axis] >= min[axis] - margin && point[axis] <= max[axis] + margin);
}

export function overlaps(a: Bounds, b: Bounds, margin: number = 0): boolean {
  return [0, 1].every((axis) => a.min[axis] <= b.max[axis] + margin && b.min[axis] <= a.max[axis] + margin);
}

/** The points of a body's outlines in world coordinates, or its origin if it has no shapes. */
export function pointsOf(body: BodyDefinition): Point[] {
  const pose = poseOf(body);
  const local = (body.shapes ?? []).flatMap((shape) => traceShape(shape).points);
  return local.length > 0 ? local.map((point) => toWorld(pose, point)) : [[pose.x, pose.y]];
}

export const boundsOfBody = memoized((body: BodyDefinition) => boundsOf(pointsOf(body)));

export function boundsOfBodies(bodies: readonly BodyDefinition[]): Bounds {
  return boundsOf(bodies.map(boundsOfBody).flatMap(({ min, max }) => [min, max]));
}

/** How far along a segment a point is, from 0 at its start to 1 at its end, and beyond. */
export function shareAlong(point: Vector, from: Vector, to: Vector): number {
  const edge = subtract(to, from);
  return vec2.dot(subtract(point, from), edge) / (vec2.squaredLength(edge) || 1);
}

export function nearestOnSegment(point: Vector, from: Vector, to: Vector): Point {
  return lerp(from, to, Math.min(1, Math.max(0, shareAlong(point, from, to))));
}

export function distanceToSegment(point: Vector, from: Vector, to: Vector): number {
  return distance(point, nearestOnSegment(point, from, to));
}

/** The edges of a path, each as its two ends. */
export function edgesOf<Corner>(points: readonly Corner[], closed: boolean): [Corner, Corner][] {
  const starts = closed ? points : points.slice(0, -1);
  return starts.map((point, index) => [point, points[(index + 1) % points.length]]);
}

export function isInside(point: Vector, polygon: readonly Vector[]): boolean {
  const crossed = edgesOf(polygon, true).filter(
    ([a, b]) => a[1] > point[1] !== b[1] > point[1] && point[0] < lerp(a, b, (point[1] - a[1]) / (b[1] - a[1]))[0],
  );
  return crossed.length % 2 === 1;
}

/** An outline, and the holes in it. */
export interface Region {
  readonly points: readonly Vector[];
  readonly holes: readonly (readonly Vector[])[];
}

export const ringsOf = ({ points, holes }: Region): (readonly Vector[])[] => [points, ...holes];

export const isInRegion = (point: Vector, { points, holes }: Region): boolean =>
  isInside(point, points) && !holes.some((hole) => isInside(point, hole));

/** Positive for a polygon that runs counter-clockwise. */
export const signedAreaOf = (polygon: readonly Vector[]): number =>
  edgesOf(polygon, true).reduce((sum, [a, b]) => sum + cross(a, b), 0) / 2;
export const areaOf = (polygon: readonly Vector[]): number => Math.abs(signedAreaOf(polygon));

export const areaOfRegion = ({ points, holes }: Region): number =>
  holes.reduce((left, hole) => left - areaOf(hole), areaOf(points));

export const areaOfBody = memoized((body: BodyDefinition) =>
  (body.shapes ?? []).map(traceShape).reduce((sum, traced) => sum + (traced.solid ? areaOfRegion(traced) : 0), 0),
);

/** Where two segments cross, other than at an end. */
export function crossing([a, b]: [Vector, Vector], [c, d]: [Vector, Vector]): Point | undefined {
  const [first, second, offset] = [subtract(b, a), subtract(d, c), subtract(c, a)];
  const [share, otherShare] = [second, first].map((edge) => cross(offset, edge) / cross(first, second));
  return share > 0 && share < 1 && otherShare > 0 && otherShare < 1 ? lerp(a, b, share) : undefined;
}

/** The largest loop of an outline that crosses itself, as one drawn by hand does where it closes. */
export function untangle(polygon: readonly Vector[]): readonly Vector[] {
  const edges = edgesOf(polygon, true);
  for (let first = 0; first < edges.length; first++) {
    for (let second = first + 2; second < edges.length - (first === 0 ? 1 : 0); second++) {
      const point = crossing(edges[first], edges[second]);
      if (!point) continue;
      const inner = [point, ...polygon.slice(first + 1, second + 1)];
      const outer = [...polygon.slice(0, first + 1), point, ...polygon.slice(second + 1)];
      return untangle(areaOf(inner) > areaOf(outer) ? inner : outer);
    }
  }
  return polygon;
}
