import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { chromium, type Browser, type Page } from "playwright-core";
import { describe, it } from "vitest";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const QUIET = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const HOW_TO_GET_ONE =
  "no Chromium was found. Install one (on Debian: apt-get install chromium), or set CHROMIUM to a browser's path.";

/** The path in the CHROMIUM variable, or else that of the first Chromium on the PATH. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return process.env.CHROMIUM || PROGRAMS.flatMap((name) => folders.map((path) => join(path, name))).find(existsSync);
}

export async function launchBrowser(args: readonly string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(`Cannot start a browser: ${HOW_TO_GET_ONE}`);
  return chromium.launch({ executablePath, args: [...QUIET, ...args] });
}

/** A suite that needs a browser. Without one it is skipped, and says so; in CI it fails. */
export function describeWithBrowser(name: string, suite: () => void) {
  if (findChromium()) return describe(name, suite);
  if (process.env.CI) return describe(name, () => it("has a browser, as CI must", () => launchBrowser()));
  console.warn(`Skipping "${name}": ${HOW_TO_GET_ONE}`);
  return describe(name, () => it.skip("needs Chromium"));
}

/** A list that fills with the page's console errors and uncaught exceptions. */
export function collectErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return errors;
}

/** The colours that a page shows, as 0xRRGGBB. */
export async function colorsOf(page: Page): Promise<Set<number>> {
  const png = (await page.screenshot()).toString("base64");
  const colors = await page.evaluate<number[]>(`(async () => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob("${png}"), (letter) => letter.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const view = new DataView(context.getImageData(0, 0, image.width, image.height).data.buffer);
    return [...new Set(Array.from({ length: view.byteLength / 4 }, (_, i) => view.getUint32(4 * i) >>> 8))];
  })()`);
  return new Set(colors);
}

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** Serves a folder of built files on loopback. */
export async function serveFolder(folder: string): Promise<{ url: string; close(): void }> {
  const server = createServer((request, response) => {
    const path = new URL(request.url!, "http://localhost").pathname.replace(/\/$/, "/index.html");
    readFile(join(folder, path)).then(
      (bytes) => response.writeHead(200, { "content-type": MEDIA_TYPES[extname(path)] ?? "text/plain" }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close: () => void server.close() };
}
