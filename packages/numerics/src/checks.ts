import { invalidValue } from "@saddle/core/shared";

export function requireFinite(path: string, value: number): void {
  if (!Number.isFinite(value)) throw invalidValue(path, "a finite number", value);
}

export function requirePositive(path: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0)) throw invalidValue(path, "a finite number above 0", value);
}

export function requireInteger(path: string, value: number, least: number, most: number = Infinity): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  throw invalidValue(path, `a whole number ${range}`, value);
}

export function requireFunction(path: string, value: unknown): void {
  if (typeof value !== "function") throw invalidValue(path, "a function", value);
}

export function requireObject(path: string, value: unknown): void {
  if (typeof value !== "object" || value === null) throw invalidValue(path, "an object", value);
}

/** Whether it is an array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function requireList(path: string, value: ArrayLike<unknown>, length?: number): void {
  if (!isList(value)) throw invalidValue(path, "an array", value);
  if (length !== undefined && value.length !== length) throw invalidValue(`${path}.length`, `${length}`, value.length);
}

export function requireNumbers(path: string, values: ArrayLike<number>, length?: number): void {
  requireList(path, values, length);
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) throw invalidValue(`${path}[${i}]`, "a finite number", values[i]);
  }
}
