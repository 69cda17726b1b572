import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { type Dimension, hashSources, KERNEL_FOLDERS, LAYOUTS, sourcesIn } from "./kernel-sources.js";

/** The compiler runs in a plain Node process: under tsx, loading Binaryen takes longer than compiling. */
async function compile(dimension: Dimension, keepNames: boolean): Promise<void> {
  const contents = `import { buildKernels } from "./build-kernels.js"; await buildKernels("${dimension}", ${keepNames});`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: "scripts" },
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
    write: false,
  });
  const compiler = spawn(process.execPath, ["--input-type=module"], { stdio: ["pipe", 2, 2] });
  compiler.stdin?.end(outputFiles[0].text);
  const [code] = (await once(compiler, "exit")) as [number | null];
  if (code !== 0) throw new Error(`The ${dimension} kernels could not be built.`);
}

/** Compiles the kernels, unless the generated modules were made from the same sources. */
export async function refreshKernels(dimension: Dimension, keepNames: boolean): Promise<void> {
  const binary = `packages/engine/src/${dimension}/kernels.generated.ts`;
  const tools = readdirSync("scripts")
    .filter((file) => file.includes("kernel"))
    .map((file) => `scripts/${file}`);
  const hash = hashSources([...tools, ...sourcesIn(KERNEL_FOLDERS, dimension)]);
  const stamp = `// Sources: ${hash}${keepNames ? ", with names" : ""}\n`;
  if (existsSync(LAYOUTS[dimension]) && existsSync(binary) && readFileSync(binary, "utf8").endsWith(stamp)) return;
  // A failed compilation leaves a new layout beside the old binary, which must not then count as current.
  appendFileSync(binary, "// Out of date\n");
  await compile(dimension, keepNames);
  appendFileSync(binary, stamp);
}
