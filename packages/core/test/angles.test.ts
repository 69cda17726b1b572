import fc from "fast-check";
import { expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { angleOf, rotated, unitVector } from "../src/index.js";

const within = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });
const SEEDED = { seed: 1, numRuns: 2000 };

it("the cosine and sine are the platform's, to rounding, over many turns", () => {
  for (let angle = -1000; angle < 1000; angle += 0.377)
    expectNear(unitVector(angle), [Math.cos(angle), Math.sin(angle)], 4e-16);
});

it("the angle of a vector of any size is the platform's, to rounding", () => {
  for (const size of [1e-100, 1, 1e100]) {
    for (let angle = -3.14; angle < 3.14; angle += 0.0113) {
      const [x, y] = [size * Math.cos(angle), size * Math.sin(angle)];
      expectNear(angleOf(x, y), Math.atan2(y, x), 1e-15);
    }
  }
});

it("the axes have their exact angles, and half a turn is +π", () => {
  expect([angleOf(1, 0), angleOf(-1, 0), angleOf(-1, -0), angleOf(0, 0)]).toEqual([0, Math.PI, Math.PI, 0]);
});

it("two rotations are one by their sum", () => {
  const property = fc.property(within(1), within(1), within(7), within(7), (x, y, first, second) =>
    expectNear(rotated(rotated([x, y], first), second), rotated([x, y], first + second), 3e-15),
  );
  fc.assert(property, SEEDED);
});
