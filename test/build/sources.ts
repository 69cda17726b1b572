import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** Writes files into a folder that lasts for one test. It is two levels below the checkout, whose kernels they may import. */
export function writeSources(files: Record<string, string>): string {
  const folder = mkdtempSync("node_modules/.sources-");
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
