import fc from "fast-check";
import { describe, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { combineMasses, lineMass, piecesOf, scaleMass } from "../src/index.js";
import { ELL, SQUARE, cup, distanceTo, edgesOf, polygons, regular } from "./outlines.js";

const { PI, SQRT2 } = Math;

const polygon = (vertices, more = {}) => ({ type: "polygon", vertices, ...more });

/** Mass, the centre's x and y, and the inertia about that. */
const figuresOf = ({ mass, center, inertia }) => [mass, ...center, inertia];
const weigh = (shape) => figuresOf(piecesOf(shape, "").unitMass);

/** The same figures as `weigh`, by counting the points of a lattice within ±3 that the shape covers. */
function weighByCounting(vertices, radius, count = 60_000) {
  const edges = edgesOf(vertices);
  let [mass, sumX, sumY, second] = [0, 0, 0, 0];
  for (let i = 0; i < count; i++) {
    const [x, y] = [6 * ((i + 0.5) / count) - 3, 6 * ((i * SQRT2) % 1) - 3];
    if (distanceTo(edges, x, y) <= radius)
      [mass, sumX, sumY, second] = [mass + 1, sumX + x, sumY + y, second + x * x + y * y];
  }
  return [(36 * mass) / count, sumX / mass, sumY / mass, (36 * (second - (sumX ** 2 + sumY ** 2) / mass)) / count];
}

describe("mass, centre and inertia", () => {
  it.each([
    ["a box", { type: "box", width: 2, height: 3, center: [1, 2], angle: 0.7 }, [6, 1, 2, 6.5]],
    ["a circle", { type: "circle", radius: 2, center: [-1, 3] }, [4 * PI, -1, 3, 8 * PI]],
    // A 4 × 2 bar, and half discs whose centroids are 4 / 3π beyond its ends.
    [
      "a capsule",
      { type: "capsule", a: [1, 0], b: [1, 4], radius: 1 },
      [8 + PI, 1, 2, 40 / 3 + PI * (0.5 + 4 + 16 / (3 * PI))],
    ],
    ["a capsule of no length", { type: "capsule", a: [1, 1], b: [1, 1], radius: 1 }, [PI, 1, 1, PI / 2]],
    [
      "a triangle",
      polygon([
        [0, 0],
        [0, 4],
        [3, 0],
      ]),
      [6, 1, 4 / 3, 25 / 3],
    ],
    ["a hexagon", polygon(regular(6)), [1.5 * Math.sqrt(3), 0, 0, (5 * Math.sqrt(3)) / 8]],
    ["an L", polygon(ELL), [3, 5 / 6, 5 / 6, 11 / 6]],
    ["a square far from its origin", polygon(SQUARE.map(([x, y]) => [x + 1e5, y])), [4, 1e5, 0, 8 / 3]],
    // The square, four 2 × 1 strips, and quarter discs at its corners.
    [
      "a rounded square",
      polygon(SQUARE, { radius: 1 }),
      [12 + PI, 0, 0, 8 / 3 + 8 * (5 / 12 + 2.25) + PI * 2.5 + 16 / 3],
    ],
  ])("of %s match the closed form", (_, shape, expected) => expectNear(weigh(shape), expected, 1e-9));

  it("of a rounded concave polygon count what overlaps once", () => {
    const area = (vertices, radius) => weigh(polygon(vertices, { radius }))[0];
    expectNear(area(ELL, 0.5), 3 + 8 * 0.5 + (1.25 * PI - 1) * 0.25, 1e-9);
    // The rounding fills the slot, but for a dent between two arcs of 30°.
    const dent = 0.5 * 0.5 - (PI / 6 + Math.sqrt(3) / 4) * 0.25;
    expectNear(area(cup(0.5), 0.5), 4 + 8 * 0.5 + PI * 0.25 - dent, 1e-9);
    expectNear(area(cup(1), 0.5), 4 + 8 * 0.5 + PI * 0.25 - (0.5 - PI / 8), 1e-9);
  });

  it("of any rounded polygon agree with a count of points", () => {
    const property = fc.property(polygons, fc.constantFrom(0.05, 0.25, 0.5, 0.9), (vertices, radius) => {
      const [found, counted] = [weigh(polygon(vertices, { radius })), weighByCounting(vertices, radius)];
      found.forEach((value, i) => expectNear(value, counted[i], 0.01 * Math.max(1, counted[i])));
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it("of a square less a corner are those of an L", () => {
    const square = (side, center) => piecesOf({ type: "box", width: side, height: side, center }, "").unitMass;
    const ell = combineMasses([square(2, [1, 1]), scaleMass(square(1, [1.5, 1.5]), -1)]);
    expectNear(figuresOf(ell), weigh(polygon(ELL)), 1e-12);
  });

  it("of a ring of many lines are those of a hoop", () => {
    const hoop = combineMasses(edgesOf(regular(2000)).map(([a, b]) => lineMass(a, b)));
    expectNear(figuresOf(hoop), [2 * PI, 0, 0, 2 * PI], 2e-5);
  });
});
