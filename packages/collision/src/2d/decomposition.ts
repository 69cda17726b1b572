import { type Vector, normalOf, plus } from "@saddle/core";
import earcut from "earcut";
import { type Ring, edgesOf, orientation, withoutCollinear } from "./outline.js";

/**
 * Splits a polygon, its outline and then its holes, into convex ones (Hertel and Mehlhorn): it is cut into triangles, and then
 * every cut that convexity can spare is taken out again. That leaves at most four times the fewest possible.
 */
export function decomposeConvex(rings: readonly Ring[], nudge: number): Ring[] {
  const corners = rings.length > 1 ? rings.flat() : rings[0];
  const count = corners.length;
  if (
    rings.length === 1 &&
    corners.every((corner, i) => orientation(corners[(i + count - 1) % count], corner, corners[(i + 1) % count]) > 0)
  )
    return [corners];

  const edges = triangulate(corners, nudge ? grown(rings, nudge) : rings);
  for (const edge of edges.values()) {
    const twin = edges.get(edge.next.from * count + edge.from);
    if (!twin || !staysConvex(corners, edge, twin) || !staysConvex(corners, twin, edge)) continue;
    edges.delete(edge.from * count + twin.from);
    edges.delete(twin.from * count + edge.from);
    join(edge.previous, twin.next);
    join(twin.previous, edge.next);
  }
  return loopsOf(new Set(edges.values()))
    .map((loop) => withoutCollinear(loop.map((index) => corners[index])))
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

/**
 * Rings that touch, and vertices that are all but in line, confuse the triangulation. So it sees the solid grown a
 * little, and by another amount at each vertex.
 */
function grown(rings: readonly Ring[], nudge: number): Ring[] {
  let count = 0;
  return rings.map((ring) =>
    edgesOf([ring[ring.length - 1], ...ring.slice(0, -1)]).map(({ from, to, after }) =>
      plus(to, plus(normalOf(from, to), normalOf(to, after)), nudge * (1 + (Math.sqrt(count++) % 1))),
    ),
  );
}

/** The triangles' edges, by from × count + to. */
function triangulate(corners: readonly Vector[], rings: readonly Ring[]): Map<number, HalfEdge> {
  const coordinates: number[] = [];
  const ends = rings.map((ring) => {
    for (const vertex of ring) coordinates.push(vertex[0] - corners[0][0], vertex[1] - corners[0][1]);
    return coordinates.length / 2;
  });
  const indices = earcut(coordinates, ends.slice(0, -1));
  const edges = new Map<number, HalfEdge>();
  for (let first = 0; first < indices.length; first += 3) {
    const [a, b, c] = indices.slice(first, first + 3);
    if (orientation(corners[a], corners[b], corners[c]) <= 0) continue;
    const sides = [a, b, c].map((from) => ({ from }) as HalfEdge);
    sides.forEach((side, i) => join(side, sides[(i + 1) % 3]));
    for (const side of sides) edges.set(side.from * corners.length + side.next.from, side);
  }
  return edges;
}

/** Whether the corner at which `edge` starts is still convex once it and its twin are gone. */
function staysConvex(corners: readonly Vector[], edge: HalfEdge, twin: HalfEdge): boolean {
  return orientation(corners[edge.previous.from], corners[edge.from], corners[twin.next.next.from]) >= 0;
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
