import { copyFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import commonjs from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { rollup } from "rollup";
import esbuild from "rollup-plugin-esbuild";
import { ENTRIES, EXTERNAL } from "./entries.js";
import { writeNotices } from "./notices.js";

const CHUNKS = "library-chunks";

/**
 * Bundles the package's entries, with one copy of what they share, such as `SaddleError`. Rollup gives an entry only the
 * modules that it uses. esbuild would give it all that an index leads to, such as the 3D parts of gl-matrix.
 */
export async function buildLibrary(outDir: string): Promise<void> {
  const bundle = await rollup({
    input: ENTRIES,
    external: [...EXTERNAL],
    // The libraries' browser versions run in Node too.
    plugins: [esbuild({ target: "es2022" }), nodeResolve({ browser: true }), commonjs()],
    onwarn({ code, message }): void {
      // A cycle is no fault in a bundle.
      if (code !== "CIRCULAR_DEPENDENCY") throw new Error(`The library would be unsound: ${message}`);
    },
  });
  rmSync(join(outDir, CHUNKS), { recursive: true, force: true });
  const { output } = await bundle.write({
    dir: outDir,
    chunkFileNames: `${CHUNKS}/[hash].js`,
    hoistTransitiveImports: false,
    // In a file of its own, which is pure ASCII, the long text of the kernels loads faster.
    manualChunks: (id) => (id.endsWith("kernels.generated.ts") ? basename(dirname(id)) : undefined),
    minifyInternalExports: false,
  });
  const inputs = output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
  // Rollup's plugins begin the names of modules that they make up with a NUL.
  writeNotices(
    inputs.filter((input) => !input.startsWith("\0")),
    join(outDir, "library-licenses.txt"),
  );
  copyFileSync("packages/engine/scene.schema.json", join(outDir, "scene.schema.json"));
}
