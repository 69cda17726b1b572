import { invalidValue } from "@saddle/core/shared";
import { requireInteger, requireObject } from "../checks.js";
import { MAX_NODES } from "./graph.js";
import type { SiteGrid } from "./grid.js";

/** Which random grid to draw. The same values give the same grid in every runtime. */
export interface RandomGridOptions {
  /** Sites along each side. Default 100. */
  readonly size?: number;
  /** A whole number from 0 to 2³² − 1. Default 1. */
  readonly seed?: number;
}

/** Levels are whole numbers below this. With a site's index, one fits exactly in a double. */
export const LEVELS = 1 << 28;

/** A square grid with each site occupied by chance. For one seed, a higher probability only adds sites. */
export function randomSiteGrid(probability: number, options: RandomGridOptions = {}): SiteGrid {
  requireProbability("probability", probability);
  const { size, seed } = withGridDefaults(options);
  return occupy(drawLevels(size, seed, 0), size, probability);
}

export function withGridDefaults(options: RandomGridOptions): Required<RandomGridOptions> {
  requireObject("options", options);
  const { size = 100, seed = 1 } = options;
  requireInteger("size", size, 1, Math.sqrt(MAX_NODES));
  requireInteger("seed", seed, 0, 0xffffffff);
  return { size, seed };
}

export function requireProbability(path: string, value: number): void {
  if (typeof value !== "number" || !(value >= 0 && value <= 1)) throw invalidValue(path, "a number from 0 to 1", value);
}

/**
 * For each site, the level above which it is occupied. Each is a hash of the seed, the trial and the site: a Weyl
 * sequence through two rounds of mixing, keyed in between so that no two grids are shifted copies of each other.
 */
export function drawLevels(size: number, seed: number, trial: number): Uint32Array {
  const start = mix(seed + GOLDEN_RATIO);
  const key = mix(start + Math.imul(trial + 1, GOLDEN_RATIO));
  const levels = new Uint32Array(size * size);
  for (let site = 0; site < levels.length; site++) {
    levels[site] = mix(mix(start + Math.imul(site, GOLDEN_RATIO)) ^ key) & (LEVELS - 1);
  }
  return levels;
}

export function occupy(levels: Uint32Array, size: number, probability: number): SiteGrid {
  const occupied = new Uint8Array(levels.length);
  for (let site = 0; site < levels.length; site++) occupied[site] = levels[site] < probability * LEVELS ? 1 : 0;
  return { rows: size, columns: size, occupied };
}

/** 2³² / φ. */
const GOLDEN_RATIO = 0x9e3779b9;

/** Scrambles 32 bits, with the constants of MurmurHash3's finaliser. */
function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
