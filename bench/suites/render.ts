// The script time of drawing moving bodies, beside Box2D's time for stepping them.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { count, table, times } from "../markdown.js";
import { measureInPages } from "../pages.js";
import type { DrawTimes } from "../render-page.js";
import { BROWSER_FLAGS } from "../v8-flags.js";
import type { Suite } from "./comparison.js";

const SCENES = ["tumbler", "mixed-pile"];
const BODIES = 5000;

const BOX2D = fileURLToPath(new URL("../node_modules/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe", import.meta.url));

const HEADER = ["Scene", "Moving bodies", "view.update", "pixi's render", "Drawing", "Box2D's step", "Drawing / Box2D"];

function rowOf(scene: string, { update, render, box2d, moving }: DrawTimes): string[] {
  const figures = [update, render, update + render, box2d].map((time) => time.toFixed(1));
  return [scene, count(moving), ...figures, times((update + render) / box2d)];
}

export const render: Suite = {
  title: "Drawing",
  flags: BROWSER_FLAGS,
  async run({ scale, flags }) {
    const { version, results } = await measureInPages<DrawTimes>({
      page: "render-page",
      calls: SCENES.map((scene) => [scene, Math.ceil(BODIES * scale)]),
      flags,
      alias: { "box2d3-wasm": `${BOX2D}.mjs` },
      addFiles: (folder) => copyFileSync(`${BOX2D}.wasm`, join(folder, "Box2D.deluxe.wasm")),
    });
    const rows = results.map((result, index) => rowOf(SCENES[index], result));
    return [`Chromium ${version}, headless. Script time a frame in ms, the least of 40.`, table(HEADER, rows)];
  },
};
