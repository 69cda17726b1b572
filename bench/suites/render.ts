// The script time of drawing moving bodies, beside Box2D's time for stepping them.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launchBrowser, serveFolder } from "../../test/support/browser.js";
import { count, table, times } from "../markdown.js";
import type { DrawTimes } from "../render-page.js";
import { BROWSER_FLAGS, chromiumSwitches } from "../v8-flags.js";
import type { Suite } from "./comparison.js";

const SCENES = ["tumbler", "mixed-pile"];
const BODIES = 5000;

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const BOX2D = pathOf("../node_modules/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe");

async function buildPage(outdir: string): Promise<void> {
  await build({
    entryPoints: [pathOf("../render-page.ts")],
    outdir,
    bundle: true,
    format: "esm",
    alias: { "box2d3-wasm": `${BOX2D}.mjs` },
    external: ["module", "worker_threads", "node:*"],
    logLevel: "error",
  });
  copyFileSync(`${BOX2D}.wasm`, join(outdir, "Box2D.deluxe.wasm"));
  writeFileSync(join(outdir, "index.html"), "<!doctype html><title>Benchmark</title>");
}

const HEADER = ["Scene", "Moving bodies", "view.update", "pixi's render", "Drawing", "Box2D's step", "Drawing / Box2D"];

function rowOf(scene: string, { update, render, box2d, moving }: DrawTimes): string[] {
  const figures = [update, render, update + render, box2d].map((time) => time.toFixed(1));
  return [scene, count(moving), ...figures, times((update + render) / box2d)];
}

export const render: Suite = {
  title: "Drawing",
  flags: BROWSER_FLAGS,
  async run({ scale, flags }) {
    const folder = mkdtempSync(join(tmpdir(), "saddle-render-"));
    await buildPage(folder);
    const [browser, server] = [await launchBrowser(chromiumSwitches(flags)), await serveFolder(folder)];
    const rows: string[][] = [];
    try {
      for (const scene of SCENES) {
        const page = await browser.newPage();
        await page.goto(server.url);
        const call = `import("./render-page.js").then((page) => page.measure("${scene}", ${Math.ceil(BODIES * scale)}))`;
        rows.push(rowOf(scene, await page.evaluate<DrawTimes>(call)));
        await page.close();
      }
    } finally {
      server.close();
      await browser.close();
      rmSync(folder, { recursive: true });
    }
    return [
      `Chromium ${browser.version()}, headless. Script time a frame in ms, the least of 40.`,
      table(HEADER, rows),
    ];
  },
};
