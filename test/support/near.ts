import { expect } from "vitest";

/** Within a tolerance: of a number, or of each in a list. */
export function expectNear(actual, expected, tolerance) {
  const [found, wanted] = [[actual].flat(), [expected].flat()];
  const error = Math.max(...found.map((value, i) => Math.abs(value - wanted[i % wanted.length])));
  expect(error, `${found.slice(0, 4)} should be ${wanted.slice(0, 4)}`).toBeLessThanOrEqual(tolerance);
}
