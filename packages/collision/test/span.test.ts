import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { polar } from "./outlines.js";
import {
  PIECES,
  angles,
  anyPiece,
  centerOf,
  distanceFrom,
  dot,
  minus,
  moved,
  normalsOf,
  plus,
  pointsWithin,
  reachOf,
  turned,
  verticesOf,
} from "./pieces.js";
import { A, answerOf, createProbes, setPiece } from "./probes.js";

const SEEDED = { seed: 1, numRuns: 600, endOnFailure: true };

/** m. Some roundings of the f32 that outlines are stored in. */
const ROUNDING = 1e-6;

const probes = createProbes();
const directions = angles.map((angle) => polar(1, angle));

function measure(piece, origin, direction) {
  setPiece(probes, A, piece);
  if (!probes.measureSpan(...origin, ...direction)) return undefined;
  const [enter, exit, ...normals] = answerOf(probes);
  const inWorld = (normal) => turned(normal, piece.angle);
  return { distances: [enter, exit], normals: [normals.slice(0, 2), normals.slice(2)].map(inWorld) };
}

describe("a line's span", () => {
  it("through a circle is between the roots of a quadratic", () => {
    const property = fc.property(PIECES.circle, pointsWithin(1), directions, (circle, origin, direction) => {
      const offset = minus(verticesOf(circle)[0], origin);
      const middle = dot(offset, direction);
      const half = Math.sqrt(middle ** 2 - dot(offset, offset) + Math.fround(circle.rounding) ** 2);
      const span = measure(circle, origin, direction);
      expect(span !== undefined).toBe(half >= 0);
      if (span) expectNear(span.distances, [middle - half, middle + half], 1e-9);
    });
    fc.assert(property, SEEDED);
  });

  it("through a polygon is what its half-planes leave of the line", () => {
    const property = fc.property(PIECES.polygon, pointsWithin(1), directions, (polygon, origin, direction) => {
      const vertices = verticesOf(polygon);
      const crossings = normalsOf(polygon).map((normal, i) => {
        const rate = dot(normal, direction);
        return { rate, distance: dot(normal, minus(vertices[i], origin)) / rate };
      });
      const enter = Math.max(...crossings.filter(({ rate }) => rate < 0).map(({ distance }) => distance));
      const exit = Math.min(...crossings.filter(({ rate }) => rate > 0).map(({ distance }) => distance));
      const span = measure(polygon, origin, direction);
      expect(span !== undefined).toBe(enter < exit);
      const leastRate = Math.min(...crossings.map(({ rate }) => Math.abs(rate)));
      if (span) expectNear(span.distances, [enter, exit], ROUNDING / leastRate);
    });
    fc.assert(property, SEEDED);
  });

  it("through any piece, near or far, ends on its surface, with the normals there", () => {
    const places = fc.oneof(fc.constant([0, 0]), pointsWithin(1e7));
    const property = fc.property(anyPiece, pointsWithin(1), directions, places, (piece, origin, direction, place) => {
      const span = measure(moved(piece, place), plus(origin, place), direction);
      const sides = [1, -1].map((sign) => [sign * direction[1], -sign * direction[0]]);
      expect(span !== undefined).toBe(sides.every((side) => reachOf(piece, side) > dot(origin, side)));
      span?.normals.forEach((normal, end) => {
        const point = plus(origin, direction, span.distances[end]);
        expectNear([distanceFrom(piece, point), reachOf(piece, normal) - dot(point, normal)], 0, ROUNDING);
        expectNear(Math.hypot(...normal), 1, ROUNDING);
        expect(Math.sign(dot(normal, direction))).toBe(end === 0 ? -1 : 1);
      });
    });
    fc.assert(property, SEEDED);
  });

  it("does not slip between two faces at a vertex", () => {
    const property = fc.property(PIECES.polygon, (polygon) => {
      for (const vertex of verticesOf(polygon)) {
        const inward = minus(centerOf(polygon), vertex);
        const direction = plus([0, 0], inward, 1 / Math.hypot(...inward));
        expectNear(measure(polygon, plus(vertex, direction, -1), direction).distances[0], 1, 100 * ROUNDING);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  });
});
