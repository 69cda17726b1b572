import { signedArea, traceShape } from "@saddle/draw/shared";
import { piecesOf } from "@saddle/collision";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pinchedPolygon } from "../../collision/test/pinches.js";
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

const square = (half) => [
  [-half, -half],
  [half, -half],
  [half, half],
  [-half, half],
];

it.each([
  ["inside", 1],
  ["outside", -1],
  ["both", 0],
])("a loop that is solid %s is shaded on that side, in either winding", (solid, inwards) => {
  for (const vertices of [square(1), square(1).toReversed()]) {
    const shade = tessellate({ type: "chain", loop: true, solid, vertices }).corners.filter(
      ({ tone }) => tone === Tone.veil,
    );
    expect(Math.sign(shade.reduce((sum, { point, offset }) => sum - point[0] * offset[0], 0))).toBe(inwards);
  }
});

describe("holes", () => {
  it.each([
    [0, square(1), 12],
    [0.25, square(1), 16 + 4 + Math.PI / 16 - 1.5 ** 2],
    [0.5, square(0.2), 16 + 8 + Math.PI / 4],
    [0.5, square(1.5).map(([x, y]) => [x, y / 4]), 16 + 8 + Math.PI / 4],
  ])("are left open, less a rounding of %d", (radius, hole, area) => {
    for (const ring of [hole, hole.toReversed()]) {
      const shape = { type: "polygon", vertices: square(2), holes: [ring], radius };
      const { points, holes } = traceShape(shape);
      expect(holes.reduce((sum, each) => sum + signedArea(each), signedArea(points))).toBeCloseTo(area, 2);
      expect(drawnArea(shape, Tone.fill, 0)).toBeCloseTo(area, 2);
      expect(drawnArea({ ...shape, sensor: true }, Tone.veil, 0)).toBeCloseTo(area, 2);
    }
  });
});

describe("triangles", () => {
  it("cover just the cells that a polygon with holes and pinches was traced from", () => {
    let state = 1;
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const isAccepted = (shape) => {
      try {
        return piecesOf(shape, "shape");
      } catch {
        return undefined;
      }
    };
    for (let count = 0; count < 400;) {
      const { triangles, ...rings } = pinchedPolygon(random) ?? {};
      const shape = { type: "polygon", ...rings };
      if (!triangles || !isAccepted(shape)) continue;
      count++;
      expect(drawnArea(shape, Tone.fill, 0)).toBeCloseTo(triangles.length, 8);
      const { corners, indices } = tessellate(shape);
      const drawn = indices.flatMap((first, at) =>
        at % 3 || corners[first].tone !== Tone.fill
          ? []
          : [indices.slice(at, at + 3).map((index) => corners[index].point)],
      );
      const isDrawn = (point) =>
        drawn.some((each) => each.every((from, i) => signedArea([from, each[(i + 1) % 3], point]) >= 0));
      const centers = triangles.map(([a, b, c]) =>
        [0, 1].map((axis) => (a[axis] + b[axis] + c[axis]) / 3 + 1e-3 * (axis + 0.37)),
      );
      expect(centers.filter((center) => !isDrawn(center))).toEqual([]);
    }
  });

  it("are made for a polygon that crosses itself, as one may while it is edited", () => {
    const vertices = [
      [0, 0],
      [3, 2],
      [3, 0],
      [0, 1],
    ];
    expect(drawnArea({ type: "polygon", vertices }, Tone.fill, 0)).toBeGreaterThan(0);
  });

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
