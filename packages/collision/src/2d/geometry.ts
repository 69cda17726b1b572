import {
  type ChainGeometry,
  type Geometry,
  type PlanarCore,
  SaddleError,
  type Vector,
  describeValue,
  invalidValue,
  pathTo,
  plus,
  rotated,
} from "@saddle/core";
import { vec2 } from "gl-matrix";
import { MIN_SIZE } from "../limits.js";
import { decomposeConvex } from "./decomposition.js";
import { type MassProperties, NO_MASS, capsuleMass, discMass, polygonMass, rectangleMass } from "./mass.js";
import { orientation, withoutDuplicates } from "./outline.js";
import { cleanPolygon } from "./polygon.js";

export const MAX_CHAIN_VERTICES = 1_000_000;

const ORIGIN: Vector = [0, 0];

/** An outline as the kernels take it: convex, counter-clockwise cores that share a rounding. */
export interface Pieces {
  cores: readonly (readonly Vector[])[];
  rounding: number;
  /** At unit density. */
  unitMass: MassProperties;
}

/** Throws, naming `path`, if the outline has no size or crosses itself. Its numbers must be sound already. */
export function piecesOf(geometry: Geometry, path: string): Pieces {
  switch (geometry.type) {
    case "box": {
      const { width, height, center = ORIGIN, angle = 0 } = geometry;
      const rising = rotated([width, height], angle);
      const falling = rotated([width, -height], angle);
      return {
        cores: [
          [
            plus(center, rising, -0.5),
            plus(center, falling, 0.5),
            plus(center, rising, 0.5),
            plus(center, falling, -0.5),
          ],
        ],
        rounding: 0,
        unitMass: rectangleMass(width, height, center),
      };
    }
    case "circle": {
      const { radius, center = ORIGIN } = geometry;
      return { cores: [[center]], rounding: radius, unitMass: discMass(radius, center) };
    }
    case "capsule": {
      const { a, b, radius } = geometry;
      if (vec2.distance(a, b) < MIN_SIZE) return piecesOf({ type: "circle", center: a, radius }, path);
      return { cores: [[a, b]], rounding: radius, unitMass: capsuleMass(a, b, radius) };
    }
    case "polygon": {
      const { rings, nudge } = cleanPolygon(geometry, path);
      const rounding = geometry.radius ?? 0;
      return { cores: decomposeConvex(rings, nudge), rounding, unitMass: polygonMass(rings, rounding) };
    }
    case "segment":
      return linePieces([geometry.a, geometry.b], false, pathTo(path, "b"));
    case "chain":
      return chainPieces(geometry, path);
  }
}

function chainPieces({ vertices, loop = false, solid = "both", materials }: ChainGeometry, path: string): Pieces {
  const pieces = linePieces(vertices, loop, pathTo(path, "vertices"));
  const links = loop ? vertices.length : vertices.length - 1;
  if (materials && materials.length !== links)
    throw invalidValue(pathTo(path, "materials"), `one for each of the ${links} links`, materials.length);
  if (solid === "both") return pieces;
  const area = pieces.cores.reduce((sum: number, [end, start]) => sum + orientation(vertices[0], start, end), 0);
  if (!loop || area === 0)
    throw invalidValue(pathTo(path, "solid"), '"both", as only a loop with area has an inside', solid);
  // The right is solid, and that is the outside of a counter-clockwise loop.
  if (area > 0 === (solid === "outside")) return pieces;
  return { ...pieces, cores: pieces.cores.map(([end, start]) => [start, end]) };
}

function linePieces(vertices: readonly Vector[], isLoop: boolean, path: string): Pieces {
  const points = withoutDuplicates(vertices, isLoop, MIN_SIZE);
  if (points.length < (isLoop ? 3 : 2)) {
    const need = isLoop ? "a loop needs three distinct points" : "it has no length";
    throw new SaddleError("invalid-value", `${need}: ${describeValue(vertices)}`, path);
  }
  if (isLoop) points.push(points[0]);
  // Each is turned round, so that its first face looks to the left of the direction of travel: the open side.
  return { cores: points.slice(1).map((end, i) => [end, points[i]]), rounding: 0, unitMass: NO_MASS };
}

/** Hands the kernels the vertices for their next piece or query. */
export function writeVertices({ kernels }: PlanarCore, core: readonly Vector[]): void {
  kernels.setListLength(kernels.vertexInput.address, 2 * core.length);
  const { items } = kernels.vertexInput;
  for (let i = 0; i < core.length; i++) {
    items[2 * i] = core[i][0];
    items[2 * i + 1] = core[i][1];
  }
}
