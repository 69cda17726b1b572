import type { Vector } from "@saddle/core";
import earcut from "earcut";
import { orientation, withoutCollinear } from "./outline.js";

/**
 * Splits a simple, counter-clockwise polygon into convex ones (Hertel and Mehlhorn): it is cut into triangles, and then
 * every cut that convexity can spare is taken out again. That leaves at most four times the fewest possible.
 */
export function decomposeConvex(ring: readonly Vector[]): (readonly Vector[])[] {
  const count = ring.length;
  if (ring.every((corner, i) => orientation(ring[(i + count - 1) % count], corner, ring[(i + 1) % count]) > 0))
    return [ring];

  const edges = triangulate(ring);
  for (const edge of edges.values()) {
    const twin = edges.get(edge.next.from * count + edge.from);
    if (!twin || !staysConvex(ring, edge, twin) || !staysConvex(ring, twin, edge)) continue;
    edges.delete(edge.from * count + twin.from);
    edges.delete(twin.from * count + edge.from);
    join(edge.previous, twin.next);
    join(twin.previous, edge.next);
  }
  return loopsOf(new Set(edges.values()))
    .map((loop) => withoutCollinear(loop.map((index) => ring[index])))
    .filter((part) => part.length >= 3);
}

/** A directed edge of one part, in a ring with the part's others. */
interface HalfEdge {
  from: number;
  previous: HalfEdge;
  next: HalfEdge;
}

function join(first: HalfEdge, second: HalfEdge): void {
  first.next = second;
  second.previous = first;
}

/** The triangles' edges, by from × count + to. */
function triangulate(ring: readonly Vector[]): Map<number, HalfEdge> {
  const indices = earcut(ring.flatMap((vertex) => [vertex[0] - ring[0][0], vertex[1] - ring[0][1]]));
  const edges = new Map<number, HalfEdge>();
  for (let first = 0; first < indices.length; first += 3) {
    const [a, b, c] = indices.slice(first, first + 3);
    const turn = orientation(ring[a], ring[b], ring[c]);
    if (turn === 0) continue;
    const sides = (turn > 0 ? [a, b, c] : [a, c, b]).map((from) => ({ from }) as HalfEdge);
    sides.forEach((side, i) => join(side, sides[(i + 1) % 3]));
    for (const side of sides) edges.set(side.from * ring.length + side.next.from, side);
  }
  return edges;
}

/** Whether the corner at which `edge` starts is still convex once it and its twin are gone. */
function staysConvex(ring: readonly Vector[], edge: HalfEdge, twin: HalfEdge): boolean {
  return orientation(ring[edge.previous.from], ring[edge.from], ring[twin.next.next.from]) >= 0;
}

function loopsOf(edges: Set<HalfEdge>): number[][] {
  const loops: number[][] = [];
  for (const start of edges) {
    const loop: number[] = [];
    for (let edge = start; edges.delete(edge); edge = edge.next) loop.push(edge.from);
    loops.push(loop);
  }
  return loops;
}
