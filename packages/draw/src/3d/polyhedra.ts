// The corners, edges and faces of the shapes that have them, in body coordinates.
import { convexHull, extentOf, flatten, prepareHeightfield, recenter, type Hull } from "@saddle/collision/3d";
import {
  cross,
  dot,
  minus,
  normalized,
  plus,
  rotated,
  scaled,
  type BoxGeometry,
  type HeightfieldGeometry,
  type HullGeometry,
  type MeshGeometry,
  type Point,
} from "@saddle/core/3d";
import { vec3 } from "gl-matrix";
import { pointOf, rotationOf } from "./pose.js";

export type Polyhedron = Hull;

/** An edge as one of its faces runs along it, counter-clockwise. The face across it has another, the other way. */
export interface Edge {
  from: number;
  to: number;
  /** From that face's normal to the normal of the face across, in even turns: the way round a rounded edge. */
  normals: Point[];
}

/** By the bits of their corners: bit 0 is set at +x, bit 1 at +y, and bit 2 at +z. */
// prettier-ignore
const BOX_FACES = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];

/** Radians of a rounded edge that one line or strip stands for. */
const ROUNDING_STEP = 0.4;

/** Without its rounding. Throws if a hull is flat. */
export function polyhedronOf(shape: BoxGeometry | HullGeometry): Polyhedron {
  if (shape.type === "hull") {
    const points = flatPoints(shape.vertices);
    const extent = extentOf(points);
    recenter(points, extent.middle);
    const { vertices, faces } = convexHull(points, extent, "shape.vertices");
    return { vertices: vertices.map((vertex) => plus(vertex, extent.middle)), faces };
  }
  const [center, rotation] = [pointOf(shape.center), rotationOf(shape.rotation)];
  const vertices = Array.from({ length: 8 }, (_, bits) => {
    const corner = [shape.width, shape.height, shape.depth].map(
      (size, axis) => (bits & (1 << axis) ? size : -size) / 2,
    );
    return plus(center, rotated(corner, rotation));
  });
  return { vertices, faces: BOX_FACES };
}

/** The outward unit normal of each face. */
export function normalsOf({ vertices, faces }: Polyhedron): Point[] {
  return faces.map((face) => {
    const spokes = face.map((corner) => minus(vertices[corner], vertices[face[0]]));
    return normalized(spokes.slice(2).reduce((sum, spoke, i) => plus(sum, cross(spokes[i + 1], spoke)), [0, 0, 0]));
  });
}

export function edgesOf(polyhedron: Polyhedron): Edge[] {
  const normals = normalsOf(polyhedron);
  const keyOf = (from: number, to: number): number => from * polyhedron.vertices.length + to;
  const edges = polyhedron.faces.flatMap((corners, face) =>
    corners.map((from, i) => ({ from, to: corners[(i + 1) % corners.length], face })),
  );
  const faces = new Map(edges.map(({ from, to, face }) => [keyOf(from, to), face]));
  return edges.map(({ from, to, face }) => {
    const across = faces.get(keyOf(to, from)) ?? face;
    return { from, to, normals: arcBetween(normals[face], normals[across]) };
  });
}

function arcBetween(from: Point, to: Point): Point[] {
  const angle = vec3.angle(from, to);
  const steps = Math.max(1, Math.ceil(angle / ROUNDING_STEP));
  const side = normalized(plus(to, from, -dot(from, to)));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const turned = (angle * step) / steps;
    return plus(scaled(from, Math.cos(turned)), side, Math.sin(turned));
  });
}

/** The x, y and z of each vertex, and three indices for each triangle. */
export function trianglesOf(shape: MeshGeometry | HeightfieldGeometry): {
  vertices: Float64Array;
  corners: Uint32Array;
} {
  if (shape.type === "mesh")
    return { vertices: flatPoints(shape.vertices), corners: Uint32Array.from(flatten(shape.triangles)) };
  const { center, vertices, corners } = prepareHeightfield(shape, "shape");
  recenter(vertices, scaled(center, -1));
  return { vertices, corners: Uint32Array.from(corners) };
}

function flatPoints(points: MeshGeometry["vertices"]): Float64Array {
  return flatten(typeof points[0] === "number" ? points : (points as Point[]).map((point) => pointOf(point)));
}
