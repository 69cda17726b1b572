// The built package gives the same bits in Node, in a page and in a Web Worker.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, it, onTestFinished } from "vitest";
import { mixedScene } from "../packages/engine/test/3d/mixed-scene.js";
import { describeWithBrowser, launchBrowser, serveFolder } from "./support/browser.js";
import { inCheckout } from "./support/project.js";

/** Between them: every shape and joint, bounces, sweeps, drag, and both solvers. */
const PLANAR = `
  import { loadScene, stateHash, step } from "./index.js";
  import { buildGalleryScene } from "./gallery.js";
  const scenes = [["joints"], ["car-on-bridge"], ["heavy-on-light"], ["bullets"], ["wind"], ["mixed-pile", { count: 150 }]];
  postMessage(scenes.map(([name, parameters]) => {
    const physics = loadScene(buildGalleryScene(name, parameters));
    for (let i = 0; i < 600; i++) step(physics, 1 / 60);
    return stateHash(physics);
  }));`;

/** The scene whose hashes packages/engine/test/3d/determinism.test.ts pins. */
const SPATIAL = `
  import { SOLVER_NAMES, loadScene, stateHash, step } from "./3d.js";
  postMessage(SOLVER_NAMES.map((solver) => {
    const physics = loadScene(${JSON.stringify(mixedScene())}, { solver });
    for (let i = 0; i < 300; i++) step(physics, 1 / 60);
    return stateHash(physics);
  }));`;

describeWithBrowser("Chromium", () => {
  it.each([
    ["2D", PLANAR, 6],
    ["3D", SPATIAL, 3],
  ])("reaches the same %s states as Node, in a page and in a worker", async (_, contents, count) => {
    const stdin = { contents, resolveDir: inCheckout("dist") };
    const [{ text }] = buildSync({ stdin, bundle: true, minify: true, write: false }).outputFiles;
    let inNode = [];
    new Function("postMessage", text)((hashes) => (inNode = hashes));
    expect(new Set(inNode).size).toBe(count);

    const folder = mkdtempSync(join(tmpdir(), "saddle-hashes-"));
    writeFileSync(join(folder, "index.html"), "<!doctype html>");
    writeFileSync(join(folder, "hashes.js"), text);
    const [server, browser] = await Promise.all([serveFolder(folder), launchBrowser()]);
    onTestFinished(async () => {
      await browser.close();
      server.close();
      rmSync(folder, { recursive: true });
    });
    const page = await browser.newPage();
    await page.goto(server.url);
    for (const start of [
      'onmessage = receive; import("./hashes.js").catch(reject)',
      'Object.assign(new Worker("hashes.js"), { onmessage: receive, onerror: reject })',
    ]) {
      const hashes = page.evaluate(
        `new Promise((resolve, reject) => { const receive = ({ data }) => resolve(data); ${start}; })`,
      );
      expect(await hashes).toEqual(inNode);
    }
  });
});
