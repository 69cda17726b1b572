import { type Point, type Vector, cross, distanceToEdge, minus, plus } from "@saddle/core";
import { vec2 } from "gl-matrix";

/** A closed outline, with the solid to its left: a hole's is clockwise. */
export type Ring = readonly Vector[];

/** One island of solid: its outline, and then its holes. */
export type Region = readonly Ring[];

export interface Box {
  min: Point;
  max: Point;
}

export function forEachEdge(rings: readonly Ring[], visit: (from: Vector, to: Vector) => void): void {
  for (const ring of rings) ring.forEach((from, i) => visit(from, ring[(i + 1) % ring.length]));
}

export function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

/** The first of the items with the least cost. */
export function least<Item>(items: readonly Item[], costOf: (item: Item) => number): Item {
  const costs = items.map(costOf);
  return items[costs.reduce((best, cost, i) => (cost < costs[best] ? i : best), 0)];
}

/** Negative for a hole. */
export function areaOf(rings: readonly Ring[]): number {
  let twice = 0;
  forEachEdge(rings, (from, to) => (twice += cross(minus(from, rings[0][0]), minus(to, rings[0][0]))));
  return twice / 2;
}

/** Twice the area over the perimeter: the width of a strip, and the radius of a disc. */
export function thicknessOf(rings: readonly Ring[]): number {
  let perimeter = 0;
  forEachEdge(rings, (from, to) => (perimeter += vec2.distance(from, to)));
  return (2 * Math.abs(areaOf(rings))) / perimeter;
}

export function boxOf(rings: readonly Ring[], margin: number = 0): Box {
  const box: Box = { min: [Infinity, Infinity], max: [-Infinity, -Infinity] };
  for (const ring of rings) {
    for (const vertex of ring) {
      vec2.min(box.min, box.min, vertex);
      vec2.max(box.max, box.max, vertex);
    }
  }
  return { min: minus(box.min, [margin, margin]), max: plus(box.max, [margin, margin]) };
}

export function boxesOverlap(a: Box, b: Box): boolean {
  return a.min[0] <= b.max[0] && b.min[0] <= a.max[0] && a.min[1] <= b.max[1] && b.min[1] <= a.max[1];
}

export function contains(rings: readonly Ring[], point: Vector): boolean {
  let isInside = false;
  forEachEdge(rings, (from, to) => {
    const rise = Number(to[1] > point[1]) - Number(from[1] > point[1]);
    if (rise !== 0 && rise * cross(minus(to, from), minus(point, from)) > 0) isInside = !isInside;
  });
  return isInside;
}

/** Gives each hole to the smallest outline that is round it. */
export function nest(rings: readonly Ring[]): Region[] {
  const regions = rings.filter((ring) => areaOf([ring]) > 0).map((ring) => [ring]);
  for (const hole of rings.filter((ring) => areaOf([ring]) < 0)) {
    // A hole may touch its outline anywhere, but not everywhere.
    const middles = hole.map((from, i) => plus(from, minus(hole[(i + 1) % hole.length], from), 0.5));
    const around = regions.filter(([outline]) => {
      const isLarger = areaOf([outline]) > -areaOf([hole]);
      return isLarger && (regions.length === 1 || middles.some((middle) => contains([outline], middle)));
    });
    least(around, ([outline]) => areaOf([outline]))?.push(hole);
  }
  return regions;
}

/** 0 for a point inside. */
export function distanceTo(region: Region, point: Vector): number {
  if (contains(region, point)) return 0;
  let nearest = Infinity;
  forEachEdge(region, (from, to) => (nearest = Math.min(nearest, distanceToEdge(point, from, to))));
  return nearest;
}

function straddles(a: Vector, b: Vector, from: Vector, to: Vector): boolean {
  return cross(minus(to, from), minus(a, from)) * cross(minus(to, from), minus(b, from)) < 0;
}

/** Whether one edge is beyond another by more than `gap`, along an axis. */
function isBeyond(p: Vector, q: Vector, r: Vector, s: Vector, axis: number, gap: number): boolean {
  return (
    Math.min(p[axis], q[axis]) - Math.max(r[axis], s[axis]) > gap ||
    Math.min(r[axis], s[axis]) - Math.max(p[axis], q[axis]) > gap
  );
}

/** 0 if they overlap, and `limit` if they are farther apart than that. */
export function gapBetween(a: Region, b: Region, limit: number = Infinity): number {
  let gap = contains(a, b[0][0]) || contains(b, a[0][0]) ? 0 : limit;
  forEachEdge(a, (p, q) => {
    if (gap === 0) return;
    forEachEdge(b, (r, s) => {
      if (isBeyond(p, q, r, s, 0, gap) || isBeyond(p, q, r, s, 1, gap)) return;
      const crosses = straddles(p, q, r, s) && straddles(r, s, p, q);
      gap = crosses ? 0 : Math.min(gap, distanceToEdge(p, r, s), distanceToEdge(r, p, q));
    });
  });
  return gap;
}

/** A body's regions are each tested against every other. */
const boxes = new WeakMap<Region, Box>();

function cachedBoxOf(region: Region): Box {
  let box = boxes.get(region);
  if (!box) boxes.set(region, (box = boxOf(region)));
  return box;
}

export function touches(a: Region, b: Region, gap: number): boolean {
  const [p, q] = [cachedBoxOf(a), cachedBoxOf(b)];
  const isFar = isBeyond(p.min, p.max, q.min, q.max, 0, gap) || isBeyond(p.min, p.max, q.min, q.max, 1, gap);
  return !isFar && gapBetween(a, b, gap) < gap;
}
