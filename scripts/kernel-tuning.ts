// What is done to the compiled kernels beyond AssemblyScript's -O3. None of it changes a result.
import binaryen from "assemblyscript/binaryen";

/** In Binaryen's units of size. Its default leaves the kernels' small vector functions as calls. */
const INLINE_SIZE = 160;

const { Features } = binaryen;
const FEATURES =
  Features.SIMD128 |
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.SignExt |
  Features.NontrappingFPToInt |
  Features.MutableGlobals;

/** Turns the globals that only the start-up code wrote into constants. */
const FOLDING = ["remove-unused-module-elements", "simplify-globals-optimizing", "simplify-globals-optimizing"];

/** Puts like beside like, which gzips smaller. */
const PACKING = ["remove-unused-module-elements", "reorder-locals", "reorder-globals", "reorder-functions-by-name"];

/** The lists' slow paths, which would be copied to every place that adds an item. */
const NEVER_INLINED = "*/Storage#*";

function withFeatures(module: binaryen.Module): binaryen.Module {
  module.setFeatures(FEATURES);
  return module;
}

/** Of 64 KiB. What `instantiate` in the engine gives a new world. */
const FIRST_PAGES = 2;

/** The memory, and the values of some globals, once the module has started. */
function start(binary: Uint8Array, globals: readonly string[]): { bytes: Uint8Array; values: Map<string, number> } {
  const module = withFeatures(binaryen.readBinary(binary));
  for (const name of globals) module.addGlobalExport(name, `global ${name}`);
  const ignore = (): void => {};
  const memory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum: FIRST_PAGES });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(module.emitBinary() as Uint8Array<ArrayBuffer>), {
    env: { memory },
    host: { memoryGrew: ignore, outOfMemory: ignore, allowsPair: ignore },
  });
  const valueOf = (name: string): number => (exports[`global ${name}`] as WebAssembly.Global).value as number;
  return { bytes: new Uint8Array(memory.buffer), values: new Map(globals.map((name) => [name, valueOf(name)])) };
}

function spell(value: number): string {
  return Object.is(value, -0) ? "-0" : String(value).replace("Infinity", "inf");
}

function isStartCode(code: string): boolean {
  return /^ \(func \$(~start|start:[^\s~]+)\n/.test(code);
}

function globalsWrittenBy(functions: readonly string[]): Set<string> {
  return new Set(functions.flatMap((code) => Array.from(code.matchAll(/\(global\.set \$(\S+)/g), ([, name]) => name)));
}

/**
 * Every instance starts alike, so the module is started once here, and what that leaves is written in. Its start-up
 * code then goes. So do the mutable globals of top-level lists and records, which V8 would load again at each use.
 */
function asStarted(binary: Uint8Array): string {
  const text = withFeatures(binaryen.readBinary(binary)).emitText();
  const parts = text.split(/^(?= \(func )/m);
  if ([...globalsWrittenBy(parts.filter(isStartCode))].some((name) => text.includes(`(global $${name} (mut v128)`))) {
    throw new Error("A top-level v128 must be a constant expression: JavaScript cannot read it.");
  }
  const numbers = /^ \(global \$(\S+) \(mut ([if]\d\d)\) .*/gm;
  const { bytes, values } = start(
    binary,
    Array.from(text.matchAll(numbers), ([, name]) => name),
  );
  const data = Buffer.from(bytes.subarray(0, bytes.findLastIndex(Boolean) + 1))
    .toString("hex")
    .replace(/../g, "\\$&");
  const writtenLater = globalsWrittenBy(parts.filter((part) => !isStartCode(part)));
  const declare = (_: string, name: string, type: string): string => {
    const kind = writtenLater.has(name) ? `(mut ${type})` : type;
    return ` (global $${name} ${kind} (${type}.const ${spell(values.get(name) as number)}))`;
  };
  return text
    .replace(numbers, declare)
    .replace(/^ \(data .*\n/gm, "")
    .replace(/^ \(start .*/m, ` (data (i32.const 0) "${data}")`);
}

function withNumberedExports(text: string, names: readonly string[]): string {
  return text.replace(/^ \(export "(\w+)"(.*\n)/gm, (_, name, rest) =>
    names.includes(name) ? ` (export "${names.indexOf(name)}"${rest}` : "",
  );
}

/** Takes a binary that has its names. Each export is renamed to its place in `exported`, so its name ships only once. */
export function tuneKernels(binary: Uint8Array, exported: readonly string[], keepNames: boolean): Uint8Array {
  const module = withFeatures(binaryen.parseText(withNumberedExports(asStarted(binary), exported)));
  binaryen.setDebugInfo(keepNames);
  binaryen.setAlwaysInlineMaxSize(INLINE_SIZE);
  binaryen.setPassArgument("no-inline", NEVER_INLINED);
  module.runPasses([...FOLDING, "no-inline", "inlining-optimizing"]);
  // Tidies up after the inlining, and does no more of it.
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setAlwaysInlineMaxSize(2);
  binaryen.setFlexibleInlineMaxSize(0);
  module.optimize();
  module.runPasses(PACKING);
  return module.emitBinary();
}
