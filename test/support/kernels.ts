// Compiles a package's probes, small exported functions over its kernels, with assertions on and without optimising.
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { Heap, StorageRecord } from "@saddle/core";
import { type Dimension, hashSources, KERNEL_FOLDERS, sourcesIn, twinOf } from "../../scripts/kernel-sources.js";

const CACHE = "node_modules/.cache/kernel-probes";
const TOOLS = ["scripts/kernel-compiler.ts", "scripts/kernel-sources.ts", "test/support/kernels.ts"];

/** The runtime's exports tell how much the top-level objects took. */
const FLAGS = ["--importMemory", "--exportRuntime", "--exportStart", "startUp"];

/** Of 64 KiB. */
const FIRST_PAGES = 2;
/** What core's allocator leaves to static data and top-level objects: its `HEAP_START`. */
const FIXED_BYTES = { "2d": 65536, "3d": 81920 };

/** The entry's exports, and its memory. An exported list or record is a global whose `value` is its address. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Only the compiled entry knows them.
export type Probes = Record<string, any> & { heap: Heap };

async function cachedBinary(entry: string, dimension: Dimension): Promise<Uint8Array> {
  const sources = sourcesIn([dirname(entry), ...KERNEL_FOLDERS], dimension);
  const file = join(CACHE, `${dimension}-${hashSources([twinOf(entry, dimension), ...TOOLS, ...sources])}.wasm`);
  if (!existsSync(file)) {
    // Imported late, since the compiler is slow to load.
    const { compileKernels } = await import("../../scripts/kernel-compiler.js");
    const binary = await compileKernels(entry, dimension, FLAGS);
    // Another worker may be reading or writing the same file.
    const draft = join(CACHE, randomUUID());
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, binary);
    renameSync(draft, file);
  }
  return readFileSync(file);
}

/** AssemblyScript's strings are UTF-16, and follow their length in bytes. */
function readString({ view, bytes }: Heap, address: number): string {
  return new TextDecoder("utf-16le").decode(bytes.subarray(address, address + view.getUint32(address - 4, true)));
}

function instantiate(module: WebAssembly.Module, dimension: Dimension, host: WebAssembly.ModuleImports): Probes {
  const heap = new Heap(new WebAssembly.Memory({ initial: FIRST_PAGES }), StorageRecord);
  const abort = (message: number, file: number, line: number): never => {
    const place = `${twinOf(readString(heap, file), dimension)}:${line}`;
    throw new Error(`${place}: ${message ? readString(heap, message) : "An assertion failed."}`);
  };
  const outOfMemory = (): never => {
    throw new Error("The kernels are out of memory.");
  };
  const { exports } = new WebAssembly.Instance(module, {
    env: { memory: heap.memory, abort },
    host: { memoryGrew: () => heap.refresh(), outOfMemory, modifyContact: () => true, allowsPair: () => true, ...host },
  });
  const probes: Probes = { ...exports, heap };
  probes.startUp();
  if (probes.__new(0, 0) > FIXED_BYTES[dimension]) throw new Error("The top-level objects do not fit below the lists.");
  return probes;
}

/**
 * Compiles an entry, unless its sources are as they were. Each call of the result gives an instance on a new memory, and
 * may replace functions of core's `host.ts`.
 */
export async function loadProbes(
  entry: URL,
  dimension: Dimension = "2d",
): Promise<(host?: WebAssembly.ModuleImports) => Probes> {
  const module = new WebAssembly.Module(await cachedBinary(relative(".", fileURLToPath(entry)), dimension));
  return (host = {}) => instantiate(module, dimension, host);
}

/** Stands in for the engine's `instantiate`, so that a world runs on probes that export all of its kernels. */
export function instantiateProbes(createProbes, binary, host) {
  const memoryGrew = () => {
    instance.heap.refresh();
    host.memoryGrew();
  };
  const instance = createProbes({ ...host, memoryGrew });
  return { heap: instance.heap, kernels: binary.bindKernels(instance, instance.heap) };
}

/** The header of a list that the probes export. */
export function headerOf({ heap }: Probes, list: WebAssembly.Global) {
  return new heap.headerClass(heap, list.value);
}

/** A copy of the items of such a list. */
export function itemsOf(probes: Probes, list: WebAssembly.Global, Items = Int32Array) {
  const { data, length } = headerOf(probes, list);
  return [...new Items(probes.heap.memory.buffer, data, length)];
}
