import { relative } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { sourceOfEntry } from "../../scripts/entries.js";
import { sourcesIn } from "../../scripts/kernel-sources.js";
import { compileFolder } from "./compiler.js";
import { writeSources } from "./sources.js";

const FILES = {
  "index.ts": `
    import { BLOCK } from "./block";
    import { SHAPES } from "./shapes";
    import { SOLVER } from "./solver";
    export function digits(): i32 { return 100 * BLOCK + 10 * SHAPES + SOLVER; }`,
  "block.2d.ts": "export const BLOCK: i32 = 3;",
  "block.3d.ts": "export const BLOCK: i32 = 6;",
  "shapes/index.2d.ts": 'export * from "./2d/polygon";',
  "shapes/index.3d.ts": 'export * from "./3d/hull";',
  "shapes/2d/polygon.ts": "export const SHAPES: i32 = 2;",
  "shapes/3d/hull.ts": "export const SHAPES: i32 = 5;",
  "solver.ts": "export const SOLVER: i32 = 1;",
  "solver.3d.ts": "export const SOLVER: i32 = 4;",
};
const FILES_IN_2D = ["block.2d.ts", "index.ts", "shapes/2d/polygon.ts", "shapes/index.2d.ts", "solver.ts"];
const FILES_IN_3D = ["block.3d.ts", "index.ts", "shapes/3d/hull.ts", "shapes/index.3d.ts", "solver.3d.ts"];

describe("twin files", () => {
  it.each([
    ["2d", 321, FILES_IN_2D],
    ["3d", 654, FILES_IN_3D],
  ])("give the %s module its own files and the shared ones", async (dimension, digits, files) => {
    const folder = writeSources(FILES);
    expect((await compileFolder(folder, dimension)).digits()).toBe(digits);
    expect(sourcesIn([folder], dimension).map((file) => relative(folder, file))).toEqual(files);
  });

  it("are resolved alike by the type checker", () => {
    const folder = writeSources(FILES);
    const { compilerOptions } = ts.readConfigFile("tsconfig.kernels.json", ts.sys.readFile).config;
    const options = { moduleSuffixes: compilerOptions.moduleSuffixes, noLib: true, types: [] };
    const files = ts.createProgram([`${folder}/index.ts`], options).getSourceFiles();
    expect(files.map(({ fileName }) => relative(folder, fileName)).sort()).toEqual(FILES_IN_2D);
  });

  it("may be the entry", async () => {
    const folder = writeSources({ "index.2d.ts": "export function axes(): i32 { return 2; }" });
    expect((await compileFolder(folder)).axes()).toBe(2);
  });

  it.each([
    ["./block.2d", /Import .*block.2d.ts without its dimension/],
    ["./shapes/3d/hull", /The 2d kernels import .*3d\/hull.ts/],
    ["./missing", /File '.*missing.ts' not found/],
  ])("refuse an import of %s", async (path, message) => {
    const folder = writeSources({ ...FILES, "index.ts": `export * from "${path}";` });
    await expect(compileFolder(folder)).rejects.toThrow(message);
  });
});

it("an entry that is named for a dimension is a folder of the engine", () => {
  expect(["index", "3d", "lab"].map(sourceOfEntry)).toEqual([
    "packages/engine/src/index.ts",
    "packages/engine/src/3d/index.ts",
    "packages/lab/src/index.ts",
  ]);
});
