import { createBody, loadScene, step } from "@saddle/engine";
import { describe, expect, it } from "vitest";
import { readTiledMap, readTiledMapAsync } from "../src/index.js";
import { failureOf, isSolidAtPixel, objectLayer, properties, tileLayer, tileset, tmx } from "./support.js";

const room = (source, more = "") =>
  tmx(
    more,
    `<tileset firstgid="1" source="${source}"/>`,
    tileLayer([[1, 1, 1, 1]]),
    objectLayer('<object id="1" x="8"><point/></object>'),
  );

const FILES = {
  "set.tsx": tileset(),
  "rooms/a.tmx": room("../set.tsx"),
  "rooms/b.tmx": room("../set.tsx", properties({ music: "cave" })),
  "x0_y0.tmx": room("set.tsx"),
  "x-1_y02.tmx": room("set.tsx", properties({ gravity: 5 })),
  "x3_y0.tmx": room("set.tsx", properties({ gravity: 7 })),
  "x0_y0.tmx.bak": "",
};
const OPTIONS = { fileName: "a.world", readFile: (path) => FILES[path], listFiles: () => Object.keys(FILES) };
const read = (world, options?) => readTiledMap(JSON.stringify(world), { ...OPTIONS, ...options });

const LISTED = {
  type: "world",
  maps: [
    { fileName: "rooms/a.tmx", x: 0, y: 32 },
    { fileName: "rooms/b.tmx", x: 64, y: 32 },
  ],
};
const PATTERN = { regexp: "x(-?\\d+)_y(-?\\d+)\\.tmx", multiplierX: 64, multiplierY: 16, offsetX: 16, offsetY: -16 };

describe("a world", () => {
  it("places its maps, and says which map each body and object is from", () => {
    const { scene, maps, objects, warnings } = read(LISTED);
    expect(maps).toEqual([
      { fileName: "rooms/a.tmx", position: [0, -2], properties: {}, bodies: [0] },
      { fileName: "rooms/b.tmx", position: [4, -2], properties: { music: "cave" }, bodies: [1] },
    ]);
    expect(scene.bodies[1]).toMatchObject({ name: "Collision 2", userData: { map: "rooms/b.tmx" } });
    expect(objects[1]).toMatchObject({ id: 1, map: "rooms/b.tmx", position: [4.5, -2] });
    expect([120, 136].map((x) => isSolidAtPixel(scene, x, 40))).toEqual([true, false]);
    expect(warnings).toEqual([]);
  });

  it("reads a shared tileset once, also from files that arrive later", async () => {
    const asked = [];
    const readFile = async (path) => (asked.push(path), FILES[path]);
    expect(await readTiledMapAsync(JSON.stringify(LISTED), { readFile })).toEqual(read(LISTED));
    expect(asked).toEqual(["rooms/a.tmx", "set.tsx", "rooms/b.tmx"]);
  });

  it("finds maps by patterns, after those that it lists, and has one gravity", () => {
    const level = read({ maps: [{ fileName: "x0_y0.tmx", x: 1, y: 2 }], patterns: [PATTERN] }, { units: "pixels" });
    expect(level.maps.map(({ fileName, position }) => [fileName, ...position])).toEqual([
      ["x0_y0.tmx", 1, 2],
      ["x-1_y02.tmx", -48, 16],
      ["x3_y0.tmx", 208, -16],
    ]);
    expect(level.scene.gravity).toEqual([0, 5 * 16]);
    expect(level.warnings).toEqual(["x3_y0.tmx: its gravity is 7, but the whole world has 5"]);
  });

  it("may hold a map twice, and have properties", () => {
    const world = {
      maps: [LISTED.maps[0], { ...LISTED.maps[0], x: 64 }],
      properties: [{ name: "pixelsPerMeter", value: 32 }],
    };
    expect(read(world).scene.bodies.map(({ position }) => position)).toEqual([
      [0, -1],
      [2, -1],
    ]);
  });

  it.each([1, -1])("has no seam where two maps meet, in direction %d", (sign) => {
    const physics = loadScene(read(LISTED).scene);
    const shapes = [{ type: "box", width: 0.6, height: 1, friction: 0 }] as const;
    const box = createBody(physics, { position: [4 - 3 * sign, -1.5], velocity: [6 * sign, 0], shapes });
    for (let i = 0; i < 60; i++) step(physics, 1 / 60);
    expect(physics.components.Body.vx[box]).toBeCloseTo(6 * sign, 3);
  });

  it.each([
    [{ type: "world" }, /a.world: is a world without maps/],
    [{ maps: [{ fileName: "gone.tmx" }] }, /a.world: needs the map "gone.tmx", which was not found/],
    [{ maps: [{ fileName: "set.tsx" }] }, /set.tsx: expected a Tiled map, but it is a "tileset"/],
    [
      { maps: [{ fileName: "a.world" }] },
      /expected a Tiled map, but it is a "world"/,
      { readFile: () => '{"maps":[]}' },
    ],
    [{ maps: [{ filename: "a.tmx" }] }, /maps\[0\].fileName: is missing, but there is "filename"/],
    [{ maps: [{ fileName: "a.tmx", x: "left" }] }, /maps\[0\].x: expected a number .* but got "left"/],
    [{ patterns: [{ regexp: "(" }] }, /patterns\[0\].regexp: expected a regular expression, but got "\("/],
    [{ patterns: [{ regexp: "(\\d+)" }] }, /two groups/],
    [{ patterns: [{ regexp: "(x)(\\d)" }] }, /whole numbers in "x0_y0.tmx", but got "x"/],
    [{ patterns: [{ ...PATTERN, multiplierX: 0 }] }, /multiplierX: expected a number other than 0, but got 0/],
    [{ patterns: [{ ...PATTERN, multiplierX: 9e6 }] }, /puts "x3_y0.tmx" beyond the limit/],
    [{ patterns: [{ regexp: "z(\\d)(\\d)" }] }, /no map in its folder matches/],
    [{ patterns: [PATTERN] }, /needs the option listFiles/, { listFiles: undefined }],
    [{ patterns: [PATTERN] }, /listFiles: expected it to return a list of names/, { listFiles: async () => [] }],
  ])("refuses %j", (world, message, options = {}) => {
    expect(failureOf(() => read(world, options)).message).toMatch(message);
  });
});
