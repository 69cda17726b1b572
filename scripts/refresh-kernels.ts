import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Dimension } from "./kernel-sources.js";

const LAYOUT = "packages/core/src/layout.generated.ts";
const BINARY = "packages/engine/src/2d/kernels.generated.ts";
const TOOLS = [
  "scripts/build-kernels.ts",
  "scripts/kernel-declarations.ts",
  "scripts/kernel-layout.ts",
  "scripts/kernel-sources.ts",
  "scripts/kernel-text.ts",
  "scripts/kernel-tuning.ts",
  "node_modules/assemblyscript/package.json",
];

function hashSources(): string {
  const kernels = readdirSync("packages")
    .map((name) => join("packages", name, "kernels"))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith(".ts"));
  const hash = createHash("sha256");
  for (const file of [...TOOLS, ...kernels.sort()]) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

/** The compiler runs in a plain Node process: under tsx, loading Binaryen takes longer than compiling. */
function compile(dimension: Dimension, keepNames: boolean): void {
  const contents = `import { buildKernels } from "./build-kernels.js"; await buildKernels("${dimension}", ${keepNames});`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: "scripts" },
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
    write: false,
  });
  execFileSync(process.execPath, ["--input-type=module"], { input: outputFiles[0].text, stdio: ["pipe", 2, 2] });
}

/** Compiles the kernels, unless the generated modules were made from the same sources. */
export function refreshKernels(dimension: Dimension, keepNames: boolean): void {
  const stamp = `// Sources: ${hashSources()}${keepNames ? ", with names" : ""}\n`;
  if (existsSync(LAYOUT) && existsSync(BINARY) && readFileSync(BINARY, "utf8").endsWith(stamp)) return;
  // A failed compilation leaves a new layout beside the old binary, which must not then count as current.
  appendFileSync(BINARY, "// Out of date\n");
  compile(dimension, keepNames);
  appendFileSync(BINARY, stamp);
}
