// Checks on the arguments of calls that are made too often for a schema.
import { invalidValue } from "./errors.js";
import { unknownName } from "./text.js";

/** World units. Beyond this f64 resolves less than a tenth of a millimetre, and the broad phase's f32 next to nothing. */
export const MAX_COORDINATE = 1e12;

/** Two numbers within ±`limit`, in a plain or a typed array. */
export function isPair(value: unknown, limit: number = Number.MAX_VALUE): value is readonly [number, number] {
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) return false;
  const { 0: x, 1: y, length } = value as unknown as ArrayLike<unknown>;
  return length === 2 && typeof x === "number" && typeof y === "number" && Math.abs(x) <= limit && Math.abs(y) <= limit;
}

export function checkNumber(value: number, path: string): void {
  if (!Number.isFinite(value)) throw invalidValue(path, "a finite number", value);
}

export function checkCoordinate(value: number, path: string): void {
  checkNumber(value, path);
  if (Math.abs(value) > MAX_COORDINATE)
    throw invalidValue(path, `a number within ±${MAX_COORDINATE.toExponential()}`, value);
}

export function checkMask(mask: number, path: string): void {
  if (!Number.isInteger(mask)) throw invalidValue(path, "32 bits, as a whole number", mask);
}

export function checkObject(value: object, path: string): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw invalidValue(path, "an object", value);
}

/** For an object of options, which may have no other keys than these. */
export function checkKeys(value: object, keys: readonly string[], path: string): void {
  checkObject(value, path);
  for (const key of Object.keys(value)) if (!keys.includes(key)) throw unknownName("key", key, keys, path);
}

/** `prefix.key`, or the key alone. */
export function pathTo(prefix: string, key: string): string {
  return prefix ? `${prefix}.${key}` : key;
}

export function checkCallback(value: unknown, path: string): void {
  if (value !== undefined && typeof value !== "function") throw invalidValue(path, "a function or undefined", value);
}
