// The kernels take one bend for each edge, so a triangle is cut wherever the bend changes along one of its own.
import { type Point, cross, lengthOf, minus, plus } from "@saddle/core/3d";
import { pointAt } from "../points.js";
import { FLAT } from "./bends.js";
import type { Stretch } from "./seams.js";
import { type Surface, triangleOf } from "./surface.js";

export interface Triangles {
  /** x, y and z of each. */
  vertices: Float64Array;
  /** Three indices for each triangle. */
  corners: Int32Array;
  /** For the edge that starts at each corner. */
  bends: Float32Array;
}

/** A corner, and the edge that starts there. */
interface Side {
  index: number;
  point: Point;
  stretches: readonly Stretch[];
}

function whole(bend: number): Stretch[] {
  return [{ start: 0, end: 1, bend }];
}

/** A triangle's first part takes its place, and the others come last. It reuses `bends` and the surface's corners. */
export function splitAtSeams(surface: Surface, bends: Float32Array, seams: ReadonlyMap<number, Stretch[]>): Triangles {
  const { vertices, corners } = surface;
  const added = { vertices: [] as number[], corners: [] as number[], bends: [] as number[] };
  const addVertex = (point: Point): number => (vertices.length + added.vertices.push(...point)) / 3 - 1;
  for (const triangle of new Set([...seams.keys()].map(triangleOf))) {
    const edges = [3 * triangle, 3 * triangle + 1, 3 * triangle + 2];
    const sides = edges.map((edge) => ({
      index: corners[edge],
      point: pointAt(vertices, corners[edge]),
      stretches: seams.get(edge) ?? whole(bends[edge]),
    }));
    split(sides, surface.error, addVertex).forEach(({ index, stretches }, i) => {
      const bend = stretches.reduce((most, stretch) => Math.max(most, stretch.bend), -Infinity);
      if (i < 3) [corners[edges[i]], bends[edges[i]]] = [index, bend];
      else {
        added.corners.push(index);
        added.bends.push(bend);
      }
    });
  }
  return {
    vertices: joined(Float64Array, vertices, added.vertices),
    corners: joined(Int32Array, corners, added.corners),
    bends: joined(Float32Array, bends, added.bends),
  };
}

/** The sides of its parts, three for each. A cut that would leave a part narrower than `error` is not made. */
function split(sides: readonly Side[], error: number, addVertex: (point: Point) => number): readonly Side[] {
  for (let i = 0; i < 3; i++) {
    const [from, to, apex] = [sides[i], sides[(i + 1) % 3], sides[(i + 2) % 3]];
    const half = from.stretches.length >> 1;
    const cut = from.stretches[half].start;
    const point = plus(from.point, minus(to.point, from.point), cut);
    if (half === 0 || [from, to].some((end) => widthOf(end.point, point, apex.point) <= error)) continue;
    const index = addVertex(point);
    const first = [
      { ...from, stretches: rescaled(from.stretches.slice(0, half), 0, cut) },
      { index, point, stretches: whole(FLAT) },
      apex,
    ];
    const second = [
      { index, point, stretches: rescaled(from.stretches.slice(half), cut, 1) },
      to,
      { ...apex, stretches: whole(FLAT) },
    ];
    return split(first, error, addVertex).concat(split(second, error, addVertex));
  }
  return sides;
}

function rescaled(stretches: readonly Stretch[], low: number, high: number): Stretch[] {
  return stretches.map(({ start, end, bend }) => ({
    start: (start - low) / (high - low),
    end: (end - low) / (high - low),
    bend,
  }));
}

function widthOf(a: Point, b: Point, c: Point): number {
  const sides = [minus(b, a), minus(c, b), minus(a, c)];
  return lengthOf(cross(sides[0], sides[1])) / Math.max(...sides.map(lengthOf));
}

function joined<Items extends Float64Array | Float32Array | Int32Array>(
  arrayClass: new (length: number) => Items,
  first: Items,
  second: readonly number[],
): Items {
  const all = new arrayClass(first.length + second.length);
  all.set(first);
  all.set(second, first.length);
  return all;
}
