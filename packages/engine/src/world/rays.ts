// Ray casts: from the spans of a ray within pieces, to hits on shapes.
import { type AnyHitRecord, type AnyPhysics, Wanted, unknownName } from "@saddle/core/shared";
import {
  type AnyHit,
  type QueryFilter,
  type Ranked,
  beginQuery,
  byDistance,
  checkDistance,
  nearestOfEach,
} from "./queries.js";
import type { EngineState } from "./state.js";

interface AnyRay extends QueryFilter {
  maxDistance?: number;
  inside?: string;
}

/** The part of a ray cast that has coordinates. */
export interface RaySpace<Hit extends AnyHit> {
  stateOf(physics: AnyPhysics): EngineState;
  /** Checks the origin and the direction, and hands them to the kernels. */
  aim(state: EngineState, query: AnyRay): void;
  /** The hit where the ray enters a piece, or with `isExit` where it leaves. One that it starts in faces the ray. */
  hitOn(state: EngineState, piece: AnyHitRecord, distance: number, isExit?: boolean): Hit;
}

const KEYS = ["origin", "direction", "maxDistance", "inside"];
const INSIDE = ["skip", "hit", "exit"];

/** Of the distance. Pieces of one shape whose spans are this near are flush: their outlines are stored in f32. */
const FLUSH = 1e-5;

function trace(space: RaySpace<AnyHit>, physics: AnyPhysics, query: AnyRay, wanted: Wanted): EngineState {
  const state = space.stateOf(physics);
  beginQuery(state, query, KEYS, wanted);
  const { maxDistance = Infinity, inside } = query;
  space.aim(state, query);
  checkDistance(maxDistance);
  if (inside !== undefined && !INSIDE.includes(inside)) throw unknownName("choice", inside, INSIDE, "inside");
  state.kernels.ray.length = maxDistance;
  state.kernels.traceRay();
  return state;
}

/** The hit on a shape, given all the pieces of it along the ray, in order. */
function hitOnShape<Hit extends AnyHit>(
  space: RaySpace<Hit>,
  state: EngineState,
  pieces: readonly AnyHitRecord[],
  { inside }: AnyRay,
): Hit | undefined {
  let [last] = pieces;
  const start = last.distance;
  if (start >= 0 || inside === "hit") return space.hitOn(state, last, Math.max(start, 0));
  if (inside !== "exit") return undefined;
  for (const piece of pieces) {
    if (piece.distance <= last.exit + FLUSH * (piece.exit - start) && piece.exit > last.exit) last = piece;
  }
  return last.exit <= state.kernels.ray.length ? space.hitOn(state, last, last.exit, true) : undefined;
}

export function allOnRay<Hit extends AnyHit>(space: RaySpace<Hit>, physics: AnyPhysics, query: AnyRay): Hit[] {
  const state = trace(space, physics, query, Wanted.All);
  const byShape = new Map<number, AnyHitRecord[]>();
  for (const piece of state.kernels.hits.map((hit) => hit).sort(byDistance)) {
    if (!byShape.get(piece.shape)?.push(piece)) byShape.set(piece.shape, [piece]);
  }
  const ranked: Ranked<Hit>[] = [];
  for (const pieces of byShape.values()) {
    const result = hitOnShape(space, state, pieces, query);
    if (result) ranked.push({ result, distance: result.distance, order: pieces[0].order });
  }
  return nearestOfEach(ranked, query);
}

/** The kernels can stop early only if the ray starts outside everything, and whatever they find will do. */
export function oneOnRay<Hit extends AnyHit>(
  space: RaySpace<Hit>,
  physics: AnyPhysics,
  query: AnyRay,
  wanted: Wanted,
): Hit | undefined {
  if (query?.filter) return allOnRay(space, physics, query)[0];
  const state = trace(space, physics, query, wanted);
  const { hits } = state.kernels;
  if (hits.length === 0) return undefined;
  const nearest = hits.at(state.kernels.nearestHit());
  return nearest.distance < 0 ? allOnRay(space, physics, query)[0] : space.hitOn(state, nearest, nearest.distance);
}
