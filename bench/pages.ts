// Runs a page of the benchmark in Chromium.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launchBrowser, serveFolder } from "../test/support/browser.js";
import { chromiumSwitches } from "./v8-flags.js";

interface PageJob {
  /** A module of this folder that exports `measure`, without its extension. */
  page: string;
  /** The arguments of each call to that. Each has a fresh page. */
  calls: readonly unknown[][];
  flags: Parameters<typeof chromiumSwitches>[0];
  alias?: Record<string, string>;
  addFiles?(folder: string): void;
}

export async function measureInPages<Result>(job: PageJob): Promise<{ version: string; results: Result[] }> {
  const folder = mkdtempSync(join(tmpdir(), "saddle-page-"));
  await build({
    entryPoints: [fileURLToPath(new URL(`${job.page}.ts`, import.meta.url))],
    outfile: join(folder, "page.js"),
    bundle: true,
    format: "esm",
    alias: job.alias,
    external: ["module", "worker_threads", "node:*"],
    logLevel: "error",
  });
  job.addFiles?.(folder);
  writeFileSync(join(folder, "index.html"), "<!doctype html><title>Benchmark</title>");
  const [browser, server] = [await launchBrowser(chromiumSwitches(job.flags)), await serveFolder(folder)];
  const results: Result[] = [];
  try {
    for (const call of job.calls) {
      const page = await browser.newPage();
      await page.goto(server.url);
      results.push(await page.evaluate(`import("./page.js").then((page) => page.measure(...${JSON.stringify(call)}))`));
      await page.close();
    }
  } finally {
    server.close();
    await browser.close();
    rmSync(folder, { recursive: true });
  }
  return { version: browser.version(), results };
}
