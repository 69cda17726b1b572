// Bundles the jobs, so that what is measured is dist/ and the peers as published, with no compiler in the process.
import { copyFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import { isSpatial, type EngineName } from "./engines/engine.js";

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Box2D's own entry picks a build without SIMD on a page that is not cross-origin isolated, so this one is named. */
const BOX2D = pathOf("node_modules/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe");

const JOLT = pathOf("node_modules/jolt-physics/dist/jolt-physics");
const HAVOK = pathOf("node_modules/@babylonjs/havok/lib/esm/HavokPhysics");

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
  "saddle-3d": { specifier: "saddle-physics/3d", script: pathOf("../dist/3d.js") },
  "rapier-3d": {
    specifier: "@dimforge/rapier3d-simd-compat",
    script: pathOf("node_modules/@dimforge/rapier3d-simd-compat/dist/rapier.mjs"),
  },
  jolt: { specifier: "jolt-physics/wasm", script: `${JOLT}.wasm.js`, binary: `${JOLT}.wasm.wasm` },
  "jolt-simd": {
    specifier: "jolt-physics/wasm-multithread",
    script: `${JOLT}.multithread.wasm.js`,
    binary: `${JOLT}.multithread.wasm.wasm`,
  },
  havok: { specifier: "@babylonjs/havok", script: `${HAVOK}_es.js`, binary: `${HAVOK}.wasm` },
};

/** The files in dist/ behind the entries that the jobs import. */
const SADDLE_FILES = {
  "saddle-physics": "index.js",
  "saddle-physics/3d": "3d.js",
  "saddle-physics/destruction": "destruction.js",
};

/** What the peers' scripts import when they find themselves in Node. */
const NODE_MODULES = ["module", "worker_threads", "fs", "path", "url", "os", "crypto", "node:*"];

/** `saddle` is the folder to take Saddle from. Only Node runs the 3D engines, so a browser's bundle leaves them out. */
function resolveEngines(platform: "node" | "browser", saddle: string): Plugin {
  const engines = Object.entries(ENGINE_FILES);
  const spatial = engines.filter(([name]) => isSpatial(name as EngineName)).map(([, { specifier }]) => specifier);
  const scripts = new Map([
    ...engines.map(([, { specifier, script }]) => [specifier, script] as const),
    ...Object.entries(SADDLE_FILES).map(([specifier, file]) => [specifier, join(saddle, file)] as const),
  ]);
  return {
    name: "engines",
    setup(bundler) {
      for (const [specifier, script] of scripts) {
        const external = platform === "node" || spatial.includes(specifier);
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
  for (const name of [...Object.values(SADDLE_FILES), "library-chunks"])
    cpSync(pathOf(`../dist/${name}`), join(outdir, "saddle", name), { recursive: true });
  await build({
    entryPoints: [pathOf(`jobs/in-${platform}.ts`)],
    bundle: true,
    splitting: true,
    format: "esm",
    platform,
    outdir,
    external: NODE_MODULES,
    plugins: [resolveEngines(platform, join(outdir, "saddle"))],
    logLevel: "error",
  });
  writeFileSync(join(outdir, "package.json"), '{ "type": "module" }');
  writeFileSync(join(outdir, "index.html"), "<!doctype html><title>Benchmark</title>");
  for (const binary of [`${BOX2D}.wasm`, `${HAVOK}.wasm`]) copyFileSync(binary, join(outdir, basename(binary)));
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
