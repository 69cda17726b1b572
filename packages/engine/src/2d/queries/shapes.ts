import { type Pieces, piecesOf, writeVertices } from "@saddle/collision";
import {
  type Geometry,
  type HitRecord,
  type Input,
  MAX_COORDINATE,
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
import {
  type Found,
  type QueryFilter,
  type Ranked,
  beginQuery,
  checkDistance,
  nearestOfEach,
} from "../../world/queries.js";
import { shapeSchema } from "../schemas.js";
import { type PlanarState, planarOf } from "../state.js";
import { setDirection } from "./direction.js";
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

const POINT_KEYS = ["point"];
const BOX_KEYS = ["min", "max"];
const SHAPE_KEYS = ["shape", "position", "angle"];
const NEAR_KEYS = ["shape", "position", "angle", "maxDistance"];
const CAST_KEYS = ["shape", "position", "angle", "direction", "maxDistance"];

/** m. A point on the cut between two pieces of a concave shape may miss both, by the f32 error of outlines up to 100 m. */
const SEAM = 1e-5;

/** In `MAX_COORDINATE`s. It spans any world, and is finite in f32: an infinite box would overlap the tree's empty places too. */
const EVERYWHERE = 4;

interface Probe extends Pick<Pieces, "cores" | "rounding"> {
  position: Vector;
  angle: number;
}

const preparedOutlines = new WeakMap<object, Pieces>();

/** For an outline that has been checked and will not change: its queries then skip what is half their cost. */
export function prepareOutline(outline: Geometry): Pieces {
  const pieces = piecesOf(outline, "shape");
  preparedOutlines.set(outline, pieces);
  return pieces;
}

function probeOf({ shape, position = [0, 0], angle = 0 }: Input<ShapeQuery>): Probe {
  position = readPosition(position, "position");
  checkCoordinate(angle, "angle");
  const { cores, rounding } = preparedOutlines.get(shape) ?? piecesOf(parse(shapeSchema, shape, "shape"), "shape");
  return { cores, rounding, position, angle };
}

function toHit({ body, shape, x, y, normalX, normalY, distance, order }: HitRecord): Ranked<Hit> {
  return { result: { body, shape, point: [x, y], normal: [normalX, normalY], distance }, distance, order };
}

/** Runs a kernel for each convex part of the probe. */
function search(state: PlanarState, probe: Probe, reach: number, kernel: () => void): Ranked<Hit>[] {
  const { query, ray, hits } = state.kernels;
  checkDistance(reach);
  [query.cos, query.sin] = unitVector(probe.angle);
  query.rounding = probe.rounding;
  ray.x = probe.position[0];
  ray.y = probe.position[1];
  return probe.cores.flatMap((core) => {
    ray.length = reach;
    writeVertices(state, core);
    kernel();
    return hits.map(toHit);
  });
}

function shapesOf(pieces: Ranked<Hit>[], query: QueryFilter): Found[] {
  return nearestOfEach(pieces, query).map(({ body, shape }) => ({ body, shape }));
}

function overlapping(state: PlanarState, probe: Probe, query: QueryFilter): Found[] {
  return shapesOf(search(state, probe, 0, state.kernels.findNearby), query);
}

/** The shapes that hold a point. */
export function overlapPoint(physics: Physics, query: QueryFilter & { point: VectorLike }): Found[] {
  const state = planarOf(physics);
  beginQuery(state, query, POINT_KEYS, Wanted.All);
  const probe: Probe = { cores: [[[0, 0]]], rounding: 0, position: readPosition(query.point, "point"), angle: 0 };
  const near = search(state, probe, SEAM * state.settings.unitsPerMeter, state.kernels.findNearby);
  const holding = near.filter(
    (piece) =>
      piece.distance <= 0 || near.some((other) => other !== piece && other.result.shape === piece.result.shape),
  );
  return shapesOf(holding, query);
}

/** The shapes whose outlines, not merely whose bounds, overlap an axis-aligned box. */
export function overlapBox(physics: Physics, query: QueryFilter & { min: VectorLike; max: VectorLike }): Found[] {
  const state = planarOf(physics);
  beginQuery(state, query, BOX_KEYS, Wanted.All);
  const min = readPosition(query.min, "min");
  const max = readPosition(query.max, "max");
  const [width, height] = minus(max, min);
  if (width < 0 || height < 0) throw invalidValue("max", "a corner that is nowhere below min", max);
  const corners: Vector[] = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  return overlapping(state, { cores: [corners], rounding: 0, position: min, angle: 0 }, query);
}

/** The shapes that overlap an outline. */
export function overlapShape(physics: Physics, query: Input<ShapeQuery>): Found[] {
  const state = planarOf(physics);
  beginQuery(state, query, SHAPE_KEYS, Wanted.All);
  return overlapping(state, probeOf(query), query);
}

/** The shapes within `maxDistance` of an outline, nearest first. */
export function closestPoints(physics: Physics, query: Input<ShapeQuery> & { maxDistance: number }): ClosestPoints[] {
  const state = planarOf(physics);
  beginQuery(state, query, NEAR_KEYS, Wanted.All);
  checkDistance(query.maxDistance);
  const reach = Math.min(query.maxDistance, EVERYWHERE * MAX_COORDINATE);
  const pieces = search(state, probeOf(query), reach, state.kernels.findNearby);
  return nearestOfEach(pieces, query).map((hit) => ({ ...hit, queryPoint: plus(hit.point, hit.normal, hit.distance) }));
}

function cast(physics: Physics, query: Input<CastQuery>, wanted: Wanted): Hit[] {
  const state = planarOf(physics);
  beginQuery(state, query, CAST_KEYS, wanted);
  setDirection(state, query.direction);
  return nearestOfEach(search(state, probeOf(query), query.maxDistance ?? Infinity, state.kernels.traceShape), query);
}

/** The first shape that an outline meets as it moves, or undefined. One that it starts in is hit at distance 0. */
export function castShape(physics: Physics, query: Input<CastQuery>): Hit | undefined {
  return cast(physics, query, query?.filter ? Wanted.All : Wanted.Nearest)[0];
}

/** Every shape that an outline meets as it moves, each once, nearest first. */
export function castShapeAll(physics: Physics, query: Input<CastQuery>): Hit[] {
  return cast(physics, query, Wanted.All);
}
