import { build } from "esbuild";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inputsOf, writeNotices } from "./notices.js";

/** Builds the sandbox into static files that any web server can serve, from any folder. */
export async function buildSandbox(outDir: string): Promise<void> {
  const sources = {
    main: "src/main.tsx",
    worker: "src/worker.ts",
    "convergence-worker": "src/compare/convergence-worker.ts",
    styles: "src/styles/index.css",
    index: "index.html",
    icon: "icon.svg",
  };
  const pathOf = (source: string): string => fileURLToPath(new URL(`../apps/sandbox/${source}`, import.meta.url));
  const { metafile } = await build({
    entryPoints: Object.entries(sources).map(([out, source]) => ({ in: pathOf(source), out })),
    outdir: outDir,
    bundle: true,
    minify: true,
    // What only 3D needs is fetched when a 3D scene opens. The chunks lie beside the workers, which are found from them.
    splitting: true,
    format: "esm",
    target: "es2022",
    jsx: "automatic",
    jsxImportSource: "preact",
    loader: { ".html": "copy", ".svg": "copy" },
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
  });
  writeNotices(inputsOf(metafile), join(outDir, "licenses.txt"));
}
