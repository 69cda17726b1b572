import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { PIECES, anyPair, distanceBetween, distanceFrom, gapAlong, gapAlongFaces, plus } from "./pieces.js";
import { answerOf, createProbes, setPair } from "./probes.js";

const SEEDED = { seed: 1, numRuns: 1000, endOnFailure: true };

/** m. Some roundings of f32, for pieces about a metre across. */
const ROUNDING = 2e-6;

const probes = createProbes();
const coreOf = (piece) => ({ ...piece, rounding: 0 });
const polygon = fc.oneof(PIECES.polygon, PIECES.tile).map(coreOf);

function searchByGjk(indexA = 0, indexB = 0) {
  probes.searchByGjk(indexA, indexB);
  const [distance, normalX, normalY, ...point] = answerOf(probes);
  return { distance, normal: [normalX, normalY], point };
}

describe("SAT", () => {
  it("finds the widest gap along any face's normal", () => {
    const property = fc.property(polygon, polygon, (a, b) => {
      setPair(probes, a, b);
      expectNear(probes.gapBySat(), gapAlongFaces(a, b), ROUNDING);
    });
    fc.assert(property, SEEDED);
  });

  it("agrees with EPA on the depth, and with GJK that polygons are apart", () => {
    const counts = { overlapping: 0, apart: 0 };
    const property = fc.property(polygon, polygon, (a, b) => {
      setPair(probes, a, b);
      const [gap, { distance }] = [probes.gapBySat(), searchByGjk()];
      if (gap < 0) expectNear(distance, gap, ROUNDING);
      else expect(distance).toBeGreaterThan(gap - ROUNDING);
      counts[gap < 0 ? "overlapping" : "apart"]++;
    });
    fc.assert(property, SEEDED);
    expect(Math.min(counts.overlapping, counts.apart)).toBeGreaterThan(SEEDED.numRuns / 4);
  });
});

describe("GJK and EPA", () => {
  it("find the distance or depth of any two cores, and where it is, from any start", () => {
    const property = fc.property(anyPair, fc.nat(), fc.nat(), (pair, startA, startB) => {
      const [a, b] = pair.map(coreOf);
      setPair(probes, a, b);
      const { distance, normal, point } = searchByGjk(startA % a.core.length, startB % b.core.length);
      expectNear(distance, distanceBetween(a, b), ROUNDING);
      expectNear(Math.hypot(...normal), 1, ROUNDING);
      expectNear(gapAlong(a, b, normal), distance, ROUNDING);
      expectNear([distanceFrom(a, point), distanceFrom(b, plus(point, normal, distance))], 0, ROUNDING);
    });
    fc.assert(property, SEEDED);
  });
});
