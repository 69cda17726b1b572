import { type Vector, minus } from "@saddle/core";
import { vec2 } from "gl-matrix";

/** Of an outline's size. Vertices nearer than this are one, and a corner that is no sharper is straight: f32 could not tell. */
export const COINCIDENT = 1e-7;

/** A closed outline, with the solid to its left: a hole's is clockwise. */
export type Ring = readonly Vector[];

export interface Line {
  from: Vector;
  to: Vector;
}

export interface Edge extends Line {
  /** Where the next edge ends. */
  after: Vector;
}

export function edgesOf(ring: Ring): Edge[] {
  return ring.map((from, i) => ({ from, to: ring[(i + 1) % ring.length], after: ring[(i + 2) % ring.length] }));
}

/** Where the foot of a point is on a line: 0 at `from`, 1 at `to`. */
export function fractionAlong({ from, to }: Line, point: Vector): number {
  return vec2.dot(minus(point, from), minus(to, from)) / vec2.squaredDistance(from, to);
}

export function sizeOf(vertices: readonly Vector[]): number {
  return vertices.reduce((size: number, vertex: Vector) => Math.max(size, vec2.distance(vertex, vertices[0])), 0);
}

/** Positive for a left turn. */
export function orientation(before: Vector, corner: Vector, after: Vector): number {
  return (corner[0] - before[0]) * (after[1] - corner[1]) - (corner[1] - before[1]) * (after[0] - corner[0]);
}

/** Without vertices that repeat the one before, nor, in a loop, a last that repeats the first. */
export function withoutDuplicates(vertices: readonly Vector[], isLoop: boolean, gap: number): Vector[] {
  const kept: Vector[] = [];
  for (const vertex of vertices)
    if (kept.length === 0 || vec2.distance(vertex, kept[kept.length - 1]) > gap) kept.push(vertex);
  if (isLoop && kept.length > 1 && vec2.distance(kept[0], kept[kept.length - 1]) <= gap) kept.pop();
  return kept;
}

/** Without vertices at which the outline goes straight on. */
export function withoutCollinear(ring: readonly Vector[]): Vector[] {
  const kept: Vector[] = [];
  ring.forEach((corner, i) => {
    const before = kept.at(-1) ?? ring[ring.length - 1];
    const after = ring[i + 1] ?? kept[0] ?? ring[0];
    const onward = (corner[0] - before[0]) * (after[0] - corner[0]) + (corner[1] - before[1]) * (after[1] - corner[1]);
    if (Math.abs(orientation(before, corner, after)) > COINCIDENT * onward) kept.push(corner);
  });
  return kept;
}
