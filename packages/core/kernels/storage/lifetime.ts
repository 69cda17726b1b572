// Every global of the kernels is made inside one of these three, which says who may touch it:
//
//   export const bodies = saved(new Slots<Body>());
//
// Each takes the lists that have been made since the last of them was called, which are those of its argument.
import { HEAP_START, MAX_LISTS } from "./heap";

/* eslint-disable no-restricted-syntax -- The register of globals. It is written only as the module starts. */
const savedLists: usize = memory.data(MAX_LISTS * sizeof<usize>());
let savedCount: i32 = 0;
let undeclaredCount: i32 = 0;
let listCount: i32 = 0;
/* eslint-enable no-restricted-syntax */

/** The state of the world. A snapshot is a copy of these lists, so a number outside a list is not saved. */
export function saved<T>(global: T): T {
  savedCount += undeclaredCount;
  return declared(global);
}

/** Worked out from the saved state, for all that take part in a step. It may be kept as a cache, on which no result depends. */
export function stepShared<T>(global: T): T {
  return declared(global);
}

/** Scratch, or a mailbox to TypeScript. Only the module's exports name these: all else is handed them as arguments. */
export function threadPrivate<T>(global: T): T {
  return declared(global);
}

// The module is started as it is built, so a limit that is passed below stops the build.
function declared<T>(global: T): T {
  if (heap.alloc(0) > HEAP_START) unreachable();
  undeclaredCount = 0;
  return global;
}

export function noteNewList(list: usize): void {
  if (++listCount > MAX_LISTS) unreachable();
  store<usize>(savedLists + (savedCount + undeclaredCount++) * sizeof<usize>(), list);
}

export function savedListCount(): i32 {
  return savedCount;
}

/** The address of a list's header. */
export function savedListAt(index: i32): usize {
  return load<usize>(savedLists + index * sizeof<usize>());
}
