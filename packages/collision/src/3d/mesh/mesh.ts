import {
  type HeightfieldGeometry,
  type FlatArray,
  type MeshGeometry,
  type Point,
  SaddleError,
  invalidValue,
  pathTo,
} from "@saddle/core/3d";
import { MAX_SIZE } from "../../limits.js";
import { extentOf, flatten, recenter } from "../points.js";
import { bendsByPartners } from "./bends.js";
import { findSeams } from "./seams.js";
import { type Triangles, splitAtSeams } from "./splitting.js";
import { type Surface, cleanSurface, surfaceOf } from "./surface.js";

/** Of one shape. With both, its definition is under 450 MB of text, and the longest string in V8 is 512 MB. */
export const MAX_VERTICES = 4_000_000;
export const MAX_TRIANGLES = 4_000_000;

/** Triangles, ready for the kernels. */
export interface Mesh extends Triangles {
  /** In body coordinates. The vertices are measured from it. */
  center: Point;
}

/** Throws, naming `path`, if an index is out of range or no triangle has area. */
export function prepareMesh(geometry: MeshGeometry, path: string): Mesh {
  const indices = flatten(geometry.triangles);
  const given = flatten(geometry.vertices);
  const count = given.length / 3;
  const stray = indices.findIndex((index) => index >= count);
  if (stray >= 0) {
    const place = pathTo(path, `triangles[${Math.floor(stray / 3)}][${stray % 3}]`);
    throw invalidValue(place, `the index of a vertex, from 0 to ${count - 1}`, indices[stray]);
  }
  // A vertex that no triangle uses must not count towards the bounds.
  const vertices = withoutUnused(given, indices);
  const extent = extentOf(vertices);
  recenter(vertices, extent.middle);
  const surface = cleanSurface(vertices, indices, extent);
  checkSurface(surface, extent.halfSize, pathTo(path, "triangles"));
  const bends = bendsByPartners(surface);
  const triangles = splitAtSeams(surface, bends, findSeams(surface, bends));
  return { ...triangles, center: extent.middle, vertices: withoutUnused(triangles.vertices, triangles.corners) };
}

/** Each cell is cut along the diagonal that misses its first sample. */
export function prepareHeightfield(geometry: HeightfieldGeometry, path: string): Mesh {
  const rows = rowsOf(geometry, pathTo(path, "heights"));
  const columns = rows[0].length;
  const vertices = new Float64Array(3 * rows.length * columns);
  const corners = new Int32Array(6 * (rows.length - 1) * (columns - 1));
  for (let row = 0, i = 0, end = 0; row < rows.length; row++) {
    for (let column = 0; column < columns; column++, i++) {
      vertices.set([column * geometry.cellSize, rows[row][column], row * geometry.cellSize], 3 * i);
      if (row === 0 || column === 0) continue;
      corners.set([i - columns - 1, i - 1, i - columns, i - columns, i - 1, i], end);
      end += 6;
    }
  }
  const { middle, halfSize, error } = extentOf(vertices);
  recenter(vertices, middle);
  const surface = surfaceOf(vertices, corners, error);
  checkSurface(surface, halfSize, pathTo(path, "heights"));
  return { center: middle, vertices, corners: surface.corners, bends: bendsByPartners(surface) };
}

function checkSurface({ corners }: Surface, halfSize: number, path: string): void {
  if (2 * halfSize > MAX_SIZE) throw invalidValue(path, `a size of at most ${MAX_SIZE.toExponential()}`, 2 * halfSize);
  if (corners.length === 0) throw new SaddleError("invalid-value", "no triangle has any area", path);
}

/** Throws, naming `path`, unless the heights make a grid with at least one cell. */
function rowsOf({ heights, columns }: HeightfieldGeometry, path: string): readonly FlatArray[] {
  const rows =
    typeof heights[0] === "number" ? cutIntoRows(heights as FlatArray, columns, path) : (heights as FlatArray[]);
  const length = columns ?? rows[0].length;
  const ragged = rows.findIndex((row) => row.length !== length);
  if (ragged >= 0) throw invalidValue(`${path}[${ragged}]`, `${length} heights in every row`, rows[ragged].length);
  if (rows.length < 2 || length < 2) throw invalidValue(path, "at least 2 rows of 2 heights", heights);
  const count = 2 * (rows.length - 1) * (length - 1);
  if (count > MAX_TRIANGLES)
    throw new SaddleError("limit-exceeded", `they make ${count} triangles, of at most ${MAX_TRIANGLES}`, path);
  return rows;
}

function cutIntoRows(heights: FlatArray, columns: number | undefined, path: string): number[][] {
  const length = columns ?? Math.sqrt(heights.length);
  if (!Number.isInteger(length) || heights.length % length !== 0) {
    const expected = columns ? `whole rows of ${columns} heights` : 'a square number of heights, or the key "columns"';
    throw invalidValue(path, expected, heights.length);
  }
  const all = Array.from(heights);
  return Array.from({ length: heights.length / length }, (_, row) => all.slice(row * length, (row + 1) * length));
}

/** The vertices that `indices` use, which it renumbers. */
function withoutUnused(vertices: Float64Array, indices: Float64Array | Int32Array): Float64Array {
  const places = new Int32Array(vertices.length / 3).fill(-1);
  const kept = new Float64Array(vertices.length);
  let count = 0;
  for (let i = 0; i < indices.length; i++) {
    const index = indices[i];
    if (places[index] < 0) {
      for (let axis = 0; axis < 3; axis++) kept[3 * count + axis] = vertices[3 * index + axis];
      places[index] = count++;
    }
    indices[i] = places[index];
  }
  return kept.subarray(0, 3 * count);
}
