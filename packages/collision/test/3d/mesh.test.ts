import { inverseOf, lengthOf, minus, plus, rotated, scaled } from "@saddle/core/3d";
import { describe, expect, it } from "vitest";
import { expectNear } from "../../../../test/support/near.js";
import { prepareHeightfield, prepareMesh } from "../../src/3d/mesh/mesh.js";
import { pointAt } from "../../src/3d/points.js";
import { block, draws, exported, mirrored, patchwork, quad, soup, tile, times, twiceAreaOf } from "./solids.js";

function edgesOf({ center, vertices, corners, bends }) {
  return times(corners.length, (i) => {
    const triangle = times(3, (k) => plus(center, pointAt(vertices, corners[i - (i % 3) + ((i + k) % 3)])));
    const [from, to] = triangle;
    const twiceArea = twiceAreaOf(triangle);
    return { middle: scaled(plus(from, to), 0.5), length: lengthOf(minus(to, from)), twiceArea, bend: bends[i] };
  });
}

const edgesOfSoup = (triangles) => edgesOf(prepareMesh(soup(triangles), ""));
const sum = (items, measure) => items.reduce((total, item) => total + measure(item), 0);

/** The length of the edges with each bend but 0. */
function lengthsByBend(edges) {
  const lengths = {};
  for (const { bend, length } of edges)
    if (bend !== 0) lengths[+bend.toFixed(3)] = (lengths[+bend.toFixed(3)] ?? 0) + length;
  return Object.fromEntries(Object.entries(lengths).map(([bend, length]) => [bend, +length.toFixed(2)]));
}

describe("a mesh", () => {
  it("is welded, and loses its degenerate and repeated triangles and unused vertices", () => {
    const cube = block([0, 0, 0], [1, 1, 1]);
    const junk = [
      [
        [0, 0, 0],
        [0, 0, 0],
        [1, 1, 1],
      ],
      [
        [0, 0, 0],
        [0.5, 1e-9, 0],
        [1, 0, 0],
      ],
    ];
    const mesh = soup([...cube, ...junk, ...cube.map(([a, b, c]) => [b, c, a])]);
    const prepared = prepareMesh({ ...mesh, vertices: [...mesh.vertices, [1e11, 0, 0]] }, "");
    expect([prepared.vertices.length / 3, prepared.corners.length / 3, prepared.center]).toEqual([
      8,
      12,
      [0.5, 0.5, 0.5],
    ]);
    expect(lengthsByBend(edgesOf(prepared))).toEqual({ 1: 24 });
  });

  it.each([1, 30, 90, 170, -1, -90, -170])("has the bend of a fold of %d°, on one side or two", (degrees) => {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const sheet = [...tile(-1, 0, 0, 1), ...quad([0, 0, 0], [0, 0, 1], [cos, -sin, 1], [cos, -sin, 0])];
    const atFold = (triangles) =>
      edgesOfSoup(triangles)
        .filter(({ middle }) => lengthOf(minus(middle, [0, 0, 0.5])) < 1e-6)
        .map(({ bend }) => bend);
    const [front, back] = degrees > 0 ? [1 - cos, -1] : [-1, 1 - cos];
    expectNear(atFold(sheet), [front, front], 1e-6);
    expectNear(atFold([...sheet, ...mirrored(sheet)]), [front, front, back, back], 1e-6);
  });

  it("is exactly flat across T-junctions, however it was turned and rounded", () => {
    const draw = draws("patchwork");
    for (let run = 0; run < 40; run++) {
      const [rotation, offset] = [draw.rotation(), draw.vector(draw.pick(0, 100))];
      const floor = patchwork(draw, -10, -10, 10, 10, 6).map((triangle) => exported(triangle, rotation, offset));
      const edges = edgesOfSoup(run % 2 ? floor : [...floor, ...mirrored(floor)]);
      for (const { middle, bend } of edges) {
        const [x, , z] = rotated(minus(middle, offset), inverseOf(rotation));
        expect(bend).toBe(Math.max(Math.abs(x), Math.abs(z)) > 9.999 ? 2 : 0);
      }
    }
  });

  it("is flat across cracks that are too wide to weld", () => {
    const draw = draws("cracks");
    const floor = patchwork(draw, -10, -10, 10, 10, 6).map((corners) => corners.map((p) => plus(p, draw.vector(5e-7))));
    expect(lengthsByBend(edgesOfSoup(floor))).toEqual({ 2: 80 });
  });

  it("is concave where a ramp, open or closed, stands on a floor", () => {
    const slope = quad([0, 0, 0], [0, 0, 1], [2, 1, 1], [2, 1, 0]);
    for (const ramp of [slope, [...slope, ...mirrored(tile(0, 0, 2, 1))]]) {
      const edges = edgesOfSoup([...tile(-5, -5, 5, 5), ...ramp]);
      const toe = edges.filter(({ middle: [x, y], twiceArea }) => x === 0 && y === 0 && twiceArea[0] < 0);
      expect(toe.map(({ bend }) => bend)).toEqual([-1]);
    }
  });

  it("is cut where a neighbour covers only part of an edge, and keeps its area", () => {
    const piers = times(5, (i) => tile(0, 2 * i + 0.5, 3, 2 * i + 1.5)).flat();
    const edges = edgesOfSoup([...tile(-4, 0, 0, 10), ...piers]);
    expect(lengthsByBend(edges)).toEqual({ 2: 28 + 5 * 6 });
    expectNear(
      sum(edges, ({ twiceArea }) => twiceArea[1] / 6),
      55,
      1e-9,
    );
  });

  it("takes the nearest of the triangles that share an edge", () => {
    const fin = quad([0, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 0]);
    const edges = edgesOfSoup([...tile(-1, 0, 0, 1), ...tile(0, 0, 1, 1), ...fin, ...mirrored(fin)]);
    expect(lengthsByBend(edges)).toEqual({ "-1": 4, 2: 12 });
  });

  it("has flat tops where blocks are flush", () => {
    const edges = edgesOfSoup([
      ...block([0, 0, 0], [4, 1, 4]),
      ...block([4, 0, 1], [6, 1, 2]),
      ...block([0, 0, 4], [4, 1, 5]),
    ]);
    expect(lengthsByBend(edges.filter(({ twiceArea }) => twiceArea[1] > 0))).toEqual({ 1: 22 });
  });
});

describe("a height field", () => {
  it("is the mesh of its grid, with rows along z", () => {
    const draw = draws("heights");
    const heights = times(4, () => times(6, () => draw.real(0, 1)));
    const at = (row, column) => [2 * column, heights[row][column], 2 * row];
    const cell = (r, c) => [
      [at(r, c), at(r + 1, c), at(r, c + 1)],
      [at(r, c + 1), at(r + 1, c), at(r + 1, c + 1)],
    ];
    const field = prepareHeightfield({ type: "heightfield", heights, cellSize: 2 }, "");
    expect(lengthsByBend(edgesOf(field))).toEqual(
      lengthsByBend(edgesOfSoup(times(15, (i) => cell(i % 3, Math.floor(i / 3))).flat())),
    );
    expect(prepareHeightfield({ type: "heightfield", heights: heights.flat(), columns: 6, cellSize: 2 }, "")).toEqual(
      field,
    );
  });

  it("is exactly flat on a slope that was rounded to f32", () => {
    const heights = Float32Array.from(times(900, (i) => 40 + 0.37 * (i % 30) - 0.11 * Math.floor(i / 30)));
    const { bends } = prepareHeightfield({ type: "heightfield", heights, cellSize: 0.3 }, "");
    expect([...bends.filter((bend) => bend !== 0)]).toEqual(times(4 * 29, () => 2));
  });
});
