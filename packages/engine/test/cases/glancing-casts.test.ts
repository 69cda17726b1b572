// A shape that is cast along a surface which it touches slides on, and meets only what stands in its way.
import { describe, expect, it } from "vitest";
import { castShape, castShapeAll, createBody, createPhysics } from "../../src/index.js";
import { DEGREE, SHAPES, addStatic, box, circle, expectNear, range, turned } from "./support.js";

/** Each reaches 0.5 below its origin, and 0.5 ahead of it. */
const PROBES = {
  ...Object.fromEntries(Object.entries(SHAPES).map(([name, make]) => [name, make(1)])),
  capsule: { type: "capsule", a: [0, -0.2], b: [0.2, 0.2], radius: 0.3 },
};

const posts = range(21).map((i) => [i - 5, 0]);

/** The top of each is the line y = 0. */
const GROUNDS = {
  slab: [box(100, 2, { center: [0, -1] })],
  tiles: posts.map(([x]) => box(1, 1, { center: [x, -0.5] })),
  segments: posts.map(([x]) => ({ type: "segment", a: [x, 0], b: [x + 1, 0] })),
  chain: [{ type: "chain", vertices: posts }],
  cobbles: posts.map(([x]) => circle(0.3, { center: [x, -0.3] })),
  logs: posts.map(([x]) => ({ type: "capsule", a: [x - 0.3, -0.2], b: [x + 0.3, -0.2], radius: 0.2 })),
};

/** The turn and the place of the whole world. At 180° the ground is a ceiling. */
const PLACES = [
  [0, [0, 0]],
  [90, [0, 0]],
  [180, [3, 7]],
  [37, [0, 0]],
  [-112, [1e5, -1e5]],
];

describe.each(Object.keys(PROBES))("a %s", (probe) => {
  it.each(Object.keys(GROUNDS))("cast along %s meets only the wall 10 m on", (ground) => {
    for (const [degrees, origin] of PLACES) {
      const [physics, angle] = [createPhysics(), degrees * DEGREE];
      createBody(physics, { type: "static", position: origin, angle, shapes: GROUNDS[ground] });
      const wall = addStatic(physics, box(1, 4, { center: [11, 2] }), origin, { angle });
      for (const gap of [0, 1e-6, 1e-3]) {
        const position = turned([0, 0.5 + gap], angle).map((value, i) => value + origin[i]);
        const cast = { shape: PROBES[probe], position, angle, direction: turned([1, 0], angle), maxDistance: 30 };
        const hits = castShapeAll(physics, cast);
        expect(
          hits.map(({ body }) => body),
          `${degrees}°, ${gap} m up`,
        ).toEqual([wall]);
        expectNear([hits[0].distance, ...hits[0].normal], [10, ...turned([-1, 0], angle)], 1e-4);
        expect(castShape(physics, cast)).toEqual(hits[0]);
      }
    }
  });

  it("is stopped by a tile that stands 0.1 mm proud, and by the ground if it is aimed a little down", () => {
    const physics = createPhysics();
    const ground = createBody(physics, { type: "static", shapes: GROUNDS.tiles });
    const proud = addStatic(physics, box(1), [5, -0.5 + 1e-4]);
    const cast = { shape: PROBES[probe], position: [0, 0.5] };
    expect(castShape(physics, { ...cast, direction: [1, 0] }).body).toBe(proud);
    expect(castShape(physics, { ...cast, direction: [1, -1e-3] })).toMatchObject({ body: ground, distance: 0 });
  });
});

it.each(["box", "circle"])("a %s goes down a shaft of tiles that is exactly as wide as it is", (probe) => {
  const physics = createPhysics();
  for (const y of range(10)) for (const x of [-1, 1]) addStatic(physics, box(1), [x, -y]);
  addStatic(physics, box(1), [0, -10]);
  expectNear(castShape(physics, { shape: PROBES[probe], position: [0, 3], direction: [0, -1] }).distance, 12, 1e-4);
});
