import { List, Slots, Storage } from "../../kernels";

/** Its 20 bytes are no whole number of vectors, and those of `Wide` are, so they are copied and zeroed in two ways. */
@unmanaged
class Narrow {
  first: i32 = 0;
  middle: f64 = 0;
  last: i32 = 0;
}

@unmanaged
class Wide {
  first: i32 = 0;
  middle: v128 = i32x4.splat(0);
  beforeLast: f64 = 0;
  padding: i32 = 0;
  last: i32 = 0;
}

export const numbers = new List<i32>();
export const otherNumbers = new List<i32>();
export const narrows = new Slots<Narrow>();
export const wides = new Slots<Wide>();

export function pushIf(list: List<i32>, condition: bool, value: i32): void {
  list.pushIf(condition, value);
}

export function push(list: List<i32>, value: i32): void {
  list.push(value);
}

export function pushRange(list: List<i32>, other: List<i32>, first: i32, end: i32): void {
  list.pushRange(other, first, end);
}

export function pop(list: List<i32>): i32 {
  return list.pop();
}

export function extendTo(list: Storage, index: i32): void {
  list.extendTo(index);
}

export function reset(list: Storage, length: i32): void {
  list.reset(length);
}

export function expectMore(list: Storage, count: i32): void {
  list.expect(count);
}

export function discard(list: Storage): void {
  list.discard();
}

export function copyFrom(list: Storage, other: Storage): void {
  list.copyFrom(other);
}

export function equals(list: Storage, other: Storage): bool {
  return list.equals(other);
}

/** Takes a slot in both lists of records, which go in step. */
export function allocateSlot(): i32 {
  const slot = narrows.allocate();
  assert(wides.allocate() === slot);
  return slot;
}

export function releaseSlot(slot: i32): void {
  narrows.release(slot);
  wides.release(slot);
}

export function countSlots(): i32 {
  return narrows.count;
}

export function expectSlots(count: i32): void {
  narrows.expectNew(count);
}

/** Writes at both ends of the records. */
export function markSlot(slot: i32, mark: i32): void {
  narrows[slot].first = narrows[slot].last = mark;
  wides[slot].first = wides[slot].last = mark;
}

export function copySlot(target: i32, source: i32): void {
  narrows[target] = narrows[source];
  wides[target] = wides[source];
}

export function markOf(slot: i32): i32 {
  const mark = narrows[slot].first;
  assert(narrows[slot].last === mark && wides[slot].first === mark && wides[slot].last === mark, "The marks differ.");
  return mark;
}
