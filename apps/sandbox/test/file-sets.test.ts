import "./support/navigator.js";
import { readFileSync, readdirSync } from "node:fs";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { describeWithSamples, samplePath } from "../../../test/support/samples.js";
import { scene } from "../src/document/store.js";
import { isWorthReading } from "../src/files/file-types.js";
import { openContents } from "../src/files/gathering.js";
import { filesAt } from "../src/files/paths.js";
import { notice } from "../src/notices.js";
import { openedDemo } from "../src/run/sessions.js";
import { CART, MOTORS, mapWith, tileset } from "./support/sample-files.js";

const BALL = JSON.stringify({ name: "Ball", bodies: [] });
const bytesOf = (content) => (typeof content === "string" ? new TextEncoder().encode(content) : content);

/** Returns the message that it leaves. */
function drop(files: Record<string, string | Uint8Array>) {
  notice.value = undefined;
  openContents(Object.entries(files).map(([name, content]) => ({ name, bytes: bytesOf(content) })));
  return notice.peek()?.text;
}

const friction = () => scene.value.bodies[0]?.shapes![0].friction;
const modelFiles = () => openedDemo.value?.demo.source!.files.map(({ name }) => name);

vi.mock("../src/typing.js", () => ({ finishTyping: () => true }));
beforeEach(() => void drop({ "ball.json": BALL }));

it.each([
  ["game/a.tmx", "sets/t.tsx", ["game/old/t.tsx", "game/sets/t.tsx", "t.tsx"], ["game/sets/t.tsx"]],
  ["game/maps/a.tmx", "..\\Sets\\T.tsx", ["game/maps/t.tsx", "game/sets/t.tsx"], ["game/sets/t.tsx"]],
  ["game/a.tmx", "t.tsx", ["game/T.tsx", "game/t.tsx"], ["game/t.tsx"]],
  ["game/a.tmx", "sets/t.tsx", ["game/old/t.tsx", "game/t.tsx"], []],
  ["game/a.tmx", "../t.tsx", ["game/old/t.tsx"], []],
  ["game/a.tmx", "C:/Users/me/game/sets/t.tsx", ["game/old/t.tsx", "game/sets/t.tsx"], ["game/sets/t.tsx"]],
  ["game/a.tmx", "sets/t.tsx", ["game/old/t.tsx", "t.tsx"], ["t.tsx"]],
  ["game/a.tmx", "é.tsx", ["game/e\u0301.tsx"], ["game/e\u0301.tsx"]],
  ["a.tmx", "../sets/t.tsx", ["old/t.tsx", "sets/t.tsx"], ["sets/t.tsx"]],
  ["a.tmx", "sets/t.tsx", ["game/old/t.tsx", "game/sets/t.tsx"], ["game/sets/t.tsx"]],
  ["a.tmx", "t.tsx", ["old/t.tsx", "new/t.tsx"], ["old/t.tsx", "new/t.tsx"]],
])("in %s, %s among %j is %j", (from, path, names, expected) => {
  const file = (name) => ({ name, bytes: new Uint8Array() });
  expect(filesAt(path, file(from), names.map(file)).map(({ name }) => name)).toEqual(expected);
});

describe("a map", () => {
  it("says so when a name could be two files, or one file could be two tilesets", () => {
    const two = { "a.tmx": mapWith("t.tsx"), "old/t.tsx": tileset(0.1), "new/t.tsx": tileset(0.9) };
    expect(drop(two)).toMatch(/could be old\/t\.tsx or new\/t\.tsx, so open the folder/);
    expect(drop({ "a.tmx": mapWith("x/t.tsx", "y/t.tsx"), "t.tsx": tileset(0.1) })).toMatch(/"y\/t\.tsx".*"x\/t\.tsx"/);
    expect(scene.value.name).toBe("Ball");
  });

  it.each([
    ["a.csv", "1,2\n3,4"],
    ["a.json", Uint8Array.of(0, 0xff, 0xe9)],
    ["a.json", '{ "layers": 1, "tilewidth": '],
    ["a.xml", "<robot"],
    ["a.json", ""],
  ])("opens beside %s", (name, content) => {
    drop({ [`game/${name}`]: content, "game/level.tmx": mapWith("t.tsx"), "game/t.tsx": tileset(0.9) });
    expect(friction()).toBe(0.9);
  });

  it("is gathered from several drops, in any order", () => {
    const files = { "a.tmx": mapWith("x/t.tsx", "y/u.tsx"), "t.tsx": tileset(0.9), "u.tsx": tileset(0.1) };
    for (const order of ["a.tmx t.tsx u.tsx", "a.tmx u.tsx t.tsx", "u.tsx a.tmx t.tsx", "t.tsx u.tsx a.tmx"]) {
      drop({ "ball.json": BALL });
      const messages = order.split(" ").map((name) => drop({ [name]: files[name] }));
      expect(messages).toEqual([expect.stringMatching(/together/), expect.stringMatching(/together/), undefined]);
      expect(friction()).toBe(0.9);
    }
  });

  it("that waits for a tileset does not stand in the way of another file", () => {
    drop({ "a.tmx": mapWith("t.tsx") });
    drop({ "b.tmx": mapWith("t.tsx"), "t.tsx": tileset(0.9) });
    expect(scene.value.name).toBe("b");
    drop({ "a.tmx": mapWith("t.tsx") });
    drop({ "ball.json": BALL });
    expect(scene.value.name).toBe("Ball");
  });
});

describe("a model", () => {
  it("takes its include by path, and is stored with that alone", () => {
    drop({ "r/old/motors.xml": "<mujoco><wrong/></mujoco>", "r/parts/motors.xml": MOTORS, "r/cart.xml": CART });
    expect(modelFiles()).toEqual(["r/cart.xml", "r/parts/motors.xml"]);
  });

  it("finds an include beside the file that includes it", () => {
    const outer = '<mujoco><include file="inner.xml"/></mujoco>';
    drop({ "r/cart.xml": CART, "r/parts/motors.xml": outer, "r/old/inner.xml": "", "r/parts/inner.xml": MOTORS });
    expect(modelFiles()).toEqual(["r/cart.xml", "r/parts/motors.xml", "r/parts/inner.xml"]);
  });

  it("takes an include from a later drop", () => {
    expect(drop({ "cart.xml": CART })).toMatch(/open motors\.xml together with the model/);
    drop({ "motors.xml": MOTORS });
    expect(modelFiles()).toEqual(["cart.xml", "motors.xml"]);
  });
});

it("a scene in UTF-16 is told from the other files of its folder", () => {
  const text = `\uFEFF${BALL.replace("Ball", "Wide")}`;
  drop({ "f/a.csv": "1,2\n3,4", "f/package.json": "{}", "f/scene.json": Buffer.from(text, "utf16le") });
  expect(scene.value.name).toBe("Wide");
});

describe("a Tiled world", () => {
  const maps = { "a1_0.tmx": mapWith("t.tsx"), "a2_0.tmx": mapWith("t.tsx"), "t.tsx": tileset(0.9) };
  const inFolder = (files) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`game/maps/${name}`, text]));

  it("asks for all its maps, and opens when they come", () => {
    const world = JSON.stringify({ maps: [{ fileName: "a1_0.tmx" }, { fileName: "a2_0.tmx", x: 64 }] });
    expect(drop({ "all.world": world })).toMatch(/open a1_0.tmx, a2_0.tmx together with the world/);
    drop(maps);
    expect(scene.value).toMatchObject({ name: "all", bodies: [{}, {}] });
  });

  it("is what a folder opens, with the maps beside it and the project above it", () => {
    const world = JSON.stringify({ patterns: [{ regexp: "a(\\d)_(\\d)", multiplierX: 64 }] });
    const project = JSON.stringify({ propertyTypes: [{ name: "Moon", members: [{ name: "gravity", value: 1.6 }] }] });
    const moon = maps["a1_0.tmx"].replace("<map", '<map class="Moon"');
    drop({
      ...inFolder({ ...maps, "a1_0.tmx": moon, "all.world": world }),
      "game/a3_0.tmx": "",
      "game/g.tiled-project": project,
    });
    expect(scene.value).toMatchObject({ name: "all", gravity: [0, -1.6], bodies: [{}, {}] });
  });
});

it("opens NumPy's heights, and passes over other text", () => {
  drop({ "f/LICENSE.txt": "2024 Somebody", "f/hills.txt": "# heights\n1.0e+00 2.0e+00\n3.0e+00 4.0e+00\n" });
  expect(modelFiles()).toEqual(["f/hills.txt"]);
});

describeWithSamples("public folders", () => {
  it.each([
    ["tiled/platformer", "demo"],
    ["tiled/shapes", "finite"],
    ["tiled/sticker-knight", "sandbox"],
    ["robots/dm_control", "acrobot"],
    ["robots/gymnasium", "half_cheetah"],
  ])("%s opens %s", (folder, name) => {
    const paths = (readdirSync(samplePath(folder), { recursive: true }) as string[]).filter(isWorthReading).sort();
    drop(Object.fromEntries(paths.map((path) => [`${folder}/${path}`, readFileSync(samplePath(`${folder}/${path}`))])));
    expect(scene.value.name).toBe(name);
  });
});

describe("a file of another kind", () => {
  it.each([
    ["hero.PNG", Uint8Array.of(0x89, 0x50), /cannot be opened \(\.png\)/],
    ["arm.sdf", "<sdf/>", /cannot be opened \(\.sdf\)/],
    ["arm.urdf.xacro", "<robot/>", /xacro robot\.xacro > robot\.urdf/],
    ["pom.xml", "<project/>", /is no scene, map or model/],
    ["README", "Hello", /is no scene, map or model/],
  ])("%s is refused, with the kinds that are not", (name, content, cause) => {
    const message = drop({ [name]: content });
    expect(message).toMatch(cause);
    expect(message).toMatch(/\.tmx.*\.json.*\.urdf.*\.csv/);
  });

  it("opens if it holds a scene, and a broken .json is told what is wrong with it", () => {
    drop({ "scene.txt": BALL.replace("Ball", "Text") });
    expect(scene.value.name).toBe("Text");
    expect(drop({ "a.json": '{ "bodys": [] }' })).toMatch(/bodys/);
  });
});
