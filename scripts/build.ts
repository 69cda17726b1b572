// Builds the package into dist/. Name some parts to build only those: `npm run build -- library cli`.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { buildLibrary } from "./build-library.js";
import { buildSandbox } from "./build-sandbox.js";
import { bundleCommandLine } from "./bundle.js";
import { refreshKernels } from "./refresh-kernels.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  // Keeps the names of the kernels' functions, for profilers.
  options: { names: { type: "boolean", default: false } },
});

const parts: Record<string, () => Promise<unknown>> = {
  kernels: () => Promise.all([refreshKernels("2d", values.names), refreshKernels("3d", values.names)]),
  // For work on one dimension. A whole build has no need of these.
  kernels2d: () => refreshKernels("2d", values.names),
  kernels3d: () => refreshKernels("3d", values.names),
  library: () => buildLibrary("dist"),
  cli: () => bundleCommandLine("dist"),
  sandbox: () => {
    // Its chunks are named by their contents, so those of an earlier build would stay.
    rmSync("dist/sandbox", { recursive: true, force: true });
    return buildSandbox("dist/sandbox");
  },
  // Imported late, since TypeScript is slow to load.
  types: async () => (await import("./build-types.js")).buildTypes("dist"),
};

const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(parts).join(", ")}.`);
  process.exit(1);
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
if (positionals.length === 0) rmSync("dist", { recursive: true, force: true });
for (const [name, buildPart] of Object.entries(parts)) {
  if (positionals.length > 0 ? !positionals.includes(name) : /\dd$/.test(name)) continue;
  const start = performance.now();
  await buildPart();
  // Standard output belongs to `npm pack`, which runs this build.
  console.error(`Built ${name} in ${((performance.now() - start) / 1000).toFixed(1)} s`);
}
