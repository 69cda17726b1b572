import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { listBodies } from "saddle-physics";
import { OVERLAY_COLORS } from "saddle-physics/draw";
import { expect, it, onTestFinished } from "vitest";
import { HEIGHT, WIDTH, createCourt, throwBall, updateCourt, velocityToPeakAt } from "../examples/phaser/court.js";
import { collectErrors, describeWithBrowser, launchBrowser, serveFolder } from "./support/browser.js";
import { inCheckout } from "./support/project.js";

/** By symmetry, a throw from (130, 410) that peaks at a height of 330 px falls to the rim, 150 px lower, √(150/330) as far on. */
const SWISH = [130 + 630 / (1 + Math.sqrt(150 / 330)), 80] as const;
const AT_THE_CRATES = [330, 380] as const;

it("a ball that is aimed at the hoop scores once, and falls through the net", () => {
  const court = createCourt();
  const before = listBodies(court.physics).length;
  for (let count = 1; count <= 8; count++) {
    throwBall(court, velocityToPeakAt(...SWISH));
    for (let frame = 0; frame < 180; frame++) updateCourt(court, 1 / 60);
    expect(court.baskets).toBe(count);
    expect(court.physics.components.Body.y[court.balls.at(-1)!]).toBeGreaterThan(330);
  }
  expect(listBodies(court.physics).length).toBe(before + 5);
});

/** A script that counts a screenshot's pixels of one colour, in a rectangle. */
const countPixels = (png: Buffer, color: number, rectangle: number[]) => `(async () => {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob("${png.toString("base64")}"), (c) => c.charCodeAt(0))]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(${rectangle.join()});
  const isNear = (at) => [16, 8, 0].every((shift, i) => Math.abs(data[at + i] - ((${color} >> shift) & 255)) < 4);
  return data.filter((_, at) => at % 4 === 0 && isNear(at)).length;
})()`;

describeWithBrowser("the Phaser example in a browser", () => {
  it("is played with the mouse, and shows its physics on a key, all without pixi.js", async () => {
    const folder = mkdtempSync(join(tmpdir(), "saddle-phaser-"));
    const entryPoints = [inCheckout("examples/phaser/main.ts")];
    const { metafile } = await build({ entryPoints, bundle: true, format: "esm", outdir: folder, metafile: true });
    expect(Object.keys(metafile.inputs).filter((input) => input.includes("pixi"))).toEqual([]);
    copyFileSync(inCheckout("examples/phaser/index.html"), join(folder, "index.html"));
    const [browser, server] = [await launchBrowser(), await serveFolder(folder)];
    onTestFinished(async () => {
      await browser.close();
      server.close();
      rmSync(folder, { recursive: true });
    });
    const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
    const errors = collectErrors(page);
    const patiently = { timeout: 60_000, interval: 200 };
    const score = expect.poll(() => page.textContent("output"), patiently);
    const pixelsOf = (color: number, rectangle = [0, 0, WIDTH, HEIGHT]) =>
      expect.poll(async () => page.evaluate(countPixels(await page.screenshot(), color, rectangle)), patiently);
    const [ball, crate, topCrate, underHoop] = [0xf28c28, 0x4f9d8f, [492, 382, 36, 36], [560, 330, 400, 160]];

    await page.goto(server.url);
    await score.toBe("0 of 0");
    await pixelsOf(crate, topCrate).toBeGreaterThan(32 * 32);
    await pixelsOf(ball, underHoop).toBe(0);
    await page.mouse.click(...SWISH);
    await score.toBe("1 of 1");
    await pixelsOf(ball, underHoop).toBeGreaterThan(500);
    await page.mouse.click(...AT_THE_CRATES);
    await pixelsOf(crate, topCrate).toBe(0);
    await score.toBe("1 of 2");

    await pixelsOf(OVERLAY_COLORS.contact).toBe(0);
    await page.keyboard.press("d");
    await pixelsOf(OVERLAY_COLORS.contact).toBeGreaterThan(50);
    await pixelsOf(OVERLAY_COLORS.joint, [720, 220, 80, 90]).toBeGreaterThan(20);
    expect(errors).toEqual([]);
  });
});
