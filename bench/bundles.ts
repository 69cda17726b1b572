// Bundles the jobs, so that what is measured is dist/ and the peers as published, with no compiler in the process.
import { copyFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import type { EngineName } from "./engines/engine.js";

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Box2D's own entry picks a build without SIMD on a page that is not cross-origin isolated, so this one is named. */
const BOX2D = pathOf("node_modules/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe");

const ENGINE_FILES: Record<EngineName, { specifier: string; script: string; binary?: string }> = {
  saddle: { specifier: "saddle-physics", script: pathOf("../dist/index.js") },
  box2d: { specifier: "box2d3-wasm", script: `${BOX2D}.mjs`, binary: `${BOX2D}.wasm` },
  rapier: {
    specifier: "@dimforge/rapier2d-simd-compat",
    script: pathOf("node_modules/@dimforge/rapier2d-simd-compat/rapier.mjs"),
  },
  "rapier-new": {
    specifier: "@dimforge/rapier2d-compat",
    script: pathOf("node_modules/@dimforge/rapier2d-compat/dist/rapier.mjs"),
  },
};

/** What Box2D's script imports when it finds itself in Node. */
const NODE_MODULES = ["module", "worker_threads", "fs", "path", "url", "os", "crypto", "node:*"];

/** `saddle` is the script to take for Saddle. */
function resolveEngines(external: boolean, saddle: string): Plugin {
  return {
    name: "engines",
    setup(bundler) {
      const destruction = join(dirname(saddle), "destruction.js");
      bundler.onResolve({ filter: /^saddle-physics\/destruction$/ }, () => ({
        path: external ? pathToFileURL(destruction).href : destruction,
        external,
      }));
      for (const { specifier, script } of Object.values({
        ...ENGINE_FILES,
        saddle: { ...ENGINE_FILES.saddle, script: saddle },
      })) {
        const path = external ? pathToFileURL(script).href : script;
        bundler.onResolve({ filter: new RegExp(`^${specifier}$`) }, () => ({ path, external }));
      }
    },
  };
}

/** Returns a temporary folder that holds `in-node.js` or `in-browser.js`. */
export async function bundleJobs(platform: "node" | "browser"): Promise<string> {
  if (!existsSync(ENGINE_FILES.saddle.script)) throw new Error("The benchmark measures dist/. Run `pnpm build` first.");
  mkdirSync(pathOf("node_modules/.cache"), { recursive: true });
  const outdir = mkdtempSync(pathOf("node_modules/.cache/jobs-"));
  process.on("exit", () => rmSync(outdir, { recursive: true, force: true }));
  // A copy, so that a build in the middle of a run changes nothing.
  for (const name of ["index.js", "destruction.js", "library-chunks"])
    cpSync(pathOf(`../dist/${name}`), join(outdir, "saddle", name), { recursive: true });
  await build({
    entryPoints: [pathOf(`jobs/in-${platform}.ts`)],
    bundle: true,
    splitting: true,
    format: "esm",
    platform,
    outdir,
    external: NODE_MODULES,
    plugins: [resolveEngines(platform === "node", join(outdir, "saddle/index.js"))],
    logLevel: "error",
  });
  writeFileSync(join(outdir, "package.json"), '{ "type": "module" }');
  writeFileSync(join(outdir, "index.html"), "<!doctype html><title>Benchmark</title>");
  copyFileSync(`${BOX2D}.wasm`, join(outdir, basename(`${BOX2D}.wasm`)));
  return outdir;
}

/** Bytes that a browser fetches for the engine's whole entry: minified and gzipped, with its dependencies. */
export async function downloadSize(engine: EngineName): Promise<number> {
  const { script, binary } = ENGINE_FILES[engine];
  const options = { bundle: true, minify: true, format: "esm", write: false, logLevel: "error" } as const;
  const { outputFiles } = await build({ entryPoints: [script], external: NODE_MODULES, ...options });
  const parts = [outputFiles[0].contents, ...(binary ? [readFileSync(binary)] : [])];
  return parts.reduce((total, part) => total + gzipSync(part, { level: 9 }).length, 0);
}
