// Splits a region along a whole line. There is no grid here, so the two sides add up to the region, to rounding.
import { type Vector, cross, dot, minus, plus } from "@saddle/core";
import { type Region, type Ring, nest } from "./regions.js";

export interface Line {
  origin: Vector;
  /** Of unit length. */
  direction: Vector;
  /** A vertex that is nearer to the line than this is on it. */
  width: number;
}

export function reversed(line: Line): Line {
  return { ...line, direction: minus([0, 0], line.direction) };
}

/** Positive to the left. */
export function heightOver({ origin, direction, width }: Line, point: Vector): number {
  const height = cross(direction, minus(point, origin));
  return Math.abs(height) <= width ? 0 : height;
}

export function distanceAlong({ origin, direction }: Line, point: Vector): number {
  return dot(direction, minus(point, origin));
}

/** Where an edge meets the line. `lean` tells apart those that meet it at one point. */
interface Crossing {
  point: Vector;
  along: number;
  lean: number;
}

/** A stretch of a ring that comes over the line to the left, and goes back. */
interface Arch {
  entry: Crossing;
  vertices: Vector[];
  exit: Crossing;
}

function crossingOf(line: Line, left: Vector, other: Vector): Crossing {
  const [high, low] = [heightOver(line, left), heightOver(line, other)];
  // From the same end whichever side is kept, so that the two sides get the same bits.
  const [a, b, height] = (left[0] - other[0] || left[1] - other[1]) < 0 ? [left, other, high] : [other, left, -low];
  const point = low === 0 ? other : plus(a, minus(b, a), height / (high - low));
  const along = distanceAlong(line, point);
  return { point, along, lean: (distanceAlong(line, left) - along) / high };
}

function archesOf(ring: Ring, isLeft: readonly boolean[], line: Line): Arch[] {
  const count = ring.length;
  return ring.flatMap((before, start) => {
    const vertices: Vector[] = [];
    if (!isLeft[start]) for (let i = start + 1; isLeft[i % count]; i++) vertices.push(ring[i % count]);
    if (vertices.length === 0) return [];
    const after = ring[(start + vertices.length + 1) % count];
    return {
      entry: crossingOf(line, vertices[0], before),
      vertices,
      exit: crossingOf(line, vertices[vertices.length - 1], after),
    };
  });
}

/** The islands to the left of a line: the region itself if all of it is. */
export function leftOf(region: Region, line: Line): Region[] {
  const heights = region.map((ring) => ring.map((vertex) => heightOver(line, vertex)));
  if (heights[0].every((height) => height <= 0)) return [];
  if (heights[0].every((height) => height >= 0)) return [region];

  const rings: Ring[] = [];
  const arches = region.flatMap((ring, i) => {
    const isLeft = heights[i].map((height) => height > 0);
    if (!isLeft.includes(false)) rings.push(ring);
    return archesOf(ring, isLeft, line);
  });
  // Along the line the solid runs from an exit to an entry, so the two pair up in order.
  const inOrderOf = (end: "entry" | "exit"): Arch[] =>
    arches.toSorted((a, b) => a[end].along - b[end].along || a[end].lean - b[end].lean);
  const entries = inOrderOf("entry");
  const following = new Map(inOrderOf("exit").map((arch, i) => [arch, entries[i]]));
  for (const first of following.keys()) {
    const ring: Vector[] = [];
    for (let arch = first, next; (next = following.get(arch)); arch = next) {
      following.delete(arch);
      ring.push(arch.entry.point, ...arch.vertices, arch.exit.point);
    }
    rings.push(ring);
  }
  return nest(rings);
}
