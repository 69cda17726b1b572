import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { failureOf } from "../../../test/support/failure.js";
import { cleanPolygon } from "../src/2d/polygon.js";
import { piecesOf } from "../src/index.js";
import { ELL, areaOf, edgesOf } from "./outlines.js";

const clean = (vertices) => cleanPolygon({ vertices }, "").rings[0];

/** By solving for where the two lines meet, in every pair of edges that are not neighbours. */
function crossesItself(vertices) {
  const edges = edgesOf(vertices);
  const meet = ([[ax, ay], [bx, by]], [[cx, cy], [dx, dy]]) => {
    const determinant = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
    const s = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / determinant;
    const t = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / determinant;
    return s > 0 && s < 1 && t > 0 && t < 1;
  };
  return edges.some((a, i) => edges.some((b, j) => j > i + 1 && j - i < edges.length - 1 && meet(a, b)));
}

describe("cleaning a polygon", () => {
  it("drops repeated and collinear vertices, and winds it counter-clockwise", () => {
    const cluttered = edgesOf(ELL).flatMap(([a, b]) => [a, a, [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]]);
    for (const drawn of [cluttered, [...cluttered, ELL[0]], cluttered.toReversed()]) {
      const ring = clean(drawn);
      expect(ring.toSorted()).toEqual(ELL.toSorted());
      expect(areaOf(ring)).toBe(3);
    }
  });

  it("refuses just those that a test of every two edges finds to cross themselves", () => {
    // The sines put the points in general position.
    const scatter = (seeds) => seeds.map((seed) => [Math.sin(seed * seed), Math.sin(3 * seed * seed + 1)]);
    const seeds = fc.uniqueArray(fc.integer({ min: 1, max: 9999 }), { minLength: 4, maxLength: 7 });
    const samples = fc.sample(seeds, { seed: 1, numRuns: 400 }).map(scatter);
    const simple = samples.filter((vertices) => !crossesItself(vertices));
    expect(simple.length).toBeGreaterThan(40);
    for (const vertices of samples) {
      if (simple.includes(vertices)) expect(clean(vertices)).toHaveLength(vertices.length);
      else expect(failureOf(() => clean(vertices)).message).toContain("crosses itself");
    }
  });

  it("refuses one with no area", () => {
    const line = [0, 1, 2].map((x) => [x, 2 * x]);
    expect(failureOf(() => clean(line)).message).toMatch(/^vertices: .* has no area$/);
  });
});

it("a looped chain has a piece for each side, turned to face the left of its travel", () => {
  const { cores } = piecesOf({ type: "chain", vertices: [...ELL, ELL[0]], loop: true }, "");
  expect(cores).toEqual(edgesOf(ELL).map(([from, to]) => [to, from]));
});
