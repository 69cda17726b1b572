// TypeScript declares every source file, and Rollup keeps only what the entries reach, so nothing internal ships.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rollup, type Plugin } from "rollup";
import { dts } from "rollup-plugin-dts";
import ts from "typescript";
import { ENTRIES } from "./entries.js";

const CHUNKS = "type-chunks";

const NAMES = Object.keys(ENTRIES);
const isSpatial = (name: string): boolean => name.endsWith("3d") || name === "three";

/** Entries that are bundled together may share only types that one of them exports, so each 3D entry stands alone. */
const GROUPS: readonly string[][] = [
  NAMES.filter((name) => !isSpatial(name)),
  ...NAMES.filter(isSpatial).map((name) => [name]),
];

/** The lab serves both dimensions, and imports the types of 3D from their own entry. */
const SPATIAL_ENGINE = "@saddle/engine/3d";

function declareSources(outDir: string): void {
  const { config } = ts.readConfigFile("tsconfig.base.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(
    { ...config, files: Object.values(ENTRIES) },
    ts.sys,
    process.cwd(),
  );
  // Checking is the job of `npm run typecheck`.
  const emit = { declaration: true, emitDeclarationOnly: true, noCheck: true, stripInternal: true, types: [] };
  const { diagnostics } = ts
    .createProgram(Object.values(ENTRIES), { ...options, ...emit, rootDir: ".", outDir })
    .emit();
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
}

/** Writes NAME.d.ts for each entry, and NAME.d.cts for those who require it. */
export async function buildTypes(outDir: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "saddle-types-"));
  const declarationOf = (source: string): string => join(scratch, source.replace(/\.ts$/, ".d.ts"));
  const internalPackages: Plugin = {
    name: "internal-packages",
    resolveId: (id) => {
      const [scope, name, door = "index"] = id.split("/");
      const file = door === "3d" ? "3d/index" : door;
      return scope === "@saddle" ? declarationOf(`packages/${name}/src/${file}.ts`) : null;
    },
  };
  try {
    declareSources(scratch);
    rmSync(join(outDir, CHUNKS), { recursive: true, force: true });
    for (const names of GROUPS) {
      const bundle = await rollup({
        input: Object.fromEntries(names.map((name) => [name, declarationOf(ENTRIES[name])])),
        external: (id) =>
          id === SPATIAL_ENGINE ? names.includes("lab") : /^[@\w][^:]*$/.test(id) && !id.startsWith("@saddle/"),
        // Under pnpm the temporary folder is inside node_modules, whose files the plugin would otherwise leave out.
        plugins: [internalPackages, dts({ respectExternal: true })],
        onwarn({ message }): never {
          throw new Error(`The declarations would be unsound: ${message}`);
        },
        treeshake: { moduleSideEffects: false },
      });
      for (const extension of ["d.ts", "d.cts"]) {
        const files = { entryFileNames: `[name].${extension}`, chunkFileNames: `${CHUNKS}/[hash].${extension}` };
        const paths = { [SPATIAL_ENGINE]: `./3d.${extension === "d.ts" ? "js" : "cjs"}` };
        await bundle.write({ dir: outDir, ...files, paths, minifyInternalExports: false });
      }
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
