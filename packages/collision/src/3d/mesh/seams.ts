// Artists' triangles often meet without sharing vertices: at a T-junction, or where a ramp stands on a floor. Such an
// edge looks open or sharp, and what slides over it would catch. So its neighbours are sought by their place.
import type { Point } from "@saddle/core/3d";
import { vec3 } from "gl-matrix";
import { CONCAVE, EdgeView } from "./bends.js";
import { EdgeTree } from "./edge-tree.js";
import { type Surface, nextEdge, read, triangleOf } from "./surface.js";

/** In errors of a coordinate. An edge this near to a triangle lies on it: 0.2 mm in a level 100 m across. */
const GAP = 16;

/** In gaps. Where neighbours meet at a slant, they leave stretches of about a gap between them. */
const SHORTEST_STRETCH = 4;

/** A bend of 20°. A blunter edge is part of a curved surface, and there are too many of those to search from. */
const SHARP = 0.06;

/** Of a bend. A neighbour that lowers it by less is the edge's own partner, or in one plane with that. */
const SAME_BEND = 1e-3;

/** The sine of the greatest angle between an edge and a triangle that it lies on. */
const PARALLEL = 0.1;

/** A part of an edge, in fractions of its length. */
export interface Stretch {
  start: number;
  end: number;
  bend: number;
}

/** Lowers the bends of edges that lie on other triangles. Returns those whose bend varies, as stretches from end to end. */
export function findSeams(surface: Surface, bends: Float32Array): Map<number, Stretch[]> {
  const gap = GAP * surface.error;
  const sharp: number[] = [];
  for (let edge = 0; edge < bends.length; edge++) if (bends[edge] > SHARP) sharp.push(edge);
  const tree = new EdgeTree(surface, Int32Array.from(sharp), gap);
  const finder = new CoverFinder(surface, gap);
  const seams = new Map<number, Stretch[]>();
  const visit = (edge: number, triangle: number): void => {
    const cover = finder.coverOf(edge, triangle, bends[edge] - SAME_BEND);
    if (cover?.start === 0 && cover.end === 1) bends[edge] = cover.bend;
    else if (cover && !seams.get(edge)?.push(cover)) seams.set(edge, [cover]);
  };
  for (let triangle = 0; triangle < surface.widths.length; triangle++) tree.search(triangle, visit);

  const view = new EdgeView(surface);
  for (const [edge, covers] of seams) {
    view.moveTo(edge);
    const stretches = lowestOf(covers, bends[edge], (SHORTEST_STRETCH * gap) / view.length);
    bends[edge] = stretches[0].bend;
    if (stretches.length > 1) seams.set(edge, stretches);
    else seams.delete(edge);
  }
  return seams;
}

class CoverFinder {
  private readonly surface: Surface;
  private readonly gap: number;
  private readonly view: EdgeView;
  private readonly normal: Point = [0, 0, 0];
  private readonly corner: Point = [0, 0, 0];
  private readonly start: Point = [0, 0, 0];
  private readonly inward: Point = [0, 0, 0];
  private readonly offset: Point = [0, 0, 0];

  constructor(surface: Surface, gap: number) {
    this.surface = surface;
    this.gap = gap;
    this.view = new EdgeView(surface);
  }

  /** The stretch of an edge beyond which the surface goes on with a triangle, if that has a bend under `limit`. */
  coverOf(edge: number, triangle: number, limit: number): Stretch | undefined {
    const { surface, gap, view, normal, corner, start, inward, offset } = this;
    const { vertices, corners, normals } = surface;
    if (limit < CONCAVE || triangleOf(edge) === triangle) return undefined;
    read(normal, normals, triangle);
    read(start, vertices, corners[edge]);
    const height = vec3.dot(normal, start) - vec3.dot(normal, read(corner, vertices, corners[3 * triangle]));
    const rise = vec3.dot(normal, read(corner, vertices, corners[nextEdge(edge)])) - vec3.dot(normal, start);
    if (Math.min(height, height + rise) > gap || Math.max(height, height + rise) < -gap) return undefined;
    if (Math.abs(rise) > PARALLEL * vec3.distance(start, corner)) return undefined;
    view.moveTo(edge);
    const bend = view.bendTo(triangle);
    if (bend >= limit) return undefined;

    // The edge is moved a gap to the side on which a partner would be, and clipped to the triangle there.
    vec3.scaleAndAdd(start, start, vec3.cross(inward, view.along, normal), gap);
    const cover = { start: 0, end: 1, bend };
    for (let side = 3 * triangle; side < 3 * triangle + 3; side++) {
      read(corner, vertices, corners[side]);
      vec3.cross(inward, normal, vec3.subtract(inward, read(inward, vertices, corners[nextEdge(side)]), corner));
      keepPositive(cover, vec3.dot(inward, vec3.subtract(offset, start, corner)), vec3.dot(inward, view.span));
    }
    keepPositive(cover, gap - height, -rise);
    keepPositive(cover, gap + height, rise);
    const covered = (cover.end - cover.start) * view.length;
    const shortest = Math.min(SHORTEST_STRETCH * gap, view.length / 2);
    if (covered > view.length - shortest) return { start: 0, end: 1, bend };
    return covered > 0 ? cover : undefined;
  }
}

/** Cuts a stretch down to where `value` + `slope` × the fraction is not negative. */
function keepPositive(stretch: Stretch, value: number, slope: number): void {
  if (slope > 0) stretch.start = Math.max(stretch.start, -value / slope);
  else if (slope < 0) stretch.end = Math.min(stretch.end, -value / slope);
  else if (value < 0) stretch.end = 0;
}

/** A whole edge as stretches with the least bend of any cover there, or else `bare`. A short one joins its neighbour. */
function lowestOf(covers: Stretch[], bare: number, shortest: number): Stretch[] {
  const cuts = Float64Array.from([0, 1, ...covers.flatMap(({ start, end }) => [start, end])]).sort();
  const waiting = covers.sort((a, b) => b.start - a.start);
  let present: Stretch[] = [];
  const parts: Stretch[] = [];
  for (let i = 1; i < cuts.length; i++) {
    const [start, end] = [cuts[i - 1], cuts[i]];
    while (waiting.length > 0 && waiting[waiting.length - 1].start <= start) present.push(waiting.pop() as Stretch);
    present = present.filter((cover) => cover.end > start);
    append(parts, { start, end, bend: present.reduce((least, { bend }) => Math.min(least, bend), bare) });
  }
  const longest = parts.reduce((most, { start, end }) => Math.max(most, end - start), 0);
  const stretches: Stretch[] = [];
  for (const part of parts) if (part.end - part.start >= Math.min(shortest, longest)) append(stretches, part);
  stretches[stretches.length - 1].end = 1;
  return stretches;
}

/** Adds a stretch where the last one ends, or lengthens that. */
function append(stretches: Stretch[], { end, bend }: Stretch): void {
  const last = stretches.at(-1);
  if (last && Math.abs(last.bend - bend) <= SAME_BEND) last.end = end;
  else stretches.push({ start: last?.end ?? 0, end, bend });
}
