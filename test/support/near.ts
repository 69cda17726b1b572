import { expect } from "vitest";

/** Within a tolerance: of a number, or of each in a list. */
export function expectNear(actual, expected, tolerance) {
  const [found, wanted] = [[actual].flat(), [expected].flat()];
  const error = Math.max(...found.map((value, i) => Math.abs(value - wanted[i % wanted.length])));
  expect(error, `${found.slice(0, 4)} should be ${wanted.slice(0, 4)}`).toBeLessThanOrEqual(tolerance);
}

/** A pattern for a value whose numbers may differ by rounding. */
export function closeTo(value) {
  if (typeof value === "number") return expect.closeTo(value, 9);
  if (Array.isArray(value)) return value.map(closeTo);
  return value && typeof value === "object"
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, closeTo(item)]))
    : value;
}
