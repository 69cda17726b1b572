import { type Pieces, isSurface, piecesOf, writeVertices } from "@saddle/collision/3d";
import {
  type Geometry,
  type HitRecord,
  type Input,
  NO_ROTATION,
  ORIGIN,
  type Physics,
  PieceKind,
  type Point,
  type Quaternion,
  type QuaternionLike,
  type Vector,
  type VectorLike,
  Wanted,
  invalidValue,
  minus,
  plus,
  readPosition,
  readRotation,
  scaled,
} from "@saddle/core/3d";
import { parse } from "../../formats/schema/parse.js";
import { type ProbeSpace, findAtPoint, findInBox, findInShape, findNear, findOnCast } from "../../world/probes.js";
import type { Found, QueryFilter } from "../../world/queries.js";
import { shapeSchema } from "../shape-schemas.js";
import { type SpatialState, spatialOf } from "../state.js";
import { setDirection, setOrigin } from "./aim.js";
import type { Hit } from "./rays.js";

/** A convex shape, placed in the world as a body would be. */
export interface ShapeQuery extends QueryFilter {
  shape: Exclude<Geometry, { type: "mesh" | "heightfield" }>;
  /** m. Default [0, 0, 0]. */
  position?: Vector;
  rotation?: Quaternion;
}

/** A convex shape to move in a straight line. */
export interface CastQuery extends ShapeQuery {
  /** Of any length. */
  direction: Vector;
  /** m. Default: no limit. */
  maxDistance?: number;
}

/** Where a shape is nearest to the query's, or deepest in it. */
export interface ClosestPoints extends Found {
  /** On the shape that was found, and on the query's. m. */
  point: Point;
  queryPoint: Point;
  /** Out of the shape that was found. */
  normal: Point;
  /** m. Negative in overlap. */
  distance: number;
}

type PointQuery = QueryFilter & { point: VectorLike };
type BoxQuery = QueryFilter & { min: VectorLike; max: VectorLike };
type Probe = Pick<Pieces, "cores" | "rounding">;

const space: ProbeSpace<Hit> = {
  keys: ["shape", "position", "rotation"],
  stateOf: spatialOf,
  placePoint,
  placeBox,
  placeShape,
  setDirection,
  writeVertices,
  hitOf,
};

function place(state: SpatialState, position: VectorLike, path: string, rotation: QuaternionLike = NO_ROTATION): void {
  const { query } = state.kernels;
  setOrigin(state, position, path);
  [query.qx, query.qy, query.qz, query.qw] = readRotation(rotation, "rotation");
}

function placePoint(state: SpatialState, { point }: PointQuery): Probe {
  place(state, point, "point");
  return { cores: [{ kind: PieceKind.Ball, center: ORIGIN, rotation: NO_ROTATION, data: [] }], rounding: 0 };
}

function placeBox(state: SpatialState, query: BoxQuery): Probe {
  const min = readPosition(query.min, "min");
  const max = readPosition(query.max, "max");
  const halves = scaled(minus(max, min), 0.5);
  if (halves.some((half) => half < 0)) throw invalidValue("max", "a corner that is nowhere below min", max);
  place(state, plus(min, halves), "min");
  return { cores: [{ kind: PieceKind.Box, center: ORIGIN, rotation: NO_ROTATION, data: halves }], rounding: 0 };
}

function placeShape(state: SpatialState, { shape, position = ORIGIN, rotation }: ShapeQuery): Probe {
  place(state, position, "position", rotation);
  const geometry = parse(shapeSchema, shape, "shape");
  if (isSurface(geometry)) throw invalidValue("shape.type", "a convex shape", geometry.type);
  return piecesOf(geometry, "shape");
}

function hitOf({ body, shape, x, y, z, normalX, normalY, normalZ, distance }: HitRecord): Hit {
  return { body, shape, point: [x, y, z], normal: [normalX, normalY, normalZ], distance };
}

/** The shapes that hold a point. A mesh or a height field has no inside. */
export function overlapPoint(physics: Physics, query: QueryFilter & { point: VectorLike }): Found[] {
  return findAtPoint(space, physics, query);
}

/** The shapes that overlap an axis-aligned box, not merely by their bounds. */
export function overlapBox(physics: Physics, query: QueryFilter & { min: VectorLike; max: VectorLike }): Found[] {
  return findInBox(space, physics, query);
}

/** The shapes that overlap a convex shape. */
export function overlapShape(physics: Physics, query: Input<ShapeQuery>): Found[] {
  return findInShape(space, physics, query);
}

/** The shapes within `maxDistance` of a convex shape, nearest first. */
export function closestPoints(physics: Physics, query: Input<ShapeQuery> & { maxDistance: number }): ClosestPoints[] {
  return findNear(space, physics, query).map((hit) => ({
    ...hit,
    queryPoint: plus(hit.point, hit.normal, hit.distance),
  }));
}

/** The first shape that a convex shape meets as it moves, or undefined. One that it starts in is hit at distance 0. */
export function castShape(physics: Physics, query: Input<CastQuery>): Hit | undefined {
  return findOnCast(space, physics, query, Wanted.Nearest)[0];
}

/** Every shape that a convex shape meets as it moves, each once, nearest first. */
export function castShapeAll(physics: Physics, query: Input<CastQuery>): Hit[] {
  return findOnCast(space, physics, query, Wanted.All);
}
