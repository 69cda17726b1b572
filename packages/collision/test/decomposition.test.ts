import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { piecesOf } from "../src/index.js";
import { ELL, areaOf, cup, distanceTo, edgesOf, polar, polygons, regular, skylines, stars } from "./outlines.js";

const partsOf = (vertices) => piecesOf({ type: "polygon", vertices }, "").cores;

/** The area of each corner's triangle: positive where the outline turns left. */
const cornersOf = (ring) => ring.map((_, i) => areaOf([0, 1, 2].map((next) => ring[(i + next) % ring.length])));

describe("a polygon", () => {
  it("of either winding is cut into convex parts that fill it exactly", () => {
    const property = fc.property(polygons, fc.boolean(), (drawn, isReversed) => {
      const vertices = isReversed ? drawn.toReversed() : drawn;
      const parts = partsOf(vertices);
      expect(Math.min(...parts.flatMap(cornersOf))).toBeGreaterThan(0);
      expectNear(
        parts.reduce((sum, part) => sum + areaOf(part), 0),
        Math.abs(areaOf(vertices)),
        1e-12,
      );
      for (let i = 0; i < 30; i++) {
        const point = polar((i + 0.5) / 14, 0.1 + 2.4 * i);
        const holders = parts.filter((part) => distanceTo(edgesOf(part), ...point) < 0);
        expect(holders).toHaveLength(distanceTo(edgesOf(vertices), ...point) < 0 ? 1 : 0);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("has at most two more parts for each reflex corner, as Hertel and Mehlhorn prove", () => {
    const property = fc.property(stars, (vertices) => {
      const reflex = cornersOf(vertices).filter((area) => area < 0).length;
      expect(partsOf(vertices).length).toBeLessThanOrEqual(2 * reflex + 1);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("loses no part when it is turned, so that its vertices are in line only to rounding", () => {
    const property = fc.property(skylines, fc.integer({ min: 1, max: 600 }), (drawn, turn) => {
      const [cos, sin] = polar(1, turn / 100);
      const parts = partsOf(drawn.map(([x, y]) => [cos * x - sin * y, sin * x + cos * y]));
      expectNear(
        parts.reduce((sum, part) => sum + areaOf(part), 0),
        Math.abs(areaOf(drawn)),
        1e-12,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("keeps few parts", () => {
    expect([regular(50), ELL, cup(1)].map((each) => partsOf(each).length)).toEqual([1, 2, 3]);
  });
});
