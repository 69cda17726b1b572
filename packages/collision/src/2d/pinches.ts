import { type Vector, angleOf, cross, distanceToEdge, minus } from "@saddle/core";
import { vec2 } from "gl-matrix";
import { type Line, type Ring, withoutCollinear } from "./outline.js";

/**
 * Joins edges into rings that each go round one empty region, however they were joined when they were drawn. Edges are
 * split at each pinch, those that lie back to back cancel, and at a pinch a ring takes the sharpest turn to the right.
 * If two edges would then go on by the same one, the rings cross there.
 */
export function untangle(
  edges: readonly Line[],
  pinches: readonly Vector[],
  gap: number,
  onCrossing: (point: Vector) => never,
): Ring[] {
  const leaving = new Map<Vector, Line[]>();
  const waysFrom = (point: Vector): Line[] => leaving.get(point) ?? [];
  for (const edge of edges) {
    const stops = [edge.from, ...pinches.filter((pinch) => distanceToEdge(pinch, edge.from, edge.to) <= gap), edge.to]
      .sort((a, b) => vec2.distance(edge.from, a) - vec2.distance(edge.from, b))
      .map((stop) => pinches.find((pinch) => vec2.distance(pinch, stop) <= gap) ?? stop);
    stops.slice(1).forEach((to, i) => {
      const from = stops[i];
      const back = waysFrom(to).findIndex((way) => way.to === from);
      if (back >= 0) waysFrom(to).splice(back, 1);
      else if (from !== to) leaving.set(from, [...waysFrom(from), { from, to }]);
    });
  }

  const unused = new Set([...leaving.values()].flat());
  const rings: Ring[] = [];
  for (const first of unused) {
    const ring: Vector[] = [];
    let edge = first;
    do {
      const { from, to } = edge;
      if (!unused.delete(edge)) onCrossing(from);
      ring.push(from);
      const turnOf = (way: Line): number =>
        angleOf(vec2.dot(minus(to, from), minus(way.to, to)), cross(minus(to, from), minus(way.to, to)));
      [edge] = waysFrom(to).sort((a, b) => turnOf(a) - turnOf(b));
    } while (edge !== first);
    rings.push(withoutCollinear(ring));
  }
  return rings;
}
