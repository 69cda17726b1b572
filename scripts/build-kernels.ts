import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import { exportsOf, generateLayout } from "./kernel-layout.js";
import { type Dimension, readSource } from "./kernel-sources.js";
import { encodeKernels } from "./kernel-text.js";
import { tuneKernels } from "./kernel-tuning.js";

const ENTRY = "packages/engine/kernels/index.ts";
const FOLDERS = ["core", "collision", "solvers", "engine"].map((name) => `packages/${name}/kernels`);
const FLAGS = "-O3 --noAssert --runtime stub --enable simd --importMemory --use abort=".split(" ");

/** About v128 fields, which have no zero to be given and need none. */
const SILENCED_WARNINGS = ["112", "906"].flatMap((code) => ["--disableWarning", code]);

async function compile(dimension: Dimension): Promise<Uint8Array> {
  let binary: Uint8Array = new Uint8Array();
  const flags = [...FLAGS, ...SILENCED_WARNINGS, "--debug"];
  const { error } = await asc.main([ENTRY, "--outFile", "kernels.wasm", ...flags], {
    stderr: process.stderr,
    readFile: (name, baseDir) => readSource(name, baseDir, dimension),
    writeFile: (name: string, contents: Uint8Array | string): void => {
      if (name.endsWith(".wasm")) binary = contents as Uint8Array;
    },
  });
  if (error) throw error;
  return binary;
}

/** Compiles the kernels, and writes the two generated modules. `keepNames` is for profilers. */
export async function buildKernels(dimension: Dimension, keepNames: boolean): Promise<void> {
  const module = { entry: ENTRY, folders: FOLDERS, dimension };
  writeFileSync("packages/core/src/layout.generated.ts", generateLayout(module));
  const binary = tuneKernels(await compile(dimension), exportsOf(module), keepNames);
  const fingerprint = createHash("sha256").update(binary).digest("hex").slice(0, 16);
  const { text, table } = encodeKernels(binary);
  const source = `// Generated from the kernels by scripts/build-kernels.ts.
export const KERNELS_FINGERPRINT: string = "${fingerprint}";
export const KERNELS_SIZE: number = ${binary.length};
export const KERNELS_TABLE: readonly (number | number[])[] = ${JSON.stringify(table)};
export const KERNELS_TEXT: string = "${text}";
`;
  writeFileSync("packages/engine/src/2d/kernels.generated.ts", source);
}
