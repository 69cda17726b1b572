import { MAX_COORDINATE, isPair } from "../arguments.js";
import { invalidValue } from "../errors.js";
import type { Vector } from "./definitions/vector.js";

export function checkVector(value: Vector, path: string): void {
  if (!isPair(value)) throw invalidValue(path, "two finite numbers, [x, y]", value);
}

export function checkPosition(value: Vector, path: string): void {
  checkVector(value, path);
  if (!isPair(value, MAX_COORDINATE))
    throw invalidValue(path, `coordinates within ±${MAX_COORDINATE.toExponential()}`, value);
}
