import { type Pieces, piecesOf, writeVertices } from "@saddle/collision";
import {
  type Geometry,
  type HitRecord,
  type Input,
  type Physics,
  type Point,
  type Vector,
  type VectorLike,
  Wanted,
  checkCoordinate,
  invalidValue,
  minus,
  plus,
  readPosition,
  unitVector,
} from "@saddle/core";
import { parse } from "../../formats/schema/parse.js";
import { type ProbeSpace, findAtPoint, findInBox, findInShape, findNear, findOnCast } from "../../world/probes.js";
import type { Found, QueryFilter } from "../../world/queries.js";
import { shapeSchema } from "../schemas.js";
import { type PlanarState, planarOf } from "../state.js";
import { setDirection, setOrigin } from "./aim.js";
import type { Hit } from "./rays.js";

/** An outline, placed in the world as a body would be. */
export interface ShapeQuery extends QueryFilter {
  shape: Geometry;
  /** m. Default [0, 0]. */
  position?: Vector;
  angle?: number;
}

/** An outline to move in a straight line. */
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
  keys: ["shape", "position", "angle"],
  stateOf: planarOf,
  placePoint,
  placeBox,
  placeShape,
  setDirection,
  writeVertices,
  hitOf,
};

const preparedOutlines = new WeakMap<object, Pieces>();

/** For an outline that has been checked and will not change: its queries then skip what is half their cost. */
export function prepareOutline(outline: Geometry): Pieces {
  const pieces = piecesOf(outline, "shape");
  preparedOutlines.set(outline, pieces);
  return pieces;
}

function place(state: PlanarState, position: VectorLike, path: string, angle: number = 0): void {
  const { query } = state.kernels;
  setOrigin(state, position, path);
  checkCoordinate(angle, "angle");
  [query.cos, query.sin] = unitVector(angle);
}

function placePoint(state: PlanarState, { point }: PointQuery): Probe {
  place(state, point, "point");
  return { cores: [[[0, 0]]], rounding: 0 };
}

function placeBox(state: PlanarState, query: BoxQuery): Probe {
  const min = readPosition(query.min, "min");
  const max = readPosition(query.max, "max");
  const [width, height] = minus(max, min);
  if (width < 0 || height < 0) throw invalidValue("max", "a corner that is nowhere below min", max);
  place(state, min, "min");
  const corners: Vector[] = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  return { cores: [corners], rounding: 0 };
}

function placeShape(state: PlanarState, { shape, position = [0, 0], angle }: Input<ShapeQuery>): Probe {
  place(state, position, "position", angle);
  return preparedOutlines.get(shape) ?? piecesOf(parse(shapeSchema, shape, "shape"), "shape");
}

function hitOf({ body, shape, x, y, normalX, normalY, distance }: HitRecord): Hit {
  return { body, shape, point: [x, y], normal: [normalX, normalY], distance };
}

/** The shapes that hold a point. */
export function overlapPoint(physics: Physics, query: QueryFilter & { point: VectorLike }): Found[] {
  return findAtPoint(space, physics, query);
}

/** The shapes whose outlines, not merely whose bounds, overlap an axis-aligned box. */
export function overlapBox(physics: Physics, query: QueryFilter & { min: VectorLike; max: VectorLike }): Found[] {
  return findInBox(space, physics, query);
}

/** The shapes that overlap an outline. */
export function overlapShape(physics: Physics, query: Input<ShapeQuery>): Found[] {
  return findInShape(space, physics, query);
}

/** The shapes within `maxDistance` of an outline, nearest first. */
export function closestPoints(physics: Physics, query: Input<ShapeQuery> & { maxDistance: number }): ClosestPoints[] {
  return findNear(space, physics, query).map((hit) => ({
    ...hit,
    queryPoint: plus(hit.point, hit.normal, hit.distance),
  }));
}

/** The first shape that an outline meets as it moves, or undefined. One that it starts in is hit at distance 0. */
export function castShape(physics: Physics, query: Input<CastQuery>): Hit | undefined {
  return findOnCast(space, physics, query, Wanted.Nearest)[0];
}

/** Every shape that an outline meets as it moves, each once, nearest first. */
export function castShapeAll(physics: Physics, query: Input<CastQuery>): Hit[] {
  return findOnCast(space, physics, query, Wanted.All);
}
