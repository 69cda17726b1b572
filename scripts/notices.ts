import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Metafile } from "esbuild";

/** Its standard library is compiled into the kernels, where the bundler does not see it. */
const ASSEMBLYSCRIPT = fileURLToPath(new URL("../node_modules/assemblyscript", import.meta.url));
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|notice|copying)/i;

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map(read);
  if (texts.length === 0) texts.push(`By ${author?.name ?? author ?? "its contributors"}.`);
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** The files that have code in one of esbuild's bundles. */
export function inputsOf(metafile: Metafile): string[] {
  return Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
}

/** Writes the licence of every library that has code in a bundle. */
export function writeNotices(inputs: readonly string[], file: string): void {
  const folders = new Set([ASSEMBLYSCRIPT, ...inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? [])]);
  const preface =
    "These libraries are bundled in, less the parts that go unused. The source of each is the npm package of that name.";
  writeFileSync(file, `${[preface, ...[...folders].map(noticeOf).sort()].join(`\n\n${"-".repeat(80)}\n\n`)}\n`);
}
