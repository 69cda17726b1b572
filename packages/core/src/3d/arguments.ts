import { MAX_COORDINATE } from "../arguments.js";
import { invalidValue } from "../errors.js";
import type { QuaternionLike, Rotation, Vector, VectorLike } from "./definitions/vector.js";
import { unitQuaternion } from "./vectors.js";

/** Of a quaternion's length from 1. Typing it to one decimal stays within this, and angles in its place seldom do. */
const UNIT_TOLERANCE = 0.1;

export const QUATERNION = "a quaternion of unit length, [x, y, z, w] or { x, y, z, w }";

/** `count` numbers within ±`limit`, in a plain or a typed array. */
export function areNumbers(value: unknown, count: number, limit: number = Number.MAX_VALUE): value is number[] {
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) return false;
  const items = value as unknown as ArrayLike<unknown>;
  if (items.length !== count) return false;
  for (let i = 0; i < count; i++) {
    const item = items[i];
    if (typeof item !== "number" || !(Math.abs(item) <= limit)) return false;
  }
  return true;
}

export function isNearlyUnit(value: unknown): value is Rotation {
  if (!areNumbers(value, 4)) return false;
  const [x, y, z, w] = value;
  return Math.abs(Math.sqrt(x * x + y * y + z * z + w * w) - 1) <= UNIT_TOLERANCE;
}

/** `{ x, y, z }` as `[x, y, z]`, `{ x, y, z, w }` likewise, and anything else as it is. */
export function asArray(value: unknown): unknown {
  if (typeof value !== "object" || value === null || !("x" in value && "y" in value && "z" in value)) return value;
  return "w" in value ? [value.x, value.y, value.z, value.w] : [value.x, value.y, value.z];
}

export function readVector(value: VectorLike, path: string): Vector {
  const vector = asArray(value);
  if (!areNumbers(vector, 3)) throw invalidValue(path, "three finite numbers, [x, y, z] or { x, y, z }", vector);
  return vector;
}

export function readPosition(value: VectorLike, path: string): Vector {
  const vector = asArray(value);
  if (areNumbers(vector, 3, MAX_COORDINATE)) return vector;
  throw invalidValue(path, `coordinates within ±${MAX_COORDINATE.toExponential()}`, readVector(value, path));
}

/** Scaled to unit length. */
export function readRotation(value: QuaternionLike, path: string): Rotation {
  const rotation = asArray(value);
  if (!isNearlyUnit(rotation)) throw invalidValue(path, QUATERNION, rotation);
  return unitQuaternion(rotation);
}
