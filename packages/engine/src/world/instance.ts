import { hexToBytes } from "@noble/hashes/utils.js";
import { type AnyKernels, Heap, SaddleError } from "@saddle/core/shared";
import type { Binary } from "./space.js";

/** What the kernels call. See core's `kernels/host.ts`. */
export interface Host {
  memoryGrew(): void;
  allowsPair(shapeA: number, shapeB: number): boolean;
  modifyContact(offer: number): boolean;
}

/** Of 64 KiB: the kernels' static data, and the first of their lists. */
const FIRST_PAGES = 2;

const modules = new Map<Binary, WebAssembly.Module>();

function compile(binary: Binary): WebAssembly.Module {
  const bytes = hexToBytes(binary.hex);
  try {
    return new WebAssembly.Module(bytes);
  } catch (error) {
    const need = "Saddle needs WebAssembly with SIMD, and 'wasm-unsafe-eval' under a content security policy";
    throw new SaddleError("unsupported", `${need} (${String(error)})`);
  }
}

function createMemory(): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({ initial: FIRST_PAGES });
  } catch {
    throw new SaddleError(
      "limit-exceeded",
      "this runtime has no room for another world; destroy those that are done with",
    );
  }
}

function outOfMemory(): never {
  throw new SaddleError("limit-exceeded", "the world has used all the memory that it can have, which is at most 2 GiB");
}

/** The kernels, on a memory of their own. They are compiled once, when the first world is made. */
export function instantiate(binary: Binary, host: Host): { heap: Heap; kernels: AnyKernels } {
  const compiled = modules.get(binary) ?? compile(binary);
  modules.set(binary, compiled);
  const heap = new Heap(createMemory(), binary.headerClass);
  const memoryGrew = (): void => {
    heap.refresh();
    host.memoryGrew();
  };
  const { exports } = new WebAssembly.Instance(compiled, {
    env: { memory: heap.memory },
    host: { ...host, memoryGrew, outOfMemory },
  });
  return { heap, kernels: binary.bindKernels(exports, heap) };
}
