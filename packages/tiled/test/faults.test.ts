// Maps as games really have them: old, carelessly drawn, and with properties and classes of their own.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readTiledMap } from "../src/index.js";
import {
  failureOf,
  isSolidAt,
  isSolidAtPixel,
  objectLayer,
  properties,
  sceneOf,
  shapedTile,
  tileLayer,
  tileset,
  tmx,
  windingNumber,
} from "./support.js";

const fault = (name, options?) =>
  readTiledMap(readFileSync(new URL(`fixtures/faults/tiled-${name}`, import.meta.url)), options);
const ground = ({ scene }) => scene.bodies.find(({ name }) => name === "Ground");
const square = (more = "", attributes = "") => `<object id="1" width="16" height="16" ${attributes}>${more}</object>`;
const levelOf = (objects, name?) => readTiledMap(tmx(objectLayer(objects, name)));

describe("JSON from before Tiled 1.2", () => {
  it("keeps its tiles' properties", () => {
    expect(isSolidAtPixel(fault("1.1-tileproperties.json").scene, 24, 8)).toBe(true);
  });

  it("gives the same scene as today's", () => {
    const shape = { objectgroup: { properties: {}, objects: [{ x: 0, y: 8, width: 16, height: 8 }] } };
    const read = (tiles) =>
      readTiledMap(
        JSON.stringify({
          tilewidth: 16,
          tileheight: 16,
          tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 16, ...tiles }],
          layers: [{ type: "tilelayer", width: 3, height: 1, data: [1, 2, 3] }],
        }),
      ).scene;
    const today = read({
      tiles: [
        { id: 1, ...shape, properties: [{ name: "friction", value: 0.1 }] },
        { id: 2, properties: [{ name: "solid", value: true }] },
      ],
    });
    const tileproperties = { 1: { friction: "0.1" }, 2: { solid: "true" } };
    expect(today.bodies[0].shapes).toHaveLength(2);
    expect(read({ tiles: { 1: shape }, tileproperties })).toEqual(today);
    expect(read({ tiles: [{ id: 1, ...shape }], tileproperties })).toEqual(today);
    expect(failureOf(() => read({ tileproperties: { one: {} } })).message).toMatch(
      /tileproperties\[one\].id: .* got "one"/,
    );
  });
});

describe("a tile whose collision objects have no area", () => {
  it("fills its cell, with a warning", () => {
    const level = fault("point-only.tmx");
    expect(ground(level).shapes[0].vertices).toHaveLength(4);
    expect(level.warnings).toEqual([expect.stringMatching(/tile 0: none of its collision shapes has an area/)]);
  });

  it.each([
    "<object><point/></object>",
    '<object x="3" y="3"/>',
    '<object width="16" height="1.4e-14"/>',
    '<object width="9"><ellipse/></object>',
    '<object><polygon points="0,0 4,4 8,8"/></object>',
    '<object><polygon points="0,0 16,8 0,4 16,8"/></object>',
    '<object><polyline points="1,1 1,1"/></object>',
    '<object width="9" height="9"><text>Hi</text></object>',
  ])("is as a tile without shapes: %s", (marker) => {
    const tiles = tileset(shapedTile(0, marker));
    for (const name of ["Collision", "Scenery"]) {
      const layers = [tileLayer([[1]], name), objectLayer('<object gid="1" x="64"/>', name)];
      expect(sceneOf(tiles, ...layers)).toEqual(sceneOf(tileset(), ...layers));
    }
  });
});

describe("properties", () => {
  it("of other names make a tile solid, or not", () => {
    expect(ground(fault("collision-prop.tmx"))).toBeDefined();
    for (const name of [
      "collision",
      "Collider",
      "isSolid",
      "is_collidable",
      "has collision",
      "collide",
      "canCollide",
    ]) {
      expect(levelOf(square(properties({ [name]: "yes" })), "Things").scene.bodies, name).toHaveLength(1);
      expect(levelOf(square(properties({ [name]: false }))).scene.bodies, name).toHaveLength(0);
    }
    expect(levelOf(square(properties({ solid: true, collision: false }))).scene.bodies).toHaveLength(1);
  });

  it("that refer to a collider do not say what is solid", () => {
    const refer = (id) => square(`<properties><property name="collider" type="object" value="${id}"/></properties>`);
    expect(sceneOf(objectLayer(refer(0)), objectLayer(refer(1), "Things"))).toEqual(sceneOf(objectLayer(square())));
  });

  it("of a tile's collision group count as the tile's", () => {
    expect(ground(fault("tilegroup-props.tmx")).shapes).toMatchObject([{ type: "box", sensor: true }]);
    const shapes = square() + square(properties({ friction: 0.9 }));
    const tiles = tileset(
      shapedTile(
        0,
        properties({ friction: 0.2, bodyType: "dynamic" }) + shapes,
        properties({ friction: 0.1, density: 3 }),
      ),
    );
    const crate = { type: "dynamic", shapes: [{ friction: 0.2, density: 3 }, { friction: 0.9 }] };
    expect(sceneOf(tiles, tileLayer([[1]]), objectLayer('<object gid="1"/>')).bodies).toMatchObject([crate, crate]);
    expect(sceneOf(tileset(shapedTile(0, properties({ solid: false }) + shapes)), tileLayer([[1]])).bodies).toEqual([]);
  });

  it("of a point are all the game's", () => {
    expect(fault("bullet-str.tmx")).toMatchObject({
      objects: [{}, { properties: { bullet: "fireball" } }],
      warnings: [],
    });
    expect(levelOf(square() + `<object>${properties({ mass: -3 })}<point/></object>`).warnings).toEqual([]);
  });

  it.each([
    ["bullet", "fireball"],
    ["bullet", "3"],
    ["collisionGroup", "enemy"],
    ["collisionMask", "walls,water"],
    ["bodyType", "2"],
    ["bodyType", "slim"],
    ["mass", "heavy"],
    ["sensor", "door4"],
    ["collision", "top"],
    ["friction", ""],
  ])("such as %s=%j stay the game's, with one warning", (name, value) => {
    const own = square(properties({ [name]: value }));
    const level = readTiledMap(tmx(objectLayer(own + own), objectLayer(own, "Things")));
    expect(level.scene).toEqual(sceneOf(objectLayer(square() + square())));
    expect(level.objects[0].properties).toEqual({ [name]: value });
    expect(level.warnings).toEqual([
      expect.stringContaining(`"${name}" has no effect on physics, since "${value}" is not`),
    ]);
  });

  it("of the map may be the game's too", () => {
    expect(sceneOf(properties({ gravity: "low" })).gravity).toEqual([0, -9.81]);
  });

  it("may be spelt as Box2D's are", () => {
    const { scene } = levelOf(square(properties({ bodyType: "b2_dynamicBody", collisionMask: "0xff", mass: 0 })));
    expect(scene.bodies).toMatchObject([{ type: "dynamic", shapes: [{ mask: 255 }] }]);
  });

  it.each([
    ["friction", -1],
    ["mass", "2 kg"],
  ])("are refused where %s=%j is ours, and wrong", (name, value) => {
    expect(failureOf(() => levelOf(square(properties({ [name]: value })))).message).toContain(
      `"${name}": expected a number of at least 0, but got "${value}"`,
    );
  });
});

describe("classes", () => {
  const member = (name, type, value, propertyType?) => ({ name, type, value, propertyType });
  const TYPES = [
    {
      name: "Box",
      type: "class",
      members: [member("physics", "class", { friction: 0.8 }, "Crate"), member("loot", "string", "gold")],
    },
    {
      name: "Crate",
      type: "class",
      members: [member("bodyType", "int", 1, "Kind"), member("friction", "float", 0.3), member("density", "float", 2)],
    },
    { name: "Kind", type: "enum", storageType: "int", values: ["Static", "Dynamic"] },
    { name: "Ice", type: "class", members: [member("friction", "float", 0), member("solid", "bool", true)] },
    { name: "Loop", type: "class", members: [member("again", "class", {}, "Loop")] },
  ];
  const FILES = {
    "../game.tiled-project": JSON.stringify({ folders: ["."], propertyTypes: TYPES }),
    "types.json": JSON.stringify(TYPES),
    "old/game.tiled-project": '{ "objectTypesFile": "types.xml" }',
    "old/types.xml":
      '<objecttypes><objecttype name="Ice"><property name="friction" type="float" default="0"/></objecttype></objecttypes>',
    "old/types.json": JSON.stringify([{ name: "Ice", properties: [member("friction", "float", 0)] }]),
    "ice.tx": `<template>${square("", 'type="Ice"')}</template>`,
  };
  const optionsFor = (project = "../game.tiled-project") => ({ project, readFile: (path) => FILES[path] });
  const read = (...parts) => readTiledMap(tmx(...parts), optionsFor());

  it("give a body and a warning without the project", () => {
    const { scene, warnings } = fault("class-default.tmx");
    expect(scene.bodies[1]).toMatchObject({ name: "o", type: "static" });
    expect(warnings).toEqual([expect.stringMatching(/object 1: the defaults of its class property "physics" are in/)]);
  });

  it.each(["../game.tiled-project", "types.json"])("get their defaults from %s", (project) => {
    const { scene, warnings } = fault("class-default.tmx", optionsFor(project));
    expect(scene.bodies[1]).toMatchObject({ type: "dynamic", shapes: [{ friction: 0.3, density: 2 }] });
    expect(warnings).toEqual([]);
  });

  it.each(["old/game.tiled-project", "old/types.xml", "old/types.json"])("may be the object types of %s", (project) => {
    const { scene } = readTiledMap(tmx(objectLayer(square("", 'type="Ice"'), "Things")), optionsFor(project));
    expect(scene.bodies[0].shapes[0].friction).toBe(0);
  });

  it("nest, and yield to what is stated", () => {
    const heavy = `<properties><property name="physics" type="class" propertytype="Crate">${properties({ density: 9 })}</property></properties>`;
    const { objects } = read(
      objectLayer(square("", 'type="Box"') + square(heavy) + '<object template="ice.tx" type="Box"/>'),
    );
    const box = { loot: "gold", physics: { bodyType: "Dynamic", friction: 0.8, density: 2 } };
    expect(objects.map(({ properties }) => properties)).toEqual([
      box,
      { physics: { bodyType: "Dynamic", friction: 0.3, density: "9" } },
      box,
    ]);
  });

  it("apply to layers and tiles, and an object's class yields to its tile", () => {
    const tiles = tileset(`<tile id="0" type="Ice"/><tile id="1">${properties({ friction: 0.7 })}</tile>`);
    const layer = tileLayer([[3]], "A").replace("<layer", '<layer class="Ice"');
    const { scene } = read(tiles, layer, tileLayer([[1]], "B"), objectLayer('<object gid="2" type="Ice"/>', "C"));
    expect(scene.bodies.map(({ shapes }) => shapes[0].friction)).toEqual([0, 0, 0.7]);
  });

  it("are reported where the project is at fault", () => {
    const unknown = '<properties><property name="physics" type="class" propertytype="Barrel"/></properties>';
    expect(read(objectLayer(square(unknown))).warnings).toEqual([expect.stringContaining('no class or enum "Barrel"')]);
    expect(failureOf(() => read(objectLayer(square("", 'type="Loop"')))).message).toMatch(/class "Loop".*nesting/);
    expect(failureOf(() => readTiledMap(tmx(), optionsFor("gone"))).message).toMatch(/needs the project "gone"/);
    expect(failureOf(() => readTiledMap(tmx(), optionsFor("ice.tx"))).message).toMatch(/expected a Tiled project/);
    expect(failureOf(() => readTiledMap(tmx(), optionsFor("{}"))).message).toMatch(/project: expected a path/);
  });
});

describe("careless outlines", () => {
  const polygon = (points, more = "") => `<object id="1">${more}<polygon points="${points.join(" ")}"/></object>`;

  it("a polygon that crosses itself by half a pixel is mended, with a warning", () => {
    const { scene, warnings } = fault("bowtie.tmx");
    expect(scene.bodies[1].shapes).toHaveLength(1);
    expect(isSolidAtPixel(scene, 40, 20)).toBe(true);
    expect(warnings).toEqual([expect.stringMatching(/object 1: its polygon crosses itself, and was mended/)]);
  });

  it("a room whose walls are one polygon stays hollow", () => {
    const { scene } = levelOf(polygon(["0,0 90,0 90,90 0,90 0,-0.5 10,10 10,80 80,80 80,10 10,10"]));
    expect(
      [
        [45, 45],
        [5, 45],
        [85, 45],
        [45, 5],
        [45, 85],
      ].map(([x, y]) => isSolidAtPixel(scene, x, y)),
    ).toEqual([false, true, true, true, true]);
  });

  const coordinate = fc.oneof(
    fc.integer({ min: 0, max: 4 }).map((i) => 4 * i),
    fc.integer({ min: 0, max: 160 }).map((i) => i / 10),
  );
  /** Level spikes, and edges that run over one another. */
  const examples = ["0,0 4,4 0,4 8,4", "0,0 0,6.5 12,16 0,16 8.9,16", "0,0 5,0 8,0.1 4,0 5.1,8"].map((points) => [
    points.split(" ").map((point) => point.split(",").map(Number)),
  ]);
  const scribbles = fc.array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 12 });

  it.each([
    ["an object", (points) => [objectLayer(polygon(points))]],
    [
      "a moving tile",
      (points) => [tileset(shapedTile(0, polygon(points), properties({ bodyType: "dynamic" }))), tileLayer([[1]])],
    ],
    ["a merged tile", (points) => [tileset(shapedTile(0, polygon(points))), tileLayer([[1]])]],
  ])("any scribble as %s loads, and is solid where it winds", (_, partsOf) => {
    const property = fc.property(scribbles, (points) => {
      readTiledMap(tmx(...partsOf(points)));
      const { scene, warnings } = readTiledMap(tmx(...partsOf(points)), { snap: 0, units: "pixels" });
      fc.pre(!warnings.join().includes("the whole tile is solid"));
      for (let i = 0; i < 64; i++) {
        const [x, y] = [2 * (i % 8) + 0.937, 2 * (i >> 3) + 1.213];
        const around = [
          [0.02, 0],
          [-0.02, 0],
          [0, 0.02],
          [0, -0.02],
          [0, 0],
        ].map(([dx, dy]) => windingNumber(points, [x + dx, y + dy]) !== 0);
        if (new Set(around).size === 1) expect(isSolidAt(scene, [x, y])).toBe(around[0]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150, examples });
  });

  it("a rectangle dragged backwards, and a line with a doubled point, are as they look", () => {
    expect(levelOf('<object x="32" y="16" width="-32" height="-16"/>')).toEqual(
      levelOf('<object width="32" height="16"/>'),
    );
    expect(levelOf('<object><polyline points="0,0 1e-13,0 16,0"/></object>').scene.bodies[0].shapes).toHaveLength(1);
  });
});
