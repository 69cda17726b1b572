// The triangles that three.js would draw, read out of however a geometry stores them.
import { SaddleError } from "@saddle/core/3d";
import { Vector3, type BufferGeometry, type Matrix4 } from "three";

export interface Triangles {
  /** The x, y and z of each vertex that is drawn. */
  vertices: number[];
  /** Three indices for each, counter-clockwise from outside. */
  corners: number[];
}

/** Writes a vertex as it is drawn, before any matrix. */
export type VertexReader = (index: number, out: Vector3) => Vector3;

/** Those in its draw range. Throws, naming `path`, if it has none, or has a vertex that is not a place. */
export function readTriangles(geometry: BufferGeometry, path: string, read?: VertexReader): Triangles {
  const refuse = (cause: string): SaddleError => new SaddleError("invalid-value", cause, path);
  const { index, drawRange } = geometry;
  const position = geometry.getAttribute("position");
  if (!position?.count) throw refuse('it has no positions: its "position" attribute is missing or empty');
  if (position.itemSize < 3) throw refuse(`its positions have ${position.itemSize} numbers each, and need 3`);
  const end = Math.min(drawRange.start + drawRange.count, (index ?? position).count);
  if (!(drawRange.start < end)) throw refuse("it has no positions in its draw range");

  const triangles: Triangles = { vertices: [], corners: [] };
  const places = new Int32Array(position.count).fill(-1);
  const point = new Vector3();
  for (let corner = drawRange.start; corner < end; corner++) {
    const vertex = index ? index.getX(corner) : corner;
    if (vertex >= position.count) throw refuse(`index ${corner} is ${vertex}, but it has ${position.count} positions`);
    if (places[vertex] < 0) {
      const { x, y, z } = read ? read(vertex, point) : point.fromBufferAttribute(position, vertex);
      if (!Number.isFinite(x + y + z)) throw refuse(`position ${vertex} is [${x}, ${y}, ${z}], which is not finite`);
      places[vertex] = triangles.vertices.push(x, y, z) / 3 - 1;
    }
    triangles.corners.push(places[vertex]);
  }
  triangles.corners.length -= triangles.corners.length % 3;
  return triangles;
}

/** A copy. A mirror would turn them inside out, so it also reverses them, as three.js does when it draws. */
export function transformed({ vertices, corners }: Triangles, matrix: Matrix4, path: string): Triangles {
  const stray = matrix.elements.find((element) => !Number.isFinite(element));
  if (stray !== undefined) throw new SaddleError("invalid-value", `its transform holds ${stray}`, path);
  const point = new Vector3();
  const moved = [...vertices];
  for (let at = 0; at < moved.length; at += 3) point.fromArray(moved, at).applyMatrix4(matrix).toArray(moved, at);
  const order = matrix.determinant() < 0 ? [0, 1, -1] : [0, 0, 0];
  return { vertices: moved, corners: corners.map((_, corner) => corners[corner + order[corner % 3]]) };
}

export function merged(parts: readonly Triangles[]): Triangles {
  const whole: Triangles = { vertices: [], corners: [] };
  for (const { vertices, corners } of parts) {
    const first = whole.vertices.length / 3;
    for (const corner of corners) whole.corners.push(first + corner);
    for (const coordinate of vertices) whole.vertices.push(coordinate);
  }
  return whole;
}
