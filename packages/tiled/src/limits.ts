import { SaddleError } from "@saddle/core";

/** Each is far above what real maps need, and low enough that a hostile file is dealt with in seconds. */
export const LIMITS = {
  characters: { max: 64 * 2 ** 20, of: "characters in a map and its files" },
  files: { max: 2000, of: "maps, tilesets and templates" },
  nesting: { max: 64, of: "levels of nesting" },
  cells: { max: 2 ** 25, of: "cells in all layers" },
  objects: { max: 100_000, of: "objects and moving tiles" },
  tiles: { max: 200_000, of: "different tiles, counted layer by layer" },
  members: { max: 5_000_000, of: "properties taken from classes" },
  points: { max: 2000, of: "points in one polygon or polyline" },
  crossings: { max: 2000, of: "places where one polygon crosses itself" },
  vertices: { max: 1_000_000, of: "vertices in the solid parts" },
} as const;

/** The furthest from the origin that anything may lie, px. Keeps the merging of outlines within exact integers. */
export const MAX_COORDINATE = 1e7;

type Limit = keyof typeof LIMITS;

export function limitError(limit: Limit, place: string): SaddleError {
  const { max, of } = LIMITS[limit];
  return new SaddleError("limit-exceeded", `passes the limit of ${max.toLocaleString("en")} ${of}`, place);
}

/** The running totals of one import. */
export class Tally {
  private readonly totals = new Map<Limit, number>();

  add(limit: Limit, amount: number, place: string): void {
    const total = (this.totals.get(limit) ?? 0) + amount;
    if (total > LIMITS[limit].max) throw limitError(limit, place);
    this.totals.set(limit, total);
  }
}
