import { dot, minus, normalized, plus, scaled } from "@saddle/core/3d";
import { describe, expect, it } from "vitest";
import { convexHull } from "../../src/3d/hull.js";
import { extentOf, flatten } from "../../src/3d/points.js";
import { cornersOf, draws, exported, times, twiceAreaOf } from "./solids.js";

function hullOf(points) {
  const flat = flatten(points);
  return convexHull(flat, extentOf(flat), "vertices");
}

/** That it is a closed surface of flat, convex faces, which holds every point to within a tolerance. */
function expectSound({ vertices, faces }, points, tolerance) {
  const edges = faces.flatMap((face) => face.map((from, i) => [from, face[(i + 1) % face.length]]));
  const names = new Set(edges.map(String));
  expect(names.size).toBe(edges.length);
  expect(edges.every(([from, to]) => names.has(`${to},${from}`))).toBe(true);
  expect(vertices.length - edges.length / 2 + faces.length).toBe(2);
  let [worst, leastTurn] = [0, Infinity];
  for (const face of faces) {
    const at = (i) => vertices[face[i % face.length]];
    const normal = normalized(face.reduce((sum, _, i) => plus(sum, twiceAreaOf([at(0), at(i), at(i + 1)])), [0, 0, 0]));
    const level = dot(normal, at(0));
    for (const point of points) worst = Math.max(worst, dot(normal, point) - level);
    face.forEach((_, i) => {
      worst = Math.max(worst, level - dot(normal, at(i)));
      leastTurn = Math.min(leastTurn, dot(normal, twiceAreaOf([at(i), at(i + 1), at(i + 2)])));
    });
  }
  expect(worst).toBeLessThan(tolerance);
  expect(leastTurn).toBeGreaterThan(0);
}

describe("a convex hull", () => {
  it("of random points has the corners that trying every triangle finds", () => {
    const draw = draws("clouds");
    for (let run = 0; run < 30; run++) {
      const points = times(draw.int(4, 14), () => draw.vector());
      const isFace = (a, b, c) =>
        a !== b && b !== c && c !== a && points.every((p) => dot(twiceAreaOf([a, b, c]), minus(p, a)) < 1e-12);
      const corners = points.filter((a) => points.some((b) => points.some((c) => isFace(a, b, c))));
      const hull = hullOf(points);
      expect(hull.vertices).toEqual(corners);
      expectSound(hull, points, 1e-4);
    }
  });

  it("of a lattice, turned, repeated and rounded to f32, is a box", () => {
    const draw = draws("lattices");
    for (let run = 0; run < 100; run++) {
      const sizes = times(3, () => draw.log(0.01, 1));
      const lattice = times(125, (i) =>
        [i % 5, Math.floor(i / 5) % 5, Math.floor(i / 25)].map((n, axis) => n * sizes[axis]),
      );
      const twice = [...lattice, ...lattice.map((point) => plus(point, draw.vector(draw.pick(0, 1e-9))))];
      const points = exported(twice, draw.pick([0, 0, 0, 1], draw.rotation()), draw.vector(draw.pick(0, 3)));
      const hull = hullOf(points);
      expect(hull.faces.map((face) => face.length)).toEqual([4, 4, 4, 4, 4, 4]);
      expectSound(hull, points, 1e-4);
    }
  });

  it("of a prism has one face for each end and side", () => {
    const draw = draws("prisms");
    for (const sides of [3, 7, 32, 200]) {
      const rim = (y) =>
        times(sides, (i) => [Math.cos((2 * Math.PI * i) / sides), y, Math.sin((2 * Math.PI * i) / sides)]);
      const points = exported([[0, 1, 0], [0, 0, 0], ...rim(0), ...rim(0.5), ...rim(1)], draw.rotation(), [1, 2, 3]);
      const { vertices, faces } = hullOf(points);
      expect([vertices.length, faces.length]).toEqual([2 * sides, sides + 2]);
    }
  });

  it("is sound whatever the noise on its faces, edges and corners", () => {
    const draw = draws("noise");
    for (let run = 0; run < 300; run++) {
      const [noise, thickness] = [draw.log(1e-8, 1e-3), draw.pick(1, 0.01)];
      const near = () => times(3, (axis) => draw.pick(-1, 1, draw.real(-1, 1)) * (axis ? 1 : thickness));
      const points = [...cornersOf([thickness, 1, 1]), ...times(100, near)].map((point) =>
        plus(point, draw.vector(noise)),
      );
      expectSound(hullOf(points), points, 2e-4);
    }
  });

  it("of more corners than the kernels take keeps its shape", () => {
    const draw = draws("ball");
    const points = times(6000, () => draw.direction());
    const hull = hullOf(points);
    expect(hull.vertices.length).toBeGreaterThan(4000);
    expect(hull.vertices.length).toBeLessThanOrEqual(4096);
    expectSound(hull, points.slice(0, 500), 2e-3);
  });

  it("is refused if it is flat, and says how", () => {
    const draw = draws("flat");
    const turned = (make) => exported(times(20, make), draw.rotation(), [5, 5, 5]);
    expect(() => hullOf(turned(() => [1, 2, 3]))).toThrow(
      "vertices: the hull is flat: its points are all in one place",
    );
    expect(() => hullOf(turned((i) => scaled([1, 2, 3], i)))).toThrow("on one line");
    expect(() => hullOf(turned(() => [draw.real(0, 1), 0, draw.real(0, 1)]))).toThrow("in one plane");
  });
});
