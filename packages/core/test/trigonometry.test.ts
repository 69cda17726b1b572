import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createProbes } from "./probes.js";

const { cosine, sine } = createProbes();
const SEEDED = { seed: 1, numRuns: 5000 };

/** Evenly spread, where `fc.double` would give mostly tiny numbers. */
const within = (limit) => fc.noBias(fc.integer()).map((integer) => (integer / 2 ** 31) * limit);
const errorAt = (angle) => Math.max(Math.abs(cosine(angle) - Math.cos(angle)), Math.abs(sine(angle) - Math.sin(angle)));

describe("the kernels' sine and cosine", () => {
  it.each([0.04, 1, 7, 1000, 1e6])("are the platform's to the last digit, within %d rad", (limit) => {
    fc.assert(
      fc.property(within(limit), (angle) => errorAt(angle) <= Number.EPSILON),
      SEEDED,
    );
  });

  it("are as good at each eighth of a turn, where the quadrant changes or a value is 0", () => {
    for (let eighths = -64; eighths <= 64; eighths++) {
      for (const offset of [-1e-9, 0, 1e-9]) {
        expect(errorAt((eighths * Math.PI) / 4 + offset)).toBeLessThanOrEqual(Number.EPSILON);
      }
    }
  });

  it("keep every digit of a tiny angle", () => {
    const property = fc.property(fc.double({ min: -1e-9, max: 1e-9, noNaN: true }), (angle) => {
      return sine(angle) === angle && cosine(angle) === 1;
    });
    fc.assert(property, SEEDED);
  });

  it("are odd and even exactly, so that a mirrored scene stays mirrored", () => {
    const property = fc.property(
      within(100),
      (angle) => sine(-angle) === -sine(angle) && cosine(-angle) === cosine(angle),
    );
    fc.assert(property, SEEDED);
  });

  it.each([NaN, Infinity])("are not numbers at %d", (angle) => {
    expect([cosine(angle), sine(angle)]).toEqual([NaN, NaN]);
  });
});
