import {
  type HitRecord,
  type Input,
  type Physics,
  type Point,
  type Vector,
  Wanted,
  readPosition,
  unknownName,
} from "@saddle/core";
import {
  type Found,
  type QueryFilter,
  type Ranked,
  beginQuery,
  byDistance,
  checkDistance,
  nearestOfEach,
} from "../../world/queries.js";
import { type PlanarState, planarOf } from "../state.js";
import { setDirection } from "./direction.js";

/** A ray to cast. */
export interface RayQuery extends QueryFilter {
  /** m. */
  origin: Vector;
  /** Of any length. */
  direction: Vector;
  /** m. Default: no limit. */
  maxDistance?: number;
  /** What becomes of a shape that the ray starts inside: it is passed over (the default), hit at once, or hit where the ray leaves. */
  inside?: "skip" | "hit" | "exit";
}

/** Where a ray or a cast shape meets a shape. */
export interface Hit extends Found {
  /** In the world, m. */
  point: Point;
  /** Out of the shape that was hit. */
  normal: Point;
  /** Along the direction, m. */
  distance: number;
}

const KEYS = ["origin", "direction", "maxDistance", "inside"];
const INSIDE = ["skip", "hit", "exit"];

/** Of the distance. Pieces of one shape whose spans are this near are flush: their outlines are stored in f32. */
const FLUSH = 1e-5;

function trace(state: PlanarState, query: Input<RayQuery>, wanted: Wanted): void {
  beginQuery(state, query, KEYS, wanted);
  const { maxDistance = Infinity, inside } = query;
  const origin = readPosition(query.origin, "origin");
  checkDistance(maxDistance);
  if (inside !== undefined && !INSIDE.includes(inside)) throw unknownName("choice", inside, INSIDE, "inside");
  setDirection(state, query.direction);
  const { ray } = state.kernels;
  ray.x = origin[0];
  ray.y = origin[1];
  ray.length = maxDistance;
  state.kernels.traceRay();
}

function hitAt({ kernels: { ray } }: PlanarState, piece: HitRecord, distance: number, normal: Point): Hit {
  const point: Point = [ray.x + distance * ray.directionX, ray.y + distance * ray.directionY];
  return { body: piece.body, shape: piece.shape, point, normal, distance };
}

/** The hit on a shape that the ray starts in, given all the pieces of it along the ray, in order. */
function hitFromInside(state: PlanarState, pieces: readonly HitRecord[], query: Input<RayQuery>): Hit | undefined {
  const { ray } = state.kernels;
  if (query.inside === "hit") return hitAt(state, pieces[0], 0, [0 - ray.directionX, 0 - ray.directionY]);
  if (query.inside !== "exit") return undefined;
  let last = pieces[0];
  for (const piece of pieces) {
    if (piece.distance <= last.exit + FLUSH * (piece.exit - pieces[0].distance) && piece.exit > last.exit) last = piece;
  }
  return last.exit <= ray.length ? hitAt(state, last, last.exit, [last.exitNormalX, last.exitNormalY]) : undefined;
}

/** Every shape along a ray, each once, nearest first. */
export function castRayAll(physics: Physics, query: Input<RayQuery>): Hit[] {
  const state = planarOf(physics);
  trace(state, query, Wanted.All);
  const byShape = new Map<number, HitRecord[]>();
  for (const piece of state.kernels.hits.map((hit) => hit).sort(byDistance)) {
    if (!byShape.get(piece.shape)?.push(piece)) byShape.set(piece.shape, [piece]);
  }
  const ranked: Ranked<Hit>[] = [];
  for (const pieces of byShape.values()) {
    const [first] = pieces;
    const result =
      first.distance < 0
        ? hitFromInside(state, pieces, query)
        : hitAt(state, first, first.distance, [first.normalX, first.normalY]);
    if (result) ranked.push({ result, distance: result.distance, order: first.order });
  }
  return nearestOfEach(ranked, query);
}

/** The kernels can stop early only if the ray starts outside everything, and whatever they find will do. */
function castEarly(physics: Physics, query: Input<RayQuery>, wanted: Wanted): Hit | undefined {
  const state = planarOf(physics);
  if (query?.filter) return castRayAll(physics, query)[0];
  trace(state, query, wanted);
  const { hits } = state.kernels;
  if (hits.length === 0) return undefined;
  const nearest = hits.at(state.kernels.nearestHit());
  if (nearest.distance < 0) return castRayAll(physics, query)[0];
  return hitAt(state, nearest, nearest.distance, [nearest.normalX, nearest.normalY]);
}

/** The first shape along a ray, or undefined. */
export function castRay(physics: Physics, query: Input<RayQuery>): Hit | undefined {
  return castEarly(physics, query, Wanted.Nearest);
}

/** Some shape along a ray, or undefined. It stops at the first that it finds, which suits a line of sight. */
export function castRayAny(physics: Physics, query: Input<RayQuery>): Hit | undefined {
  return castEarly(physics, query, Wanted.Any);
}
