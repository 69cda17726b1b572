// Which files make up the kernels of one dimension. Shared code imports `./block`, and gets the twin `block.2d.ts` where
// there is one. A folder named `2d` holds what only that dimension has. tsconfig.kernels*.json say the same to tsc.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export type Dimension = "2d" | "3d";

/** Where each dimension's generated layout goes. The plane's also gives shared code the flags and constants. */
export const LAYOUTS: Readonly<Record<Dimension, string>> = {
  "2d": "packages/core/src/layout.generated.ts",
  "3d": "packages/core/src/3d/layout.generated.ts",
};

export const KERNEL_FOLDERS: readonly string[] = ["core", "collision", "solvers", "engine"].map(
  (name) => `packages/${name}/kernels`,
);

const TWIN_SUFFIX = /\.\dd\.ts$/;
const DIMENSION_MARK = /(?<=^|[\\/])\dd(?=[\\/])|(?<=\.)\dd(?=\.ts$)/g;

function belongsTo(dimension: Dimension, file: string): boolean {
  return (file.match(DIMENSION_MARK) ?? []).every((mark) => mark === dimension);
}

/** The file that stands for `file` in a dimension: its twin, or else itself. */
export function twinOf(file: string, dimension: Dimension): string {
  const twin = file.replace(/\.ts$/, `.${dimension}.ts`);
  return existsSync(twin) ? twin : file;
}

/** Every source of a dimension in some folders. */
export function sourcesIn(folders: readonly string[], dimension: Dimension): string[] {
  return folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts") && belongsTo(dimension, file))
      .sort()
      .map((file) => join(folder, file))
      .filter((file) => twinOf(file, dimension) === file),
  );
}

/** Changes with any of the files, and with the compiler. */
export function hashSources(files: readonly string[]): string {
  const hash = createHash("sha256");
  for (const file of [...files, "node_modules/assemblyscript/package.json"]) {
    hash.update(`${file}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** Prettier and ESLint cannot parse a decorator on a free function, so there it ends the doc comment. */
const INLINE_TAG = /@inline\s+\*\/\n/g;

/** The compiler's `readFile` hook. It asks for `block.ts`, and then for `block/index.ts`. */
export function readSource(name: string, baseDir: string, dimension: Dimension): string | null {
  // The compiler would take the two spellings for two files, each with globals of its own.
  if (TWIN_SUFFIX.test(name)) throw new Error(`Import ${name} without its dimension.`);
  if (!belongsTo(dimension, name)) throw new Error(`The ${dimension} kernels import ${name}.`);
  const file = twinOf(resolve(baseDir, name), dimension);
  return existsSync(file) ? readFileSync(file, "utf8").replace(INLINE_TAG, "$&@inline ") : null;
}
