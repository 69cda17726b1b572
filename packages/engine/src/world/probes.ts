// Queries with a probe: a shape that is placed in the world, and belongs to no body.
import { type AnyHitRecord, type AnyPhysics, type CoreState, MAX_COORDINATE, Wanted } from "@saddle/core/shared";
import {
  type AnyHit,
  type Found,
  type QueryFilter,
  type Ranked,
  beginQuery,
  checkDistance,
  nearestOfEach,
} from "./queries.js";
import type { EngineState } from "./state.js";

export interface AnyProbe {
  cores: readonly unknown[];
  rounding: number;
}

interface AnyCast extends QueryFilter {
  direction: unknown;
  maxDistance?: number;
}

/** The part of those queries that has coordinates. */
export interface ProbeSpace<Hit extends AnyHit> {
  /** Those of a query that give its shape, and place it. */
  readonly keys: readonly string[];
  stateOf(physics: AnyPhysics): EngineState;
  /** Each checks its keys of the query, and hands the kernels the probe's pose. */
  placePoint(state: EngineState, query: QueryFilter): AnyProbe;
  placeBox(state: EngineState, query: QueryFilter): AnyProbe;
  placeShape(state: EngineState, query: QueryFilter): AnyProbe;
  setDirection(state: EngineState, direction: unknown): void;
  writeVertices(state: CoreState, core: unknown): void;
  hitOf(piece: AnyHitRecord): Hit;
}

/** m. A point on the cut between two pieces of a concave shape may miss both, by the f32 error of outlines up to 100 m. */
const SEAM = 1e-5;

/** In `MAX_COORDINATE`s. It spans any world, and is finite in f32: an infinite box would overlap the tree's empty places too. */
const EVERYWHERE = 4;

function begin(
  space: ProbeSpace<AnyHit>,
  physics: AnyPhysics,
  query: QueryFilter,
  keys: readonly string[],
  wanted: Wanted = Wanted.All,
): EngineState {
  const state = space.stateOf(physics);
  beginQuery(state, query, keys, wanted);
  return state;
}

/** Runs a kernel for each convex part of the probe. */
function search<Hit extends AnyHit>(
  space: ProbeSpace<Hit>,
  state: EngineState,
  { cores, rounding }: AnyProbe,
  reach: number,
  kernel: () => void = state.kernels.findNearby,
): Ranked<Hit>[] {
  const { query, ray, hits } = state.kernels;
  checkDistance(reach);
  query.rounding = rounding;
  return cores.flatMap((core) => {
    ray.length = reach;
    space.writeVertices(state, core);
    kernel();
    return hits.map((piece) => ({ result: space.hitOf(piece), distance: piece.distance, order: piece.order }));
  });
}

function shapesOf(pieces: Ranked<AnyHit>[], query: QueryFilter): Found[] {
  return nearestOfEach(pieces, query).map(({ body, shape }) => ({ body, shape }));
}

export function findAtPoint(space: ProbeSpace<AnyHit>, physics: AnyPhysics, query: QueryFilter): Found[] {
  const state = begin(space, physics, query, ["point"]);
  const near = search(space, state, space.placePoint(state, query), SEAM * state.settings.unitsPerMeter);
  const holding = near.filter(
    (piece) =>
      piece.distance <= 0 || near.some((other) => other !== piece && other.result.shape === piece.result.shape),
  );
  return shapesOf(holding, query);
}

export function findInBox(space: ProbeSpace<AnyHit>, physics: AnyPhysics, query: QueryFilter): Found[] {
  const state = begin(space, physics, query, ["min", "max"]);
  return shapesOf(search(space, state, space.placeBox(state, query), 0), query);
}

export function findInShape(space: ProbeSpace<AnyHit>, physics: AnyPhysics, query: QueryFilter): Found[] {
  const state = begin(space, physics, query, space.keys);
  return shapesOf(search(space, state, space.placeShape(state, query), 0), query);
}

export function findNear<Hit extends AnyHit>(
  space: ProbeSpace<Hit>,
  physics: AnyPhysics,
  query: QueryFilter & { maxDistance: number },
): Hit[] {
  const state = begin(space, physics, query, [...space.keys, "maxDistance"]);
  checkDistance(query.maxDistance);
  const reach = Math.min(query.maxDistance, EVERYWHERE * MAX_COORDINATE);
  return nearestOfEach(search(space, state, space.placeShape(state, query), reach), query);
}

export function findOnCast<Hit extends AnyHit>(
  space: ProbeSpace<Hit>,
  physics: AnyPhysics,
  query: AnyCast,
  wanted: Wanted,
): Hit[] {
  const keys = [...space.keys, "direction", "maxDistance"];
  const state = begin(space, physics, query, keys, query?.filter ? Wanted.All : wanted);
  space.setDirection(state, query.direction);
  const probe = space.placeShape(state, query);
  return nearestOfEach(search(space, state, probe, query.maxDistance ?? Infinity, state.kernels.traceShape), query);
}
