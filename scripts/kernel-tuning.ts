// What is done to the kernels beyond AssemblyScript's optimiser, with Binaryen's tools. None of it changes a result.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import binaryen from "assemblyscript/binaryen";
import { compileKernels } from "./kernel-compiler.js";
import type { Dimension } from "./kernel-sources.js";

/** The export that runs the top-level statements. */
const START = "startUp";

/**
 * The shrink level stops the compiler from inlining by rules of its own. `wasm-ctor-eval` needs a memory of the module's
 * own, and two pages are what the engine gives a new world.
 */
const COMPILER_FLAGS = `--optimizeLevel 3 --shrinkLevel 1 --noAssert --use abort= --exportStart ${START} --initialMemory 2 --noExportMemory`;

/** All that the binary may ask of a runtime. */
const FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int"].map((name) => `--enable-${name}`);

/** Its methods are the lists' slow paths, which inlining would copy to every place that adds an item. */
const NEVER_INLINED = "/Storage#";

/** A function with one caller costs no size to inline. With low memory unused, a field's offset can be part of the load. */
const SETTINGS =
  "--closed-world --low-memory-unused --one-caller-inline-max-function-size 1500 --inline-functions-with-loops " +
  `--no-inline=*${NEVER_INLINED}*`;

/** Turns the globals that only the start-up code wrote into constants. */
const FOLDING = "--simplify-globals-optimizing --simplify-globals-optimizing";

/**
 * Binaryen's default size leaves the kernels' small vector functions as calls. Most larger ones are not called often
 * enough to pay for their copies in the download, and those that are say `@inline`.
 */
function inliningOf(dimension: Dimension): string {
  // Space has room in its download, and its narrow phase is made of functions a little larger.
  const size = dimension === "2d" ? 30 : 200;
  return `--always-inline-max-function-size ${size} --flexible-inline-max-function-size 0 --inlining-optimizing`;
}

/** Tidies up after the inlining. It also carries a constant address into a function that is always given that one. */
const TIDYING = "--flexible-inline-max-function-size 0 -O3";

/** Puts like beside like, which gzips smaller. */
const ORDERING = "--reorder-locals --reorder-globals --reorder-functions-by-name";

/** Runs a tool of the Binaryen that AssemblyScript uses, and returns the new binary and what the tool said. */
function runTool(tool: string, binary: Uint8Array, flags: string): { binary: Uint8Array; report: string } {
  const compiler = createRequire(import.meta.url).resolve("assemblyscript/package.json");
  const program = createRequire(compiler).resolve(`binaryen/bin/${tool}`);
  const folder = mkdtempSync(join(tmpdir(), "saddle-kernels-"));
  const file = join(folder, "kernels.wasm");
  try {
    writeFileSync(file, binary);
    const parameters = [program, file, "--output", file, ...FEATURES, ...flags.split(" ")];
    const report = execFileSync(process.execPath, parameters, { encoding: "utf8" });
    return { binary: readFileSync(file), report };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Binaryen takes it that JavaScript may write to any global that is exported as mutable, and the compiler's all are. */
function freezeExportedGlobals(module: binaryen.Module): void {
  for (let index = 0; index < module.getNumExports(); index++) {
    const { kind, value: name } = binaryen.getExportInfo(module.getExportByIndex(index));
    if (kind !== binaryen.ExternalGlobal) continue;
    const { type, init } = binaryen.getGlobalInfo(module.getGlobal(name));
    module.removeGlobal(name);
    module.addGlobal(name, type, false, init);
  }
  module.setFeatures(binaryen.Features.All);
  if (!module.validate()) throw new Error("A kernel assigns to a global that the module exports.");
}

/**
 * Every instance starts alike, so the start-up code is run here, and what it leaves is written in. Top-level lists and
 * records then have constant addresses, which V8 would otherwise load again at each use.
 */
function asStarted(compiled: Uint8Array): Uint8Array {
  const { binary, report } = runTool("wasm-ctor-eval", compiled, `--debuginfo --ctors ${START}`);
  const module = binaryen.readBinary(binary);
  const keptNames = binaryen.getDebugInfo();
  try {
    if (module.getExport(START)) throw new Error(`The kernels' start-up code cannot run at build time.\n${report}`);
    freezeExportedGlobals(module);
    module.addMemoryImport("0", "env", "memory");
    binaryen.setDebugInfo(true);
    return module.emitBinary();
  } finally {
    binaryen.setDebugInfo(keptNames);
    module.dispose();
  }
}

/** The binary that ships. It imports its memory, which must be new. */
export async function compileForSpeed(entry: string, dimension: Dimension, keepNames: boolean): Promise<Uint8Array> {
  const compiled = await compileKernels(entry, dimension, COMPILER_FLAGS.split(" "));
  if (!Buffer.from(compiled).includes(NEVER_INLINED)) throw new Error(`No function's name has ${NEVER_INLINED} in it.`);
  const started = asStarted(compiled);
  const inlined = runTool(
    "wasm-opt",
    started,
    `--debuginfo --optimize-level 4 ${SETTINGS} ${FOLDING} ${inliningOf(dimension)}`,
  );
  const names = keepNames ? "--debuginfo" : "--strip-debug";
  return runTool("wasm-opt", inlined.binary, `${SETTINGS} ${TIDYING} ${ORDERING} ${names}`).binary;
}
