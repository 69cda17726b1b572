import { deflateSync, gzipSync } from "node:zlib";
import { SaddleError } from "@saddle/core";
import { bodyEvents, destroyPhysics, loadScene, step } from "@saddle/engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readTiledMap, readTiledMapAsync } from "../src/index.js";
import { failureOf, objectLayer, properties, sceneOf, shapedTile, tileLayer, tileset, tmx } from "./support.js";

const GIDS = [1, 0, 0x80000001, 1, 1, 0];
const BYTES = Buffer.from(new Uint32Array(GIDS).buffer);
const base64 = (bytes) => Buffer.from(bytes).toString("base64");
/** A Zstandard frame of one raw block, by RFC 8878. */
const zstd = (bytes) =>
  Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, bytes.length, (bytes.length << 3) | 1, bytes.length >> 5, 0, ...bytes]);
const PACKED = { "": BYTES, zlib: deflateSync(BYTES), gzip: gzipSync(BYTES), zstd: zstd(BYTES) };

const layerWith = (data, size = 'width="3" height="2"') =>
  tmx(tileset(), `<layer name="Collision" ${size}>${data}</layer>`);
const packedLayer = (compression, bytes, size?) =>
  layerWith(`<data encoding="base64" compression="${compression}">\n ${base64(bytes)}\n</data>`, size);
const tmj = (layer) =>
  JSON.stringify(
    {
      type: "map",
      tilewidth: 16,
      tileheight: 16,
      tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 16 }],
      layers: [{ type: "tilelayer", name: "Collision", width: 3, height: 2, ...layer }],
    },
    null,
    1,
  );

const expected = sceneOf(tileset(), tileLayer([GIDS.slice(0, 3), GIDS.slice(3)]));

describe("every encoding gives the same scene", () => {
  it.each(Object.entries(PACKED))("base64 %s", (compression, bytes) => {
    expect(readTiledMap(packedLayer(compression, bytes)).scene).toEqual(expected);
    expect(readTiledMap(tmj({ encoding: "base64", compression, data: base64(bytes) })).scene).toEqual(expected);
  });

  it("elements, lists and chunks", () => {
    const elements = GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("");
    const chunks = [
      { x: -1, y: 0, width: 4, height: 1, data: [0, 1, 0, 1] },
      { x: 0, y: 1, width: 2, height: 1, data: [1, 1] },
    ];
    for (const map of [layerWith(`<data>${elements}</data>`), tmj({ data: GIDS }), tmj({ chunks })]) {
      expect(readTiledMap(map).scene).toEqual(expected);
    }
  });

  it("files as people save them", () => {
    const edited = tmj({ data: GIDS }).replace("{", "{ // level one\n").replace(/\n}$/, ",\n}");
    for (const text of [edited, `<?xml version="1.0" encoding="UTF-8"?>\n${packedLayer("", BYTES)}`]) {
      const windows = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
      for (const file of [windows, Buffer.from(windows), Buffer.from(windows, "utf16le")])
        expect(readTiledMap(file).scene).toEqual(expected);
    }
  });

  it("with files that arrive later", async () => {
    const map = tmx('<tileset firstgid="1" source="../set.tsx"/>', tileLayer([GIDS.slice(0, 3), GIDS.slice(3)]));
    const readFile = async (path) => (path === "../set.tsx" ? tileset() : undefined);
    expect((await readTiledMapAsync(map, { readFile })).scene).toEqual(expected);
    await expect(readTiledMapAsync(map, { readFile: () => Promise.reject(new Error("404")) })).rejects.toThrow(
      /set\.tsx.*404/,
    );
  });
});

describe("bad input", () => {
  const looping = tmx(objectLayer('<object template="loop.tx"/>'));
  const readFile = (path) => (path === "loop.tx" ? '<template><object template="loop.tx"/></template>' : undefined);

  it.each([
    [tmx("<layer>"), /level, line 3, column \d+: malformed XML/],
    ['{\n "layers": [1 2] }', /level, line 2, column 15: malformed JSON: comma expected/],
    ['{ "propertyTypes": [] }', /expected a Tiled map, but it is a "project"/],
    [tileset(), /expected a Tiled map, but it is a "tileset"/],
    [tmx().replace("orthogonal", "oblique"), /"oblique", and only orthogonal, isometric/],
    [tmx().replace("orthogonal", "isometric"), /level, line 1, height: is missing/],
    [tmx().replace('orthogonal"', 'hexagonal" staggeraxis="z"'), /staggeraxis: expected .*"y".* but got "z"/],
    [tmx().replace('orthogonal"', 'hexagonal" hexsidelength="-4"'), /hexsidelength: expected .* but got "?-4/],
    [tmx().replace("tilewidth", "tilewidht"), /tilewidth: is missing, but there is "tilewidht"/],
    [tmx(objectLayer('\n<object x="1,5"/>')), /level, line 3, x: expected a number .* but got "1,5"/],
    [tmj({ data: GIDS, offsetx: null }), /layers\[0\]\.offsetx: expected a number/],
    [tmx('<tileset firstgid="1" source="gone.tsx"/>'), /needs the tileset "gone.tsx", which was not found/],
    [looping, /"loop.tx", which refers back to it/],
    [tmx(tileLayer([[1]])), /layer "Collision": uses tile 1, which is in no tileset/],
    [tmj({ data: [1, 2] }), /calls for 6 cells, but its data has 2/],
    [tmj({ data: [1, 2, 3, 4, -5, 6] }), /cell 5 should be a tile id, but is -5/],
    [packedLayer("zlib", PACKED.zlib.subarray(0, 8)), /zlib data is damaged/],
    [packedLayer("zstd", zstd(BYTES.subarray(4))), /does not hold the 6 cells/],
    [packedLayer("lzma", BYTES), /compression: expected .*"zstd".* but got "lzma"/],
    [
      tmx(objectLayer(`<object id="7">${properties({ friction: "0,5" })}</object>`)),
      /object 7, property "friction": expected a number/,
    ],
    [tmx(objectLayer(`<object>${properties({ bodyType: "dinamic" })}</object>`)), /Did you mean "dynamic"/],
  ])("is refused with its cause and place: %#", (map, message) => {
    expect(failureOf(() => readTiledMap(map, { fileName: "level", readFile })).message).toMatch(message);
  });

  it.each([
    [`${properties({ bodyType: "dynamic" })}<polyline points="0,0 9,9"/>`, "mass: a dynamic body needs a mass"],
    [properties({ friction: 0.5, staticFriction: 0.1 }), "staticFriction: expected at least the friction"],
  ])("names the object that the engine would refuse: %s", (content, cause) => {
    const objects = `<object id="1" width="4" height="4"/><object id="7" width="4" height="4">${content}</object>`;
    expect(failureOf(() => readTiledMap(tmx(objectLayer(objects)))).message).toContain(
      `map, layer "Collision", object 7: ${cause}`,
    );
  });

  it("refuses unknown options", () => {
    expect(() => readTiledMap(tmx(), { pixelPerMeter: 3 })).toThrow('Did you mean "pixelsPerMeter"?');
    expect(() => readTiledMap(tmx(), { pixelsPerMeter: 0 })).toThrow("a number above 0");
  });

  it("warns of what is ignored", () => {
    const objects = `<object id="1" rotaton="3" width="1" height="1">${properties({ fricton: 1 })}</object><object id="2"/>`;
    expect(readTiledMap(tmx(objectLayer(objects))).warnings.join("\n")).toMatch(
      /"rotation"\?\n.*"friction"\?\n.*object 2: is solid but has no area/,
    );
    expect(readTiledMap(tmx()).warnings).toEqual([expect.stringContaining("nothing is solid")]);
  });

  it.each([
    ["cells", packedLayer("zlib", PACKED.zlib, 'width="100000" height="100000"')],
    ["nesting", tmx("<group>".repeat(100) + "</group>".repeat(100))],
    ["nesting", tmx("<group>".repeat(1e5) + "</group>".repeat(1e5))],
    ["nesting", "[".repeat(1e5)],
    ["points", tmx(objectLayer(`<object><polygon points="${"1,2 ".repeat(3000)}"/></object>`))],
    ["pixels", tmj({ chunks: [{ x: 9e6, y: 0, width: 1, height: 1, data: [1] }] })],
  ])("has a limit on %s", (what, map) => {
    expect(failureOf(() => readTiledMap(map))).toMatchObject({
      code: "limit-exceeded",
      message: expect.stringContaining(what),
    });
  });

  it("stops unpacking a bomb", () => {
    expect(failureOf(() => readTiledMap(packedLayer("zlib", deflateSync(Buffer.alloc(2 ** 26))))).message).toMatch(
      /does not hold/,
    );
  });
});

describe("fuzzing", () => {
  const shapes =
    '<object x="1" y="2" rotation="20"><polygon points="0,0 9,1 4,8"/></object><object width="8" height="5"><ellipse/></object>';
  const objects = `${shapes}<object gid="1" width="20" height="9">${properties({ bodyType: "dynamic", mass: 2 })}</object>`;
  const seeds = [
    tmx(
      tileset(shapedTile(0, shapes)),
      `<group offsetx="3">${tileLayer([
        [1, 2],
        [2, 1],
      ])}</group>`,
      objectLayer(objects),
    ),
    ...Object.entries(PACKED).map(([compression, bytes]) => packedLayer(compression, bytes)),
    tmj({
      type: "objectgroup",
      objects: [
        { id: 1, gid: 1, properties: [{ name: "a", type: "list", value: [{ type: "int", value: 1 }] }] },
        {
          polyline: [
            { x: 0, y: 0 },
            { x: 5, y: 1 },
          ],
        },
      ],
    }),
    tmj({ chunks: [{ x: -3, y: 0, width: 3, height: 2, data: GIDS }] }),
  ];
  const tokens = [
    "",
    "0",
    "-1",
    "7",
    "0.001",
    "1e-300",
    "1e999",
    "9999999",
    "4294967295",
    "null",
    "true",
    "[]",
    "{}",
    '"',
    "<",
    "__proto__",
    "AAAA",
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...tokens), fc.boolean()), { minLength: 1, maxLength: 3 });

  it("gives a scene that loads and steps, or a typed error", () => {
    let imported = 0;
    const property = fc.property(fc.constantFrom(...seeds), edits, (seed, changes) => {
      const text = changes.reduce((text, [place, token, isNumber]) => {
        const found = [...text.matchAll(isNumber ? /\d+/g : /\w{1,4}|[^\w\s]/g)];
        const { index, 0: old } = found[place % found.length];
        return text.slice(0, index) + token + text.slice(index + old.length);
      }, seed);
      let scene;
      try {
        scene = readTiledMap(text).scene;
      } catch (error) {
        if (error instanceof SaddleError) return;
        throw error;
      }
      const physics = loadScene(scene, { capacity: 0 });
      step(physics, 1 / 60);
      expect(bodyEvents(physics)).toEqual([]);
      destroyPhysics(physics);
      imported++;
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
    expect(imported).toBeGreaterThan(100);
  });
});
