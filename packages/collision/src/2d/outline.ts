import { type Point, SaddleError, type Vector, describeValue } from "@saddle/core";
import { vec2 } from "gl-matrix";

/** Of an outline's size. Vertices nearer than this are one, and a corner that is no sharper is straight: f32 could not tell. */
const COINCIDENT = 1e-7;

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

/** A polygon's corners, counter-clockwise. Throws if it has no area or crosses itself. */
export function cleanPolygon(vertices: readonly Vector[], path: string): Vector[] {
  const size = sizeOf(vertices);
  const ring = withoutCollinear(withoutDuplicates(vertices, true, COINCIDENT * size));
  const crossing = ring.length > 3 ? findSelfIntersection(ring) : undefined;
  const area = ring.reduce(
    (sum: number, corner, i) => sum + orientation(ring[0], corner, ring[(i + 1) % ring.length]) / 2,
    0,
  );
  const isFlat = ring.every(
    (corner, i) => Math.abs(orientation(ring[0], corner, ring[(i + 1) % ring.length])) <= COINCIDENT * size * size,
  );
  if (isFlat) throw new SaddleError("invalid-value", `the polygon ${describeValue(vertices)} has no area`, path);
  if (crossing) {
    const [first, second] = crossing.map(
      (i) => `${describeValue(ring[i])} to ${describeValue(ring[(i + 1) % ring.length])}`,
    );
    throw new SaddleError(
      "invalid-value",
      `the polygon crosses itself: the edge ${first} meets the edge ${second}`,
      path,
    );
  }
  return area > 0 ? ring : ring.reverse();
}

/** Two edges that meet, though they are not neighbours. Edges are swept along x, so that few pairs are tested. */
function findSelfIntersection(ring: readonly Vector[]): Point | undefined {
  const count = ring.length;
  const end = (i: number): Vector => ring[(i + 1) % count];
  const left = (i: number): number => Math.min(ring[i][0], end(i)[0]);
  const order = ring.map((_, i) => i).sort((i, j) => left(i) - left(j));
  for (const [place, i] of order.entries()) {
    const right = Math.max(ring[i][0], end(i)[0]);
    for (let later = place + 1; later < count && left(order[later]) <= right; later++) {
      const j = order[later];
      if ((i + 1) % count !== j && (j + 1) % count !== i && edgesIntersect(ring[i], end(i), ring[j], end(j)))
        return [i, j];
    }
  }
  return undefined;
}

/** For edges whose ranges in x overlap. */
function edgesIntersect(a: Vector, b: Vector, c: Vector, d: Vector): boolean {
  if (Math.min(a[1], b[1]) > Math.max(c[1], d[1]) || Math.min(c[1], d[1]) > Math.max(a[1], b[1])) return false;
  return orientation(a, b, c) * orientation(a, b, d) <= 0 && orientation(c, d, a) * orientation(c, d, b) <= 0;
}
