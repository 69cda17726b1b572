import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { loadProbes } from "../support/kernels.js";
import { writeSources } from "./sources.js";

const load = (folder) => loadProbes(pathToFileURL(`${folder}/index.ts`));

describe("probes", () => {
  it("throw a failed assertion's message, file and line", async () => {
    const folder = writeSources({
      "index.ts": 'export * from "./check";',
      "check.2d.ts": 'export function check(x: i32): void {\nassert(x > 0, "It must be ≥ 1.");\nassert(x < 9);\n}',
    });
    const { check } = (await load(folder))();
    expect(() => check(0)).toThrow(`${folder}/check.2d.ts:2: It must be ≥ 1.`);
    expect(() => check(9)).toThrow(`${folder}/check.2d.ts:3: An assertion failed.`);
  });

  it("start afresh in each instance, and are compiled again when a source changes", async () => {
    const folder = writeSources({
      "index.ts": 'import { STEP } from "./step"; let sum = 0; export function next(): i32 { return (sum += STEP); }',
      "step.ts": "export const STEP = 1;",
    });
    const createProbes = await load(folder);
    const first = createProbes();
    expect([first.next(), first.next(), createProbes().next()]).toEqual([1, 2, 1]);
    writeFileSync(`${folder}/step.ts`, "export const STEP = 5;");
    expect((await load(folder))().next()).toBe(5);
  });

  it("refuse top-level objects that would lie under the lists", async () => {
    const createProbes = await load(writeSources({ "index.ts": "heap.alloc(70000);" }));
    expect(createProbes).toThrow("do not fit");
  });
});
