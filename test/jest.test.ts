// The packed package in a CommonJS project that tests with Jest, which has a module loader and globals of its own.
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { inCheckout, manifest, useProject } from "./support/project.js";

const { folder, write, link, node } = useProject();

const ENTRIES = Object.keys(manifest.exports)
  .filter((path) => !path.endsWith(".json"))
  .map((path) => manifest.name + path.slice(1));

const IMPORTS = {
  "node:fs": "readFileSync, writeFileSync",
  bitecs: "createWorld, query",
  "saddle-physics":
    "SaddleError, createBody, createPhysics, findBody, loadScene, restore, saveScene, snapshot, stateHash, step",
  "saddle-physics/draw": "debugLines",
  "saddle-physics/gallery": "buildGalleryScene",
  "saddle-physics/lab": "createRollout",
  "saddle-physics/robots": "createRobotState, readRobot, stepRobot",
  "saddle-physics/tiled": "readTiledMap",
};

const RUN = `
  const physics = loadScene(buildGalleryScene("joints"));
  for (let i = 0; i < 30; i++) step(physics, 1 / 60);`;

/** Both JavaScript and TypeScript. Between them they turn text into bytes and back, and copy data, in each way that Saddle does. */
const testsExpecting = (hash: string) => `
  test.each(${JSON.stringify(ENTRIES)})("%s loads", (entry) => expect(Object.keys(require(entry))).not.toEqual([]));

  test("a world steps to the same bits as in plain Node, and is drawn", () => {
    ${RUN}
    expect(stateHash(physics)).toBe("${hash}");
    expect(debugLines(physics).vertices).toBeInstanceOf(Float32Array);
  });

  test("snapshots and scenes come back, also from files", () => {
    const physics = createPhysics({ ecs: createWorld() });
    const body = createBody(physics, { name: "caffè ☕", shapes: [{ type: "circle", radius: 1 }] });
    expect([...query(physics.ecs, [physics.components.Body])]).toEqual([body]);
    const [bytes, file] = [snapshot(physics), __filename + ".saved"];
    expect(bytes).toBeInstanceOf(Uint8Array);
    writeFileSync(file, bytes);
    for (const saved of [bytes, readFileSync(file)]) {
      step(physics, 1);
      restore(physics, saved);
      expect(physics.components.Body.y[body]).toBe(0);
    }
    writeFileSync(file, JSON.stringify(saveScene(physics)));
    expect(findBody(loadScene(readFileSync(file)), "caffè ☕")).toBeDefined();
  });

  test("the other entries work, and throw the main entry's error", () => {
    const rollout = createRollout({ bodies: [{ shapes: [{ type: "circle", radius: 1 }] }] }, { steps: 2 });
    expect(rollout.run(rollout.createInputs())[2][0].y).toBeLessThan(0);
    const robot = readRobot('<mujoco><worldbody><body><joint type="slide"/><geom size="1"/></body></worldbody></mujoco>');
    const state = createRobotState(robot);
    stepRobot(robot, state);
    expect(state.qvel[0]).toBeLessThan(0);
    const map = { width: 1, height: 1, tilewidth: 8, tileheight: 8, orientation: "orthogonal", tilesets: [], layers: [] };
    expect(readTiledMap(Buffer.from(JSON.stringify(map))).objects).toEqual([]);
    expect(() => readTiledMap("<map")).toThrow(SaddleError);
  });`;

const REQUIRING = Object.entries(IMPORTS).map(([from, names]) => `const { ${names} } = require("${from}");`);
const IMPORTING = Object.entries(IMPORTS).map(([from, names]) => `import { ${names} } from "${from}";`);
const JEST_GLOBALS =
  "declare const expect: any, test: { (name: string, run: () => void): void; each(all: string[]): (name: string, run: (each: string) => void) => void };";

/** The files of a project, besides its tests. */
const SETUPS = {
  "no configuration": { extension: "js", head: REQUIRING, files: {} },
  "babel-jest": {
    extension: "ts",
    head: IMPORTING,
    files: {
      "babel.config.json": {
        presets: [["@babel/preset-env", { targets: { node: "current" } }], "@babel/preset-typescript"],
      },
    },
  },
  "ts-jest": {
    extension: "ts",
    head: [...IMPORTING, JEST_GLOBALS],
    files: {
      "jest.config.json": { preset: "ts-jest" },
      "tsconfig.json": {
        compilerOptions: { target: "es2022", module: "commonjs", strict: true, skipLibCheck: true, types: ["node"] },
      },
    },
  },
};

let hash: string;
beforeAll(() => {
  link("jest-environment-jsdom", "ts-jest", "@babel/preset-env", "@babel/preset-typescript");
  hash = node(write("hash.js", `${IMPORTING.join("\n")}${RUN}console.log(stateHash(physics));`)).trim();
  expect(hash).toMatch(/^[\da-f]{16}$/);
});

it.each(Object.keys(SETUPS))("passes a game's tests under Jest with %s, in node and in jsdom", (name) => {
  const { extension, head, files } = SETUPS[name];
  const game = name.replace(" ", "-");
  for (const [file, content] of Object.entries({ "package.json": {}, ...files }))
    write(`${game}/${file}`, JSON.stringify(content));
  for (const environment of ["node", "jsdom"]) {
    const lines = [`/** @jest-environment ${environment} */`, ...head, testsExpecting(hash)];
    write(`${game}/${environment}.test.${extension}`, lines.join("\n"));
  }
  const flags = ["--runInBand", "--no-watchman", "--no-colors", `--cacheDirectory=${join(folder, "cache")}`];
  const output = node(inCheckout("node_modules/jest/bin/jest.js"), "--projects", game, ...flags);
  const count = 2 * (ENTRIES.length + 3);
  expect(output).toContain(`Tests:       ${count} passed, ${count} total`);
  expect(output).not.toMatch(/exit status|console\.(warn|error)/);
});
