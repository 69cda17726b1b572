import { chmodSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { EXTERNAL } from "./entries.js";
import { inputsOf, writeNotices } from "./notices.js";

const SOURCE = "apps/cli/src";
const CHUNKS = "cli-chunks";

/** Bundles the `saddle` command as cli.js, with each NAME.worker.ts beside it. */
export async function bundleCommandLine(outdir: string): Promise<void> {
  const workers = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".worker.ts"))
    .map((file) => ({ in: join(SOURCE, file), out: basename(file, ".ts") }));
  rmSync(join(outdir, CHUNKS), { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: [{ in: join(SOURCE, "main.ts"), out: "cli" }, ...workers],
    outdir,
    bundle: true,
    splitting: true,
    chunkNames: `${CHUNKS}/[hash]`,
    format: "esm",
    target: "es2022",
    platform: "node",
    mainFields: ["module", "main"],
    external: [...EXTERNAL],
    // The bundled CommonJS libraries require Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
  });
  writeNotices(inputsOf(metafile), join(outdir, "cli-licenses.txt"));
  chmodSync(join(outdir, "cli.js"), 0o755);
}
