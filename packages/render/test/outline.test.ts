import { signedArea, traceShape } from "@saddle/draw/shared";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Tone, tessellate } from "../src/tessellate.js";

const size = fc.double({ min: 0.001, max: 100, noNaN: true });
const seeded = { seed: 1, numRuns: 50 };
const areaOf = (shape) => signedArea(traceShape(shape).points);

/** The area that a shape's triangles of one tone cover, when a pixel has this size. */
function drawnArea(shape, tone, pixel) {
  const { corners, indices } = tessellate(shape);
  const place = ({ point, offset, limit }) => point.map((x, axis) => x + Math.min(pixel, limit) * offset[axis]);
  let area = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const triangle = indices.slice(at, at + 3).map((index) => corners[index]);
    if (triangle[0].tone === tone) area += Math.abs(signedArea(triangle.map(place)));
  }
  return area;
}

describe("outlines", () => {
  it("have the areas of the shapes, wound counter-clockwise", () => {
    const property = fc.property(size, size, (a, b) => {
      expect(areaOf({ type: "box", width: a, height: b, angle: 1, center: [a, b] }) / (a * b)).toBeCloseTo(1, 6);
      expect(areaOf({ type: "circle", radius: a }) / (Math.PI * a * a)).toBeCloseTo(1, 2);
      const capsule = { type: "capsule", a: [0, 0], b: [0.6 * b, -0.8 * b], radius: a };
      expect(areaOf(capsule) / (Math.PI * a * a + 2 * a * b)).toBeCloseTo(1, 2);
    });
    fc.assert(property, seeded);
  });

  it("grow a rounded polygon as Steiner's formula says, in either winding", () => {
    const vertices = [
      [0, 0],
      [4, 0],
      [0, 3],
    ];
    for (const each of [vertices, vertices.toReversed()]) {
      expect(areaOf({ type: "polygon", vertices: each, radius: 0.5 })).toBeCloseTo(6 + 12 * 0.5 + Math.PI * 0.25, 2);
    }
  });
});

describe("triangles", () => {
  it("cover a concave polygon exactly", () => {
    const radii = fc.array(fc.double({ min: 0.2, max: 5, noNaN: true }), { minLength: 4, maxLength: 30 });
    const property = fc.property(radii, (all) => {
      const turn = (2 * Math.PI) / all.length;
      const vertices = all.map((radius, i) => [radius * Math.cos(i * turn), radius * Math.sin(i * turn)]);
      const sectors = all.reduce((sum, radius, i) => sum + (radius * all.at(i - 1)! * Math.sin(turn)) / 2, 0);
      expect(drawnArea({ type: "polygon", vertices }, Tone.fill, 0)).toBeCloseTo(sectors, 8);
    });
    fc.assert(property, seeded);
  });

  it("keep a card thinner than a pixel a pixel wide, without its fill turning over", () => {
    const card = { type: "box", width: 0.0003, height: 0.09 };
    expect(drawnArea(card, Tone.edge, 0.001)).toBeCloseTo(0.0013 * 0.091, 10);
    expect(drawnArea(card, Tone.fill, 0.001)).toBeLessThan(0.0003 * 0.09);
  });
});
