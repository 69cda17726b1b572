// From a polygon as it was drawn to rings that can be cut up and weighed. Rings may touch, and may not cross.
import {
  type PolygonGeometry,
  SaddleError,
  type Vector,
  describeValue,
  distanceToEdge,
  normalOf,
  pathTo,
  plus,
} from "@saddle/core";
import { vec2 } from "gl-matrix";
import {
  COINCIDENT,
  type Line,
  type Ring,
  edgesOf,
  orientation,
  sizeOf,
  withoutCollinear,
  withoutDuplicates,
} from "./outline.js";
import { untangle } from "./pinches.js";

/** With those of its holes. */
export const MAX_POLYGON_VERTICES = 10_000;

export interface Polygon {
  /** The outline, and then the holes. */
  rings: Ring[];
  /** A distance that is less than any gap between the rings, and far above rounding error. 0 for a simple polygon. */
  nudge: number;
}

/** Throws if a ring has no area, if any cross, or if a hole is not in the solid. */
export function cleanPolygon({ vertices, holes = [] }: PolygonGeometry, path: string): Polygon {
  const refuse = (fault: string, ring: number = 0): never => {
    const [name, key] = ring ? ["hole", `holes[${ring - 1}]`] : ["polygon", "vertices"];
    throw new SaddleError("invalid-value", `the ${name} ${fault}`, pathTo(path, key));
  };
  let count = 0;
  const drawn = [vertices, ...holes].map((points, i) => {
    count += points.length;
    if (count > MAX_POLYGON_VERTICES) refuse(`makes ${count} vertices, of at most ${MAX_POLYGON_VERTICES}`, i);
    const size = sizeOf(points);
    const ring = withoutCollinear(withoutDuplicates(points, true, COINCIDENT * size));
    const fan = fanOf(ring);
    if (fan.every((area) => Math.abs(area) <= COINCIDENT * size * size))
      refuse(`${describeValue(points)} has no area`, i);
    return isOutline(fan) === i > 0 ? ring.reverse() : ring;
  });
  if (count === 3) return { rings: drawn, nudge: 0 };

  const gap = COINCIDENT * sizeOf(vertices);
  const refuseAt = (fault: string, ...points: Vector[]): never =>
    refuse(
      fault,
      drawn.findLastIndex((ring) => ring.some((vertex) => points.some((point) => vec2.distance(point, vertex) <= gap))),
    );

  const edges = holes.length > 0 ? drawn.flatMap(edgesOf) : edgesOf(drawn[0]);
  const pinches = findPinches(edges, gap, (a, b) =>
    refuseAt(
      `crosses itself or another outline: the edge ${describeLine(a)} meets the edge ${describeLine(b)}`,
      a.from,
      b.from,
    ),
  );
  if (holes.length === 0 && pinches.length === 0) return { rings: drawn, nudge: 0 };

  const nudge = gap / 8;
  const rings = untangle(edges, pinches, gap, (point) =>
    refuseAt(`crosses itself or another outline at ${describeValue(point)}`, point),
  );
  const outlines = rings.filter((ring) => isOutline(fanOf(ring)));
  const hollows = rings.filter((ring) => !outlines.includes(ring));
  for (const [from, to] of hollows) {
    const inside = plus(plus(from, plus(to, from, -1), 0.5), normalOf(from, to), nudge);
    if (windingNumber(edges, inside) !== 0) refuseAt(`is outside the solid at ${describeValue(from)}`, from, to);
  }
  if (outlines.length !== 1) refuse(`has ${outlines.length} separate parts, and needs one`);
  return { rings: [...outlines, ...hollows], nudge };
}

function describeLine({ from, to }: Line): string {
  return `${describeValue(from)} to ${describeValue(to)}`;
}

/** Twice the areas of the triangles from a ring's first corner to each edge. */
function fanOf(ring: Ring): number[] {
  return ring.map((corner, i) => orientation(ring[0], corner, ring[(i + 1) % ring.length]));
}

function isOutline(fan: readonly number[]): boolean {
  return fan.reduce((sum, area) => sum + area, 0) > 0;
}

/** The vertices that are within `gap` of an edge that is not their own. Edges are swept along x, so that few pairs are tested. */
function findPinches(edges: Line[], gap: number, onCrossing: (a: Line, b: Line) => void): Vector[] {
  const low = ({ from, to }: Line, axis: number): number => Math.min(from[axis], to[axis]) - gap;
  const high = ({ from, to }: Line, axis: number): number => Math.max(from[axis], to[axis]);
  const pinches = new Set<Vector>();
  edges.sort((a, b) => low(a, 0) - low(b, 0));
  edges.forEach((a, place) => {
    for (let later = place + 1; later < edges.length && low(edges[later], 0) <= high(a, 0); later++) {
      const b = edges[later];
      if (a.to === b.from || b.to === a.from || low(a, 1) > high(b, 1) || low(b, 1) > high(a, 1)) continue;
      if (!straddles(a, b, gap) || !straddles(b, a, gap)) continue;
      const ends = [...endsOn(b, a, gap), ...endsOn(a, b, gap)];
      if (ends.length === 0 && straddles(a, b, 0) && straddles(b, a, 0)) onCrossing(a, b);
      for (const end of ends) pinches.add(end);
    }
  });
  return [...pinches];
}

/** The ends of another edge that are within `gap` of this one. */
function endsOn({ from, to }: Line, other: Line, gap: number): Vector[] {
  return [other.from, other.to].filter((end) => distanceToEdge(end, from, to) <= gap);
}

/** Whether an edge comes within `gap` of the whole line through another. */
function straddles(edge: Line, { from, to }: Line, gap: number): boolean {
  const a = orientation(from, to, edge.from);
  const b = orientation(from, to, edge.to);
  return a * b <= 0 || Math.min(a * a, b * b) <= gap * gap * vec2.squaredDistance(from, to);
}

function windingNumber(edges: readonly Line[], point: Vector): number {
  let winding = 0;
  for (const { from, to } of edges) {
    const rise = Number(to[1] > point[1]) - Number(from[1] > point[1]);
    if (rise * orientation(from, to, point) > 0) winding += rise;
  }
  return winding;
}
