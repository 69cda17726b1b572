import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import commonjs from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { rollup, type OutputOptions } from "rollup";
import esbuild from "rollup-plugin-esbuild";
import { ENTRIES, EXTERNAL } from "./entries.js";
import { writeNotices } from "./notices.js";
import { dropUnusedEnums } from "./unused-enums.js";

const CHUNKS = "library-chunks";

/**
 * The CommonJS files are for Jest, whose jsdom environment hides these globals of Node's from the modules that it runs.
 * Bundlers and Node take the ES modules.
 */
const NODE_GLOBALS =
  'const { TextDecoder, TextEncoder, structuredClone } = require("node:vm").runInThisContext("globalThis");';

/** Jest cannot load recent versions of these without settings, so each waits until it is used. */
const ON_DEMAND = { "pixi.js": `./${CHUNKS}/pixi-on-demand.cjs`, three: `./${CHUNKS}/three-on-demand.cjs` };

/**
 * Bundles the package's entries, with one copy of what they share, such as `SaddleError`. Rollup gives an entry only the
 * modules that it uses. esbuild would give it all that an index leads to, such as the 3D parts of gl-matrix.
 */
export async function buildLibrary(outDir: string): Promise<void> {
  const bundle = await rollup({
    input: ENTRIES,
    external: [...EXTERNAL],
    // The libraries' browser versions run in Node too.
    plugins: [esbuild({ target: "es2022" }), nodeResolve({ browser: true }), commonjs(), dropUnusedEnums],
    onwarn({ code, message }): void {
      // A cycle is no fault in a bundle.
      if (code !== "CIRCULAR_DEPENDENCY") throw new Error(`The library would be unsound: ${message}`);
    },
  });
  rmSync(join(outDir, CHUNKS), { recursive: true, force: true });
  const options: OutputOptions = {
    dir: outDir,
    hoistTransitiveImports: false,
    // In a file of its own, which is pure ASCII, the long text of the kernels loads faster.
    manualChunks: (id) => (id.endsWith("kernels.generated.ts") ? basename(dirname(id)) : undefined),
    minifyInternalExports: false,
  };
  const { output } = await bundle.write({ ...options, chunkFileNames: `${CHUNKS}/[hash].js` });
  await bundle.write({
    ...options,
    format: "cjs",
    entryFileNames: "[name].cjs",
    chunkFileNames: `${CHUNKS}/[hash].cjs`,
    intro: NODE_GLOBALS,
    paths: ON_DEMAND,
    // Babel and TypeScript then hand out the exports themselves, not a copy, so that a test can spy on them.
    esModule: true,
  });
  for (const [library, file] of Object.entries(ON_DEMAND))
    writeFileSync(
      join(outDir, file),
      `module.exports = new Proxy({}, { get: (_, name) => require("${library}")[name] });\n`,
    );
  const inputs = output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
  // Rollup's plugins begin the names of modules that they make up with a NUL.
  writeNotices(
    inputs.filter((input) => !input.startsWith("\0")),
    join(outDir, "library-licenses.txt"),
  );
  for (const schema of ["scene.schema.json", "scene-3d.schema.json"])
    copyFileSync(`packages/engine/${schema}`, join(outDir, schema));
}
