// The script time of drawing moving bodies with three.js, beside the time of their step.
import { count, table, times } from "../markdown.js";
import { measureInPages } from "../pages.js";
import type { Suite } from "../suites/comparison.js";
import { BROWSER_FLAGS } from "../v8-flags.js";
import type { DrawTimes } from "./render-page.js";

const SCENES = ["tumbler-3d", "mixed-pile-3d"];
const BODIES = 5000;

const HEADER = [
  "Scene",
  "Moving bodies",
  "Draw calls",
  "Step",
  "view.update",
  "three's render",
  "Bound instances",
  "Bound objects",
  "view.update / step",
];

function rowOf(scene: string, { step, update, render, instances, objects, moving, drawCalls }: DrawTimes): string[] {
  const figures = [step, update, render, instances, objects].map((time) => time.toFixed(1));
  return [scene, count(moving), count(drawCalls), ...figures, times(update / step)];
}

export const render: Suite = {
  title: "Drawing in 3D",
  flags: BROWSER_FLAGS,
  async run({ scale, flags }) {
    const calls = SCENES.map((scene) => [scene, Math.ceil(BODIES * scale)]);
    const { version, results } = await measureInPages<DrawTimes>({ page: "3d/render-page", calls, flags });
    const rows = results.map((result, index) => rowOf(SCENES[index], result));
    return [
      `Chromium ${version}, headless. Script time a frame in ms, the least of 40, or of 6 for rendering. The bound columns are view.update with every body bound.`,
      table(HEADER, rows),
    ];
  },
};
