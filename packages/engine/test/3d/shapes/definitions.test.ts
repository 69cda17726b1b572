import { describe, expect, it } from "vitest";
import { failureOf } from "../../../../../test/support/failure.js";
import { block, cornersOf, soup, times } from "../../../../collision/test/3d/solids.js";
import {
  castRay,
  createBody,
  createPhysics,
  createShape,
  getShape,
  listShapes,
  loadScene,
  parseScene,
  restore,
  saveScene,
  setBody,
  setShape,
  snapshot,
  stateHash,
} from "../../../src/3d/index.js";

const parsed = (shape) =>
  parseScene({ dimensions: 3, bodies: [{ type: "static", shapes: [shape] }] }).bodies[0].shapes[0];

const CUBE = soup(block([0, 0, 0], [1, 1, 1]));
const hull = (vertices) => ({ type: "hull", vertices });
const field = (heights, more = {}) => ({ type: "heightfield", heights, cellSize: 1, ...more });
const heightAt = (physics, x, z) => castRay(physics, { origin: [x, 100, z], direction: [0, -1, 0] })?.point[1];

describe("a shape's lists", () => {
  it("may be flat or typed arrays, or hold objects", () => {
    const [vertices, triangles] = [CUBE.vertices.flat(), CUBE.triangles.flat()];
    const forms = [
      { vertices, triangles },
      { vertices: new Float32Array(vertices), triangles: new Uint16Array(triangles) },
      { vertices: CUBE.vertices.map(([x, y, z]) => ({ x, y, z })), triangles: new Uint32Array(triangles) },
      { vertices: CUBE.vertices.map((vertex) => new Float32Array(vertex)) },
    ];
    for (const form of forms) expect(parsed({ ...CUBE, ...form })).toEqual(CUBE);
    expect(parsed(hull(new Float64Array(vertices)))).toEqual(hull(CUBE.vertices));
    expect(parsed(field([new Int16Array([1, 2]), new Int16Array([3, 4])]))).toEqual(
      field([
        [1, 2],
        [3, 4],
      ]),
    );
  });

  it("are copied, and survive a scene file and a snapshot", () => {
    const physics = createPhysics();
    const heights = new Float32Array([0, 1, 2, 3, 4, 5]);
    createBody(physics, { type: "static", shapes: [field(heights, { columns: 3 })] });
    heights.fill(9);
    const restored = createPhysics();
    restore(restored, snapshot(physics));
    for (const world of [physics, restored, loadScene(JSON.stringify(saveScene(physics)))]) {
      expect(heightAt(world, 1.5, 0.25)).toBeCloseTo(2.25, 5);
      expect(heightAt(world, 0.5, 1.5)).toBeUndefined();
    }
  });

  it("can be replaced, as can the shape's type", () => {
    const physics = createPhysics();
    const [shape] = listShapes(
      physics,
      createBody(physics, {
        type: "static",
        shapes: [
          field([
            [0, 0],
            [0, 0],
          ]),
        ],
      }),
    );
    setShape(physics, shape, { heights: new Float32Array(9).fill(2), friction: 0.1 });
    expect(heightAt(physics, 1.5, 1.5)).toBeCloseTo(2, 5);
    setShape(physics, shape, CUBE);
    expect([heightAt(physics, 0.5, 0.4), heightAt(physics, 1.5, 1.5)]).toEqual([expect.closeTo(1, 5), undefined]);
    expect(getShape(physics, shape)).toMatchObject({ ...CUBE, friction: 0.1 });
  });

  it("may make a million triangles", () => {
    const side = 709;
    const vertices = new Float32Array(3 * side * side);
    const triangles = new Uint32Array(6 * (side - 1) * (side - 1));
    for (let i = 0, end = 0; i < side * side; i++) {
      const [x, z] = [i % side, Math.floor(i / side)];
      vertices.set([x, Math.sin(x / 9) * Math.cos(z / 7), z], 3 * i);
      if (x > 0 && z > 0) triangles.set([i - side - 1, i - 1, i - side, i - side, i - 1, i], 6 * end++);
    }
    const physics = createPhysics();
    createBody(physics, { type: "static", shapes: [{ type: "mesh", vertices, triangles }] });
    for (const [x, z] of times(50, (i) => [1 + 14 * i, 1 + ((i * 313) % 700)]))
      expect(heightAt(physics, x, z)).toBeCloseTo(Math.sin(x / 9) * Math.cos(z / 7), 4);
  });
});

describe("a bad shape", () => {
  it.each([
    [hull([]), "vertices", "4 to 4000000 points"],
    [hull(cornersOf([1, 0, 1])), "vertices", "flat"],
    [hull(cornersOf([1e10, 1e10, 1e10])), "vertices", "a size of at most"],
    [hull("cube"), "vertices", "a list of points"],
    [hull(new Float32Array(13)), "vertices", "a multiple of 3, but got 13"],
    [hull(new Float32Array(12).fill(NaN, 7)), "vertices[7]", "NaN"],
    [hull([...CUBE.vertices, [1, 2]]), "vertices[36]", "[x, y, z]"],
    [hull([[0, "1", 0], ...CUBE.vertices]), "vertices[0][1]", "a finite number"],
    [
      {
        ...CUBE,
        triangles: [
          [0, 1, 2],
          [3, 36, 5],
        ],
      },
      "triangles[1][1]",
      "from 0 to 35, but got 36",
    ],
    [{ ...CUBE, triangles: [[0, 1, -1]] }, "triangles[0][2]", "-1"],
    [{ ...CUBE, triangles: [0, 1, 2.5] }, "triangles[2]", "a whole number"],
    [{ ...CUBE, triangles: [[0, 1, 2, 3]] }, "triangles[0]", "three indices"],
    [{ ...CUBE, triangles: [[0, 1, 1]] }, "triangles", "no triangle has any area"],
    [{ ...CUBE, triangles: null }, "triangles", "a list of triangles"],
    [{ ...CUBE, triangles: new Uint8Array(12_000_003) }, "triangles", "1 to 4000000 triangles"],
    [
      field([
        [0, 0, 0],
        [0, 0, 0],
        [0, 0],
      ]),
      "heights[2]",
      "3 heights in every row, but got 2",
    ],
    [field([[0], [0]]), "heights", "at least 2 rows of 2"],
    [field([[0, 0], 0]), "heights[1]", "a row of heights"],
    [
      field([
        [0, 0],
        [0, Infinity],
      ]),
      "heights[1][1]",
      "Infinity",
    ],
    [field(new Float32Array(6)), "heights", '"columns"'],
    [field(new Float32Array(6), { columns: 4 }), "heights", "whole rows of 4"],
    [field(new Uint8Array(1500 * 1500)), "heights", "of at most 4000000"],
    [{ type: "cylinder", a: [1, 1, 1], b: [1, 1, 1], radius: 1 }, "b", "apart from a"],
    [{ type: "box", width: 1, height: 1, depth: 1, rotation: [0, 0, 0, 0] }, "rotation", "quaternion"],
    [{ type: "box", width: 1, height: 1 }, "depth", "a value"],
    [{ type: "sphere", radius: 1, surfaceSpeed: 1 }, "surfaceSpeed", "key"],
    [{ type: "circle", radius: 1 }, "type", "circle"],
  ])("is refused by the name of its field: %#", (shape, path, cause) => {
    const error = failureOf(() => parsed(shape));
    expect(error.path).toBe(`bodies[0].shapes[0].${path}`);
    expect(error.message).toContain(cause);
  });

  it.each([
    CUBE,
    field([
      [0, 0],
      [0, 0],
    ]),
  ])("is a $type on a dynamic body, however it would get there", (surface) => {
    const physics = createPhysics();
    const balls = (count) => createBody(physics, { shapes: times(count, () => ({ type: "sphere", radius: 1 })) });
    const bodies = [balls(1), balls(40)];
    const level = createBody(physics, { type: "kinematic", mass: 1, shapes: [surface] });
    const before = stateHash(physics);
    const attempts = [
      () => createBody(physics, { mass: 1, shapes: [surface] }),
      () => setBody(physics, level, { type: "dynamic" }),
      ...bodies.map((body) => () => createShape(physics, body, surface)),
      ...bodies.map((body) => () => setShape(physics, listShapes(physics, body)[0], surface)),
    ];
    for (const attempt of attempts) expect(failureOf(attempt).message).toMatch(/type: .*static or kinematic/);
    expect(stateHash(physics)).toBe(before);
  });
});
