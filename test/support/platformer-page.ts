import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import type { Page } from "playwright-core";
import { FRAME } from "./platformer-bot.js";
import { inCheckout } from "./project.js";

const KEYS = { left: "ArrowLeft", right: "ArrowRight", jump: "Space", drop: "ArrowDown" };

export async function buildPlatformer(folder: string) {
  await build({
    entryPoints: [inCheckout("examples/platformer/main.ts")],
    bundle: true,
    format: "esm",
    outdir: folder,
  });
  copyFileSync(inCheckout("examples/platformer/index.html"), join(folder, "index.html"));
}

/**
 * Frames come only when they are asked for, so a run is the same on a slow machine. Without a GPU, filling pixels is
 * nearly all of the cost, so that is done only for the frames that are looked at.
 */
export const OWN_CLOCK = `
  let now = 0;
  let isDrawn = false;
  const waiting = [];
  for (const name of ["clear", "drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced", "blitFramebuffer"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) { if (isDrawn) draw.apply(this, args); };
  }
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.showFrame = (milliseconds, draws) => {
    isDrawn = draws;
    now += milliseconds;
    for (const callback of waiting.splice(0)) callback(now);
    return document.querySelector("output")?.value;
  };`;

/** Opens the game. Returns a function that plays a frame with real key presses, and returns the score shown. */
export async function openPlatformer(page: Page, url: string) {
  await page.addInitScript(OWN_CLOCK);
  await page.goto(url);
  await page.waitForFunction("document.querySelector('output')?.value", undefined, { polling: 50 });
  let held = {};
  return async (controls, isDrawn = false): Promise<string> => {
    for (const [action, key] of Object.entries(KEYS)) {
      if (Boolean(controls[action]) !== Boolean(held[action]))
        await page.keyboard[controls[action] ? "down" : "up"](key);
    }
    held = controls;
    return page.evaluate(`showFrame(${1000 * FRAME}, ${isDrawn})`);
  };
}
