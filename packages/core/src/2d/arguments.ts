import { MAX_COORDINATE, isPair } from "../arguments.js";
import { invalidValue } from "../errors.js";
import type { Vector, VectorLike } from "./definitions/vector.js";

/** `{ x, y }` as `[x, y]`, and anything else as it is. */
export function asPair(value: unknown): unknown {
  return typeof value === "object" && value !== null && "x" in value && "y" in value ? [value.x, value.y] : value;
}

export function readVector(value: VectorLike, path: string): Vector {
  if (isPair(value)) return value;
  const pair = asPair(value);
  if (!isPair(pair)) throw invalidValue(path, "two finite numbers, [x, y] or { x, y }", pair);
  return pair;
}

export function readPosition(value: VectorLike, path: string): Vector {
  const pair = readVector(value, path);
  if (!isPair(pair, MAX_COORDINATE))
    throw invalidValue(path, `coordinates within ±${MAX_COORDINATE.toExponential()}`, pair);
  return pair;
}
