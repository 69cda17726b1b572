// Triangles as they were exported, made fit to work on. Edge 3 t + i of triangle t starts at its corner i.
import type { Point } from "@saddle/core/3d";
import { vec3 } from "gl-matrix";
import { MIN_SIZE } from "../../limits.js";
import type { Extent } from "../points.js";
import { firstEquals } from "./first-equals.js";

/** Of the half size. The kernels, which hold a mesh in f32, could not tell nearer vertices apart. */
const WELD = 2 ** -24;

/** In errors of a coordinate. The normal of a narrower triangle is mostly rounding error. */
const SLIVER = 4;

export interface Surface {
  /** x, y and z of each. */
  vertices: Float64Array;
  /** Three indices for each triangle. */
  corners: Int32Array;
  /** x, y and z for each triangle. */
  normals: Float64Array;
  /** Each triangle's least height. */
  widths: Float64Array;
  /** How far a vertex may be from where it was meant to be. */
  error: number;
}

/** The next edge of the same triangle. */
export function nextEdge(edge: number): number {
  return edge % 3 === 2 ? edge - 2 : edge + 1;
}

export function triangleOf(edge: number): number {
  return Math.floor(edge / 3);
}

/** `pointAt`, for loops over millions. */
export function read(out: Point, points: Float64Array, index: number): Point {
  return vec3.set(out, points[3 * index], points[3 * index + 1], points[3 * index + 2]) as Point;
}

/** Welds repeated vertices, and leaves out repeated and degenerate triangles. The vertices are about their middle. */
export function cleanSurface(vertices: Float64Array, indices: ArrayLike<number>, extent: Extent): Surface {
  const cell = Math.max(WELD * extent.halfSize, MIN_SIZE);
  const cells = new Int32Array(vertices.length);
  for (let i = 0; i < cells.length; i++) cells[i] = Math.round(vertices[i] / cell);
  const welded = firstEquals(cells);

  // With its least index first, a triangle has one spelling. Its mirror image has another, and is a side of its own.
  const corners = new Int32Array(indices.length);
  for (let i = 0; i < corners.length; i += 3) {
    let least = 0;
    for (let k = 1; k < 3; k++) if (welded[indices[i + k]] < welded[indices[i + least]]) least = k;
    for (let k = 0; k < 3; k++) corners[i + k] = welded[indices[i + ((least + k) % 3)]];
  }
  const firsts = firstEquals(corners);
  return surfaceOf(vertices, corners, Math.max(extent.error, MIN_SIZE), (triangle) => firsts[triangle] === triangle);
}

/** Of the triangles that are wanted and are no slivers. It reuses `corners`. */
export function surfaceOf(
  vertices: Float64Array,
  corners: Int32Array,
  error: number,
  isWanted: (triangle: number) => boolean = () => true,
): Surface {
  const normals = new Float64Array(corners.length);
  const widths = new Float64Array(corners.length / 3);
  const [a, b, c, normal] = Array.from({ length: 4 }, (): Point => [0, 0, 0]);
  let count = 0;
  for (let i = 0; i < corners.length; i += 3) {
    read(a, vertices, corners[i]);
    vec3.subtract(b, read(b, vertices, corners[i + 1]), a);
    vec3.subtract(c, read(c, vertices, corners[i + 2]), a);
    const twiceArea = vec3.length(vec3.cross(normal, b, c));
    const longest = Math.sqrt(Math.max(vec3.squaredLength(b), vec3.squaredLength(c), vec3.squaredDistance(b, c)));
    if (twiceArea <= SLIVER * error * longest || !isWanted(i / 3)) continue;
    for (let k = 0; k < 3; k++) {
      corners[3 * count + k] = corners[i + k];
      normals[3 * count + k] = normal[k] / twiceArea;
    }
    widths[count++] = twiceArea / longest;
  }
  const end = 3 * count;
  return {
    vertices,
    corners: corners.subarray(0, end),
    normals: normals.subarray(0, end),
    widths: widths.subarray(0, count),
    error,
  };
}
