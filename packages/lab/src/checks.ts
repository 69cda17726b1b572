import { invalidValue, unknownName } from "@saddle/core/shared";

/** Throws if `value` will not do for the option or field at `path`. */
export type Check = (value: unknown, path: string) => void;

export function numberWhere(expected: string, holds: (value: number) => boolean): Check {
  return (value, path) => {
    if (typeof value !== "number" || !holds(value)) throw invalidValue(path, expected, value);
  };
}

export const finite: Check = numberWhere("a finite number", Number.isFinite);
export const positive: Check = numberWhere("a finite number above 0", (value) => value > 0 && value < Infinity);
export const notNegative: Check = numberWhere("a finite number, 0 or more", (value) => value >= 0 && value < Infinity);

export function countUpTo(most: number): Check {
  const holds = (value: number): boolean => Number.isInteger(value) && value >= 1 && value <= most;
  return numberWhere(`a whole number from 1 to ${most}`, holds);
}

export const flag: Check = (value, path) => {
  if (typeof value !== "boolean") throw invalidValue(path, "true or false", value);
};

export function oneOf(kind: string, names: readonly string[]): Check {
  return (value, path) => {
    if (!names.includes(value as string)) throw unknownName(kind, value, names, path);
  };
}

/** Refuses unknown keys and bad values. A key that is undefined counts as left out. */
export function checkOptions<Options extends object>(options: Options, checks: Record<keyof Options, Check>): void {
  if (typeof options !== "object" || options === null) throw invalidValue("options", "an object", options);
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(checks, key)) throw unknownName("option", key, Object.keys(checks));
    if (value !== undefined) checks[key as keyof Options](value, key);
  }
}
