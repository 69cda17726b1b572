// What all queries share: their filters, and the merging of what the kernels find, piece by piece, into shapes.
import {
  EntityKind,
  type Wanted,
  checkMask,
  checkObject,
  invalidValue,
  slotOf,
  unknownName,
} from "@saddle/core/shared";
import type { EngineState } from "./state.js";

/** Which shapes a query can find. Those of disabled bodies never are. */
export interface QueryFilter {
  /** The layers to look at, as 32 bits. Default: all. */
  mask?: number;
  /** Finds sensors too. Default false. */
  sensors?: boolean;
  /** A body to pass over, such as the one that asks. */
  exclude?: number;
  /** Is asked last, about each shape that is found. */
  filter?(shape: number, body: number): boolean;
}

/** A shape that a query found, and its body. */
export interface Found {
  body: number;
  shape: number;
}

export interface AnyHit extends Found {
  distance: number;
}

/** One piece of a shape, with the slot that breaks ties. */
export interface Ranked<Result> {
  result: Result;
  distance: number;
  order: number;
}

const FILTER_KEYS = ["mask", "sensors", "exclude", "filter"];

/** Checks a query's filter, and that its other keys are among `keys`. Hands the filter to the kernels. */
export function beginQuery(state: EngineState, query: QueryFilter, keys: readonly string[], wanted: Wanted): void {
  checkObject(query, "query");
  for (const key in query) {
    if (!keys.includes(key) && !FILTER_KEYS.includes(key))
      throw unknownName("key", key, [...keys, ...FILTER_KEYS], key);
  }
  const { mask = ~0, sensors = false, exclude, filter } = query;
  checkMask(mask, "mask");
  if (typeof sensors !== "boolean") throw invalidValue("sensors", "true or false", sensors);
  if (filter !== undefined && typeof filter !== "function") throw invalidValue("filter", "a function", filter);
  if (exclude !== undefined) slotOf(state, exclude, EntityKind.Body, "exclude");
  const record = state.kernels.query;
  record.mask = mask;
  record.sensors = sensors;
  record.excluded = exclude ?? 0;
  record.wanted = wanted;
}

export function checkDistance(maxDistance: number): void {
  if (typeof maxDistance !== "number" || !(maxDistance >= 0))
    throw invalidValue("maxDistance", "a distance of 0 or more", maxDistance);
}

export function byDistance(a: Omit<Ranked<unknown>, "result">, b: Omit<Ranked<unknown>, "result">): number {
  return a.distance - b.distance || a.order - b.order;
}

/** The nearest piece of each shape that the user's filter accepts, nearest first. */
export function nearestOfEach<Result extends Found>(pieces: Ranked<Result>[], query: QueryFilter): Result[] {
  const byShape = new Map<number, Result>();
  for (const { result } of pieces.sort(byDistance)) if (!byShape.has(result.shape)) byShape.set(result.shape, result);
  return [...byShape.values()].filter(({ shape, body }) => !query.filter || query.filter(shape, body));
}
