// The views on WebGL, at both ends of the peer range of pixi.js.
import { build } from "esbuild";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { collectErrors, describeWithBrowser, launchBrowser } from "./support/browser.js";
import { inCheckout, manifest } from "./support/project.js";

const ENDS = [
  [manifest.peerDependencies["pixi.js"].replace("^", ""), "pixi.js-oldest"],
  [manifest.devDependencies["pixi.js"], "pixi.js"],
];

describeWithBrowser("the views in a browser", () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  it.each(ENDS)("draw, and can be destroyed in any order, on pixi.js %s", async (version, name) => {
    const { outputFiles } = await build({
      entryPoints: [inCheckout("test/support/pixi-page.ts")],
      alias: { "pixi.js": name },
      bundle: true,
      globalName: "tested",
      write: false,
    });
    const page = await browser.newPage();
    const errors = collectErrors(page);
    await page.addScriptTag({ content: outputFiles[0].text });
    expect(await page.evaluate("tested.VERSION")).toBe(version);
    expect(await page.evaluate("tested.showWorld()")).toEqual({
      empty: "000000 000000 000000",
      created: "ff0000 000000 000000",
      moved: "000000 00ff00 000000",
      grown: "e8edf5 00ff00 00ff00",
      shrunk: "000000 00ff00 000000",
      bound: "000000 0000ff 000000",
      destroyed: "000000 000000 000000",
      restored: "000000 0000ff 000000",
      viewDestroyed: "000000 000000 000000",
      scene: "000000 000000 ffff00",
    });
    expect(await page.evaluate("tested.tearDown()")).toEqual(Array(4).fill("ff0000"));
    expect(errors).toEqual([]);
  });
});
