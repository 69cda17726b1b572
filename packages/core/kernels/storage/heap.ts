// A first-fit allocator. Only lists allocate, a block each, so there are never more holes than lists.
import { memoryGrew, outOfMemory } from "../host";
import { DIMENSIONS } from "../math/vector";

const PAGE: usize = 65536;
const CACHE_LINE: usize = 64;
/** Static data and the kernels' records that never move fit below it. Those of space are the larger. */
export const HEAP_START: usize = DIMENSIONS === 2 ? PAGE : PAGE + PAGE / 4;
/** Addresses stay below 2 GiB, so that JavaScript sees them as positive. */
const HEAP_END: usize = 0x7fff0000;
export const MAX_LISTS: i32 = 512;

@unmanaged
class Hole {
  start: usize = 0;
  end: usize = 0;
}

/* eslint-disable no-restricted-syntax -- The allocator's own state, which all threads share. */
/** In address order. The last one reaches to the end of the address space. */
const holes: usize = memory.data((MAX_LISTS + 1) * offsetof<Hole>());
let holeCount: i32 = 0;
/* eslint-enable no-restricted-syntax */
release(HEAP_START, HEAP_END);

function holeAt(index: i32): Hole {
  return changetype<Hole>(holes + index * offsetof<Hole>());
}

/** Moves the holes from `index` on by `by` places. */
function shiftHoles(index: i32, by: i32): void {
  const bytes = (holeCount - index) * offsetof<Hole>();
  memory.copy(changetype<usize>(holeAt(index + by)), changetype<usize>(holeAt(index)), bytes);
  holeCount += by;
}

function release(start: usize, end: usize): void {
  if (start === end) return;
  let index = 0;
  while (index < holeCount && holeAt(index).end < start) index++;
  while (index < holeCount && holeAt(index).start <= end) {
    start = min(start, holeAt(index).start);
    end = max(end, holeAt(index).end);
    shiftHoles(index + 1, -1);
  }
  shiftHoles(index, 1);
  holeAt(index).start = start;
  holeAt(index).end = end;
}

function claim(start: usize, end: usize): void {
  if (start === end) return;
  let index = 0;
  while (holeAt(index).end < end) index++;
  const holeStart = holeAt(index).start;
  const holeEnd = holeAt(index).end;
  shiftHoles(index + 1, -1);
  release(holeStart, start);
  release(end, holeEnd);
}

/** The start of the first hole that is large enough, or 0. */
function firstFit(size: usize): usize {
  for (let index = 0; index < holeCount; index++) {
    if (holeAt(index).end - holeAt(index).start >= size) return holeAt(index).start;
  }
  return 0;
}

function growMemoryTo(end: usize): bool {
  const missing = <i32>((end + PAGE - 1) / PAGE) - memory.size();
  if (missing <= 0) return true;
  // Growing in proportion keeps the building of a world linear.
  if (memory.grow(max(missing, memory.size() >> 6)) < 0) return false;
  memoryGrew();
  return true;
}

function wholeLines(size: usize): usize {
  return (size + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
}

/** Gives a block a new size, in the first hole that it fits once it has left its own, and keeps its first `kept` bytes. */
export function reallocate(block: usize, oldSize: usize, newSize: u64, kept: usize): usize {
  if (newSize >= HEAP_END) outOfMemory();
  const size = wholeLines(<usize>newSize);
  release(block, block + wholeLines(oldSize));
  const moved = firstFit(size);
  if (moved === 0 || !growMemoryTo(moved + size)) {
    claim(block, block + wholeLines(oldSize));
    outOfMemory();
  }
  claim(moved, moved + size);
  memory.copy(moved, block, kept);
  return moved;
}

/** Grows the memory now, so that the next `bytes` of allocation need not. */
export function reserveMemory(bytes: f64): void {
  growMemoryTo(<usize>min(<f64>holeAt(holeCount - 1).start + bytes, <f64>HEAP_END));
}
