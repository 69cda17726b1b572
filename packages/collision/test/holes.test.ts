import { describe, expect, it } from "vitest";
import { failureOf } from "../../../test/support/failure.js";
import { expectNear } from "../../../test/support/near.js";
import { piecesOf } from "../src/index.js";
import { SQUARE, areaOf, distanceTo, edgesOf, regular } from "./outlines.js";
import { pinchedPolygon } from "./pinches.js";

const polygon = (vertices, holes, radius) => piecesOf({ type: "polygon", vertices, holes, radius }, "shape");
const square = (half, x = 0, y = 0) => SQUARE.map((corner) => [x + half * corner[0], y + half * corner[1]]);
const ring = (...numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]]]));
const sum = (values) => values.reduce((total, value) => total + value, 0);
const centroidOf = (triangle) => [0, 1].map((axis) => sum(triangle.map((corner) => corner[axis])) / 3);

/** Seeded polygons of triangles, every other one turned so that its touches are only right to rounding. */
function samples(count) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const found = [];
  while (found.length < count) {
    const drawn = pinchedPolygon(random);
    if (!drawn) continue;
    const angle = (found.length % 2) * 6 * random();
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const turn = (points) => points.map(([x, y]) => [cos * x - sin * y, sin * x + cos * y]);
    const [vertices, holes, triangles] = [turn(drawn.vertices), drawn.holes.map(turn), drawn.triangles.map(turn)];
    found.push({ vertices, holes, triangles });
  }
  return found;
}

describe("a polygon with holes or pinches", () => {
  it("has the mass of its outline less that of its holes", () => {
    const { mass, center, inertia } = polygon(square(2), [square(0.5, 1, 0).toReversed()]).unitMass;
    expectNear([mass, ...center], [15, -1 / 15, 0], 1e-14);
    expectNear(inertia, (16 * 32) / 12 - (2 / 12 + 1) - 15 / 15 ** 2, 1e-13);
  });

  it("grows into its holes by its radius, and fills the small ones", () => {
    const outer = 16 + 16 * 0.2 + Math.PI * 0.04;
    expectNear(polygon(square(2), [square(0.5)], 0.2).unitMass.mass, outer - 0.6 ** 2, 1e-13);
    expectNear(polygon(square(2), [square(0.15)], 0.2).unitMass.mass, outer, 1e-13);
  });

  it.each([0, 0.2])("is the same whether a hole is listed or reached by a slit, with a radius of %d", (radius) => {
    const keyhole = ring(-2, -2, 2, -2, 2, 0, 1, 0, 1, -1, -1, -1, -1, 1, 1, 1, 1, 0, 2, 0, 2, 2, -2, 2);
    const [slit, listed] = [polygon(keyhole, [], radius), polygon(square(2), [square(1)], radius)];
    expectNear(slit.unitMass.mass, listed.unitMass.mass, 1e-13);
    expectNear(slit.unitMass.inertia, listed.unitMass.inertia, 1e-12);
    expect(slit.cores).toHaveLength(4);
  });

  it("is cut into convex parts that cover just the triangles that it was traced from", () => {
    for (const { vertices, holes, triangles } of samples(400)) {
      const { cores, unitMass } = polygon(vertices, holes);
      expectNear([sum(cores.map(areaOf)), unitMass.mass], triangles.length, 1e-10);
      const corners = cores.flatMap((core) =>
        core.map((_, i) => areaOf([0, 1, 2].map((j) => core[(i + j) % core.length]))),
      );
      expect(Math.min(...corners)).toBeGreaterThan(0.1);
      const holdersOf = ([x, y]) =>
        cores.filter((core) => distanceTo(edgesOf(core), x + 0.0123, y + 0.0071) < 0).length;
      expect(new Set(triangles.map(centroidOf).map(holdersOf))).toEqual(new Set([1]));
    }
  });

  it("weighs, when rounded, what a count of the points near those triangles gives", () => {
    for (const { vertices, holes, triangles } of samples(60).filter((each) => each.triangles.length < 35)) {
      const [radius, spacing] = [0.3, 0.04];
      const near = new Set();
      for (const edges of triangles.map(edgesOf)) {
        const [x, y] = edges[0][0].map((value) => Math.round(value / spacing));
        for (let i = x - 60; i <= x + 60; i++)
          for (let j = y - 60; j <= y + 60; j++)
            if (distanceTo(edges, (i + 0.31) * spacing, (j + 0.57) * spacing) < radius) near.add(i * 4096 + j);
      }
      // Edges along the grid are off by up to half a spacing, in or out.
      expectNear(polygon(vertices, holes, radius).unitMass.mass / (near.size * spacing ** 2), 1, 0.01);
    }
  });

  it.each([
    ["outside", square(2), [square(1, 5)], "holes[0]: the hole is outside the solid"],
    ["outside, by a corner", square(2), [square(1, 3, 3)], "holes[0]: the hole"],
    ["around the outline", square(1), [square(2)], "holes[0]: the hole is outside the solid"],
    ["in a hole", square(3), [square(2), square(1)], "holes[1]: the hole is outside the solid"],
    ["twice", square(3), [square(1), square(1)], "holes[1]: the hole"],
    ["across the outline", square(2), [square(1, 2)], "holes[0]: the hole crosses"],
    ["across it at vertices", square(2), [ring(1, 0, 2, -1, 3, 0, 2, 1)], "holes[0]: the hole crosses"],
    ["across a hole", square(4), [square(1), square(1, 1, 1)], "holes[1]: the hole crosses"],
    [
      "with no area",
      square(2),
      [ring(0, 0, 1, 1, 0.5, 0.5)],
      "holes[0]: the hole [[0, 0], [1, 1], [0.5, 0.5]] has no area",
    ],
    ["that leaves nothing", square(2), [square(2)], "vertices: the polygon has 0 separate parts"],
    ["right across", square(2), [ring(-2, 0, 2, 0, 2, 1, -2, 1)], "vertices: the polygon has 2 separate parts"],
    ["too many", regular(9000), [regular(1001)], "holes[0]: the hole makes 10001 vertices"],
  ])("refuses a hole %s", (_, vertices, holes, message) => {
    expect(failureOf(() => polygon(vertices, holes)).message).toContain(`shape.${message}`);
  });

  it.each([
    ["a figure of eight", ring(0, 0, 1, 1, 3, 2, 3, 0, 1, 1, 0, 2)],
    ["a loop inside itself", ring(0, 0, 4, 0, 4, 4, 0, 4, 0, 0, 2, 1, 1, 2)],
  ])("refuses %s, which crosses itself at a vertex", (_, vertices) => {
    expect(failureOf(() => polygon(vertices)).message).toMatch(/^shape.vertices: the polygon crosses itself/);
  });
});
