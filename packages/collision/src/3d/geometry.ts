import {
  type Geometry,
  type HullGeometry,
  NO_ROTATION,
  ORIGIN,
  PieceKind,
  type Quaternion,
  type SpatialCore,
  type Vector,
  invalidValue,
  minus,
  normalized,
  pathTo,
  plus,
} from "@saddle/core/3d";
import { quat, vec3 } from "gl-matrix";
import { MAX_SIZE, MIN_SIZE } from "../limits.js";
import { convexHull } from "./hull.js";
import { hullMass } from "./hull-mass.js";
import { type MassProperties, NO_MASS, boxMass, capsuleMass, cylinderMass, sphereMass } from "./mass.js";
import { type Mesh, prepareHeightfield, prepareMesh } from "./mesh/mesh.js";
import { extentOf, flatten, recenter } from "./points.js";

/** A piece without its rounding. */
export interface Core {
  kind: PieceKind;
  /** Its own frame, in body coordinates. */
  center: Vector;
  rotation: Quaternion;
  /** What the kernels read for its kind, in its own frame. */
  data: ArrayLike<number>;
}

/** A shape as the kernels take it. In space, every shape is one piece. */
export interface Pieces {
  cores: readonly Core[];
  rounding: number;
  /** At unit density. */
  unitMass: MassProperties;
}

/** Whether it is triangles with no inside, which only a static or a kinematic body can have. */
export function isSurface({ type }: { type: string }): boolean {
  return type === "mesh" || type === "heightfield";
}

/** Throws, naming `path`, if the shape has no size or its parts do not fit. Its numbers must be sound already. */
export function piecesOf(geometry: Geometry, path: string): Pieces {
  switch (geometry.type) {
    case "box": {
      const { width, height, depth, center = ORIGIN, rotation = NO_ROTATION, radius = 0 } = geometry;
      const halves: Vector = [width / 2, height / 2, depth / 2];
      const core = { kind: PieceKind.Box, center, rotation, data: halves };
      return { cores: [core], rounding: radius, unitMass: boxMass(halves, radius, center, rotation) };
    }
    case "sphere": {
      const { radius, center = ORIGIN } = geometry;
      const core = { kind: PieceKind.Ball, center, rotation: NO_ROTATION, data: [] };
      return { cores: [core], rounding: radius, unitMass: sphereMass(radius, center) };
    }
    case "capsule": {
      const { a, b, radius } = geometry;
      if (vec3.distance(a, b) < MIN_SIZE) return piecesOf({ type: "sphere", center: a, radius }, path);
      const core = coreBetween(PieceKind.Capsule, a, b, []);
      return { cores: [core], rounding: radius, unitMass: capsuleMass(a, b, radius) };
    }
    case "cylinder": {
      const { a, b, radius } = geometry;
      if (vec3.distance(a, b) < MIN_SIZE) throw invalidValue(pathTo(path, "b"), "a point apart from a", b);
      const core = coreBetween(PieceKind.Cylinder, a, b, [radius]);
      return { cores: [core], rounding: 0, unitMass: cylinderMass(a, b, radius) };
    }
    case "hull":
      return hullPieces(geometry, pathTo(path, "vertices"));
    case "mesh":
      return meshPieces(prepareMesh(geometry, path));
    case "heightfield":
      return meshPieces(prepareHeightfield(geometry, path));
  }
}

/** Its y axis is the line between two points. Its data are half its length, and then `more`. */
function coreBetween(kind: PieceKind, a: Vector, b: Vector, more: readonly number[]): Core {
  // Both ends are alike, so the one that is nearer to +y will do, and the turn is never near a half.
  const [x, y, z] = normalized(b[1] < a[1] ? minus(a, b) : minus(b, a));
  const rotation = quat.normalize([0, 0, 0, 1], [z, 0, 0 - x, 1 + y]);
  return { kind, center: plus(a, minus(b, a), 0.5), rotation, data: [vec3.distance(a, b) / 2, ...more] };
}

function hullPieces({ vertices, radius = 0 }: HullGeometry, path: string): Pieces {
  const points = flatten(vertices);
  const extent = extentOf(points);
  const size = 2 * extent.halfSize;
  if (size > MAX_SIZE) throw invalidValue(path, `a size of at most ${MAX_SIZE.toExponential()}`, size);
  recenter(points, extent.middle);
  const hull = convexHull(points, extent, path);
  const bare = hullMass(hull, 0);
  const whole = radius > 0 ? hullMass(hull, radius) : bare;
  const data = [hull.vertices.length, hull.faces.length];
  for (const vertex of hull.vertices) data.push(...minus(vertex, bare.center));
  for (const face of hull.faces) data.push(face.length, ...face);
  return {
    cores: [{ kind: PieceKind.Hull, center: plus(extent.middle, bare.center), rotation: NO_ROTATION, data }],
    rounding: radius,
    unitMass: { ...whole, center: plus(extent.middle, whole.center) },
  };
}

function meshPieces({ center, vertices, corners, bends }: Mesh): Pieces {
  const data = new Float64Array(2 + vertices.length + 2 * corners.length);
  data.set([vertices.length / 3, corners.length / 3]);
  data.set(vertices, 2);
  for (let i = 0, at = 2 + vertices.length; i < corners.length; i += 3, at += 6) {
    for (let k = 0; k < 3; k++) {
      data[at + k] = corners[i + k];
      data[at + 3 + k] = bends[i + k];
    }
  }
  return { cores: [{ kind: PieceKind.Mesh, center, rotation: NO_ROTATION, data }], rounding: 0, unitMass: NO_MASS };
}

/** Hands the kernels the core for their next piece or query. */
export function writeVertices({ kernels }: SpatialCore, { kind, center, rotation, data }: Core): void {
  const header = [kind, ...center, ...rotation];
  kernels.setListLength(kernels.vertexInput.address, header.length + data.length);
  const { items } = kernels.vertexInput;
  items.set(header);
  items.set(data, header.length);
}
