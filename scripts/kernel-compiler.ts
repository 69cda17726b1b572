import asc from "assemblyscript/asc";
import { Declarations } from "./kernel-declarations.js";
import { expandEmbedded } from "./kernel-embedding.js";
import { type Dimension, KERNEL_FOLDERS, readSource, sourcesIn } from "./kernel-sources.js";

/** `--debug` keeps the functions' names, and leaves the code as it is. */
const COMMON_FLAGS = "--runtime stub --enable simd --debug".split(" ");

/** About v128 fields, which have no zero to be given and need none. */
const SILENCED_WARNINGS = ["112", "906"].flatMap((code) => ["--disableWarning", code]);

/** Runs AssemblyScript's compiler. Its messages call a twin by the name that it is imported by. */
export async function compileKernels(
  entry: string,
  dimension: Dimension,
  flags: readonly string[],
): Promise<Uint8Array> {
  let binary: Uint8Array = new Uint8Array();
  let parsed: Declarations | undefined;
  const declarations = (): Declarations => (parsed ??= new Declarations(sourcesIn(KERNEL_FOLDERS, dimension)));
  const { error, stderr } = await asc.main(
    [entry, "--outFile", "kernels.wasm", ...COMMON_FLAGS, ...SILENCED_WARNINGS, ...flags],
    {
      readFile: (name: string, baseDir: string): string | null => {
        const source = readSource(name, baseDir, dimension);
        return source && expandEmbedded(source, declarations);
      },
      writeFile: (name: string, contents: Uint8Array | string): void => {
        if (name.endsWith(".wasm")) binary = contents as Uint8Array;
      },
    },
  );
  const messages = stderr.toString();
  if (error) throw new Error(`${entry} does not compile.\n${messages}`, { cause: error });
  process.stderr.write(messages);
  return binary;
}
