import manifest from "../package.json" with { type: "json" };

/** The source of an entry: the engine, a dimension's folder in the engine or in a package, or else a package. */
export function sourceOfEntry(name: string): string {
  if (name === "index") return "packages/engine/src/index.ts";
  const [folder, dimension] = /^\dd$/.test(name) ? ["engine", name] : name.split("-");
  return `packages/${folder}/src/${dimension ? `${dimension}/` : ""}index.ts`;
}

/** The source behind each dist/NAME.js. */
export const ENTRIES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.values(manifest.exports).flatMap((target) => {
    if (typeof target === "string") return [];
    const name = target.default.replace(/^\.\/dist\/|\.js$/g, "");
    return [[name, sourceOfEntry(name)]];
  }),
);

/**
 * What a game shares with Saddle. Every other library is bundled in. So is gl-matrix, which is installed for its types:
 * Node takes longer to import it than the engine.
 */
export const EXTERNAL: readonly string[] = Object.keys(manifest.peerDependencies);
