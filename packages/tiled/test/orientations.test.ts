import { readFileSync, readdirSync } from "node:fs";
import { createBody, loadScene, step } from "@saddle/engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readTiledMap } from "../src/index.js";
import { enclosedArea, isSolidAt, objectLayer, properties, shapedTile, tileLayer, tileset } from "./support.js";

const mapOf = (attributes, ...parts) => `<map ${attributes}>${parts.join("")}</map>`;
const inPixels = (map, options?) => readTiledMap(map, { units: "pixels", ...options });
const ISOMETRIC = 'orientation="isometric" height="3" tilewidth="64" tileheight="32"';

// The pictures are Tiled 1.8.2's own, from `tmxrasterizer --no-smoothing NAME.tmx NAME.png`. ImageMagick then keeps the white
// tiles and the objects' faint fill, and drops their pen:
// `convert NAME.png -alpha on -channel RGB -fx "a > 0.9 && g > 0.9 || abs(a - 0.2) < 0.02 ? 0 : 1" -alpha off NAME.pbm`.
// The tile is an F, in every flip and turn.
describe("what Tiled draws", () => {
  const folder = new URL("fixtures/drawn/", import.meta.url);
  const readFile = (name) => readFileSync(new URL(name, folder));

  it.each(readdirSync(folder).filter((name) => /\.(tmx|world)$/.test(name)))("is what is solid in %s", (name) => {
    const { scene, warnings } = inPixels(readFile(name), { readFile });
    const picture = readFile(name.replace(/\.\w+$/, ".pbm"));
    const [header, width, height] = /^P4\s(\d+) (\d+)\s/.exec(picture.toString("latin1"));
    const isDrawn = (x, y) => (picture[header.length + y * Math.ceil(width / 8) + (x >> 3)] >> (7 - (x & 7))) & 1;
    // Tiled's pen, with its shadow, hides the rim of an object's shape.
    const hasPen = /isometric|world/.test(name);
    let [inside, wrong] = [0, 0];
    for (let y = 1; y < height - 1; y += 2) {
      for (let x = 1; x < width - 1; x += 2) {
        // Pixels on an outline could go either way.
        const steps = hasPen && !isDrawn(x, y) ? [-4, -2, 0, 2, 4] : [-1, 0, 1];
        const around = steps.flatMap((dx) => steps.map((dy) => isDrawn(x + dx, y + dy)));
        if (new Set(around).size > 1) continue;
        inside += around[0];
        if (isSolidAt(scene, [x + 0.5, y + 0.5]) !== Boolean(around[0])) wrong++;
      }
    }
    expect(warnings).toEqual([]);
    expect(inside).toBeGreaterThan(400);
    expect(wrong).toBeLessThanOrEqual(hasPen ? inside / 100 : 0);
  });
});

/** Cells 64 by 32, by the formulas of a textbook: the centre of each, and its corners from there. */
const DIAMOND = [
  [0, -16],
  [32, 0],
  [0, 16],
  [-32, 0],
];
const GRIDS = [
  { attributes: ISOMETRIC, corners: DIAMOND, center: (x, y) => [96 + 32 * (x - y), 16 * (x + y + 1)] },
  ...["odd", "even"].flatMap((index) => {
    const shift = (i) => (Math.abs(i % 2) === (index === "odd" ? 1 : 0) ? 0.5 : 0);
    const grid = (orientation, axis, side, corners) => ({
      attributes: `orientation="${orientation}" staggeraxis="${axis}" staggerindex="${index}" hexsidelength="12" tilewidth="64" tileheight="32"`,
      corners,
      center: (x, y) =>
        axis === "y"
          ? [64 * (x + shift(y)) + 32, ((32 + side) / 2) * y + 16]
          : [((64 + side) / 2) * x + 32, 32 * (y + shift(x)) + 16],
    });
    return [
      grid("staggered", "x", 0, DIAMOND),
      grid("staggered", "y", 0, DIAMOND),
      grid("hexagonal", "x", 12, [
        [-6, -16],
        [6, -16],
        [32, 0],
        [6, 16],
        [-6, 16],
        [-32, 0],
      ]),
      grid("hexagonal", "y", 12, [
        [0, -16],
        [32, -6],
        [32, 6],
        [0, 16],
        [-32, 6],
        [-32, -6],
      ]),
    ];
  }),
];

const sidesOf = (outline) => outline.map((point, i) => [outline.at(i - 1), point]);
const lengthOf = (sides) => sides.reduce((sum, [a, b]) => sum + Math.hypot(a[0] - b[0], a[1] - b[1]), 0);
const polygon = (points) =>
  `<object><polygon points="${points.map(([x, y]) => [x + 32, y + 16]).join(" ")}"/></object>`;

describe.each(GRIDS)("$attributes", ({ attributes, corners, center }) => {
  const grids = fc.array(fc.array(fc.constantFrom(0, 1, 1, 2), { minLength: 5, maxLength: 5 }), {
    minLength: 1,
    maxLength: 6,
  });
  /** An infinite map, whose one chunk starts at column -3 and row -1. */
  const levelOf = (rows, tiles, more = "") => {
    const chunk = `<chunk x="-3" y="-1" width="5" height="${rows.length}">${rows.join()}</chunk>`;
    const layer = `<layer name="Collision" offsetx="7" offsety="-5">${more}<data encoding="csv">${chunk}</data></layer>`;
    return inPixels(mapOf(`${attributes} infinite="1"`, tileset(tiles, 'tilewidth="64" tileheight="32"'), layer)).scene;
  };
  const cellsOf = (rows) =>
    rows.flatMap((row, y) =>
      row.map((gid, x) => ({ gid, at: [center(x - 3, y - 1)[0] + 7, center(x - 3, y - 1)[1] - 5] })),
    );

  // Tile 2 fills its cell with two shapes that meet at an awkward place on a slanted side, with corners a little off.
  const onSide = corners[1].map((part, axis) => part + 0.3137 * (corners[2][axis] - part));
  const careless = corners.map(([x, y], i) => [x + 0.4 * (i % 2), y - 0.3]);
  const halves = polygon([careless[0], careless[1], onSide]) + polygon([careless[0], onSide, ...careless.slice(2)]);

  it.each([
    ["whole cells", "", 1e-9],
    ["cells and polygons", shapedTile(1, halves), 1e-3],
  ])("outlines exactly the solid cells, with no inner edge: %s", (_, tiles, tolerance) => {
    const property = fc.property(grids, (rows) => {
      const scene = levelOf(rows, tiles);
      const exposed = new Map();
      for (const { gid, at } of cellsOf(rows)) {
        expect(isSolidAt(scene, at)).toBe(gid > 0);
        for (const side of gid ? sidesOf(corners.map(([x, y]) => [x + at[0], y + at[1]])) : []) {
          const key = side.map(String).sort().join();
          if (!exposed.delete(key)) exposed.set(key, side);
        }
      }
      const expected = lengthOf([...exposed.values()]);
      const length = lengthOf((scene.bodies[0]?.shapes ?? []).flatMap(({ vertices }) => sidesOf(vertices)));
      expect(Math.abs(length - expected)).toBeLessThanOrEqual(tolerance * expected);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("fills sensors, and puts a moving tile at its cell's centre", () => {
    const rows = [
      [1, 1, 0, 1, 2],
      [1, 1, 0, 0, 1],
    ];
    const sensors = levelOf(rows, "", properties({ sensor: true }));
    for (const { gid, at } of cellsOf(rows)) expect(isSolidAt(sensors, [at[0] + 25, at[1]])).toBe(gid > 0);
    const [, crate] = levelOf(rows, `<tile id="1">${properties({ bodyType: "dynamic" })}</tile>`).bodies;
    expect(crate.position).toEqual(cellsOf(rows)[4].at);
    expect(crate.shapes[0].vertices.toSorted()).toEqual(corners.toSorted());
  });
});

describe("an isometric map", () => {
  it("has no gravity unless it says so", () => {
    expect(readTiledMap(mapOf(ISOMETRIC)).scene.gravity).toEqual([0, 0]);
    expect(readTiledMap(mapOf(ISOMETRIC, properties({ gravity: 3 }))).scene.gravity).toEqual([0, -3]);
  });

  it("describes objects where they are drawn", () => {
    const objects = '<object x="64" y="32"><point/></object><object x="32" width="32" height="32"/>';
    expect(inPixels(mapOf(ISOMETRIC, objectLayer(objects, "Things"))).objects).toMatchObject([
      { position: [128, 48], points: [] },
      { position: [128, 32], points: DIAMOND.map(([x, y]) => [128 + x, 32 + y]) },
    ]);
  });

  it("takes collision shapes along the axes of a tileset's isometric grid, at the foot of a tall picture", () => {
    const tiles = `<grid orientation="isometric" width="64" height="32"/>${shapedTile(0, '<object width="32" height="8"/>')}`;
    const { scene } = inPixels(mapOf(ISOMETRIC, tileset(tiles, 'tilewidth="64" tileheight="96"'), tileLayer([[1, 1]])));
    const wall = [
      [96, 0],
      [160, 32],
      [152, 36],
      [88, 4],
    ];
    expect(scene.bodies[0].shapes).toHaveLength(1);
    expect(scene.bodies[0].shapes[0].vertices.map((point) => point.map((part) => Math.round(part) + 0)).sort()).toEqual(
      wall.sort(),
    );
  });

  it("keeps cells of an odd size together", () => {
    const odd = 'orientation="isometric" height="3" tilewidth="31" tileheight="17"';
    const [body] = inPixels(
      mapOf(
        odd,
        tileset(),
        tileLayer([
          [1, 1, 1],
          [1, 1, 1],
        ]),
      ),
    ).scene.bodies;
    expect(body.shapes[0].vertices).toHaveLength(4);
    expect(enclosedArea(body)).toBe((6 * 31 * 17) / 2);
  });

  it("lets a box slide along a wall of whole and half tiles at full speed", () => {
    const half = shapedTile(
      1,
      polygon([
        [0, -16],
        [32, 0],
        [20.3, 5.85],
        [-11.7, -10.15],
      ]),
    );
    const tiles = tileset(half, 'tilewidth="64" tileheight="32"');
    const { scene } = readTiledMap(mapOf(ISOMETRIC, tiles, tileLayer([[1, 2, 2, 1, 2, 1, 1, 2]])));
    const [along, out] = [
      [2, -1],
      [1, 2],
    ].map((axis) => axis.map((part) => part / Math.sqrt(5)));
    const physics = loadScene({ ...scene, gravity: out.map((part) => -10 * part) });
    const box = createBody(physics, {
      position: [3.5 + 0.25 * out[0], -0.25 + 0.25 * out[1]],
      angle: Math.atan2(along[1], along[0]),
      velocity: along.map((part) => 6 * part),
      shapes: [{ type: "box", width: 0.5, height: 0.5, friction: 0 }],
    });
    for (let i = 0; i < 60; i++) step(physics, 1 / 60);
    const { vx, vy } = physics.components.Body;
    expect([vx[box], vy[box]]).toEqual(along.map((part) => expect.closeTo(6 * part, 1)));
  });
});
