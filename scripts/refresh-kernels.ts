import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { type Dimension, hashSources, KERNEL_FOLDERS, sourcesIn } from "./kernel-sources.js";

const LAYOUT = "packages/core/src/layout.generated.ts";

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
  const binary = `packages/engine/src/${dimension}/kernels.generated.ts`;
  const tools = readdirSync("scripts")
    .filter((file) => file.includes("kernel"))
    .map((file) => `scripts/${file}`);
  const hash = hashSources([...tools, ...sourcesIn(KERNEL_FOLDERS, dimension)]);
  const stamp = `// Sources: ${hash}${keepNames ? ", with names" : ""}\n`;
  if (existsSync(LAYOUT) && existsSync(binary) && readFileSync(binary, "utf8").endsWith(stamp)) return;
  // A failed compilation leaves a new layout beside the old binary, which must not then count as current.
  appendFileSync(binary, "// Out of date\n");
  compile(dimension, keepNames);
  appendFileSync(binary, stamp);
}
