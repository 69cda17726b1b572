import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { build } from "esbuild";
import { onTestFinished } from "vitest";
import { collectErrors, launchBrowser, serveFolder } from "./browser.js";
import { openPlatformer } from "./platformer-page.js";
import { inCheckout } from "./project.js";

/** Builds an example and opens it, for the length of a test, on a clock that runs only in `play`. */
export async function openGame(name: string, viewport: { width: number; height: number }) {
  const folder = mkdtempSync(join(tmpdir(), `saddle-${name}-`));
  const entryPoints = [inCheckout(`examples/${name}/main`)];
  const { metafile } = await build({ entryPoints, bundle: true, format: "esm", outdir: folder, metafile: true });
  copyFileSync(inCheckout(`examples/${name}/index.html`), join(folder, "index.html"));
  const [browser, server] = [await launchBrowser(), await serveFolder(folder)];
  onTestFinished(async () => {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  });
  const page = await browser.newPage({ viewport });
  const errors = collectErrors(page);
  // It gives the page `showFrame`, and waits for a score.
  await openPlatformer(page, server.url);

  /** Returns the score that is then shown. */
  const play = (seconds: number): Promise<string> =>
    page.evaluate(`Array.from({ length: ${20 * seconds} }, (_, i) => showFrame(50, i + 1 >= ${20 * seconds})).at(-1)`);

  let held = {};
  /** Plays frames of 50 ms, each with its keys held by their codes, and draws none. Returns the score after each. */
  const press = async (frames: readonly Record<string, boolean>[]): Promise<string[]> => {
    const scores: string[] = [];
    while (scores.length < frames.length) {
      const keys = frames[scores.length];
      for (const code of Object.keys({ ...held, ...keys }))
        if (Boolean(keys[code]) !== Boolean(held[code])) await page.keyboard[keys[code] ? "down" : "up"](code);
      held = keys;
      let count = 1;
      while (isDeepStrictEqual(frames[scores.length + count], keys)) count++;
      scores.push(...(await page.evaluate<string[]>(`Array.from({ length: ${count} }, () => showFrame(50, false))`)));
    }
    return scores;
  };

  /** As 0xRRGGBB. */
  const colorAt = async (x: number, y: number): Promise<number> => {
    const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return page.evaluate(`(async () => {
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([Uint8Array.from([${png.join()}])])), 0, 0);
      return new DataView(context.getImageData(0, 0, 1, 1).data.buffer).getUint32(0) >>> 8;
    })()`);
  };
  return { page, errors, play, press, colorAt, inputs: Object.keys(metafile.inputs) };
}
