import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { onTestFinished } from "vitest";
import { collectErrors, launchBrowser, serveFolder } from "./browser.js";
import { openPlatformer } from "./platformer-page.js";
import { inCheckout } from "./project.js";

/** Builds an example and opens it, for the length of a test, on a clock that runs only in `play`. */
export async function openGame(name: string, viewport: { width: number; height: number }) {
  const folder = mkdtempSync(join(tmpdir(), `saddle-${name}-`));
  const entryPoints = [inCheckout(`examples/${name}/main.ts`)];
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

  /** As 0xRRGGBB. */
  const colorAt = async (x: number, y: number): Promise<number> => {
    const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return page.evaluate(`(async () => {
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([Uint8Array.from([${png.join()}])])), 0, 0);
      return new DataView(context.getImageData(0, 0, 1, 1).data.buffer).getUint32(0) >>> 8;
    })()`);
  };
  return { page, errors, play, colorAt, inputs: Object.keys(metafile.inputs) };
}
