import { List } from "./list";

/** Insertion sort gives way to radix sort after this many moves for each key. */
const MOVES_PER_KEY: i32 = 8;
const SPARE_MOVES: i32 = 1024;
const DIGITS: i32 = 256;

/** A key that sorts by `rank`, then by `item`. */
export function sortKey(rank: u32, item: i32): u64 {
  return ((<u64>rank) << 32) | (<u64>(<u32>item));
}

export function rankOf(key: u64): i32 {
  return <i32>(key >> 32);
}

export function itemOf(key: u64): i32 {
  return <i32>key;
}

/** The bits of a number, changed so that they order as the number does. */
export function rankOfFloat(value: f32): u32 {
  const bits = reinterpret<i32>(value);
  return bits ^ ((bits >> 31) | 0x80000000);
}

/** A list that sorts itself in linear time, and fastest when it is nearly in order. */
@unmanaged
export class Keys extends List<u64> {
  private spare: List<u64> = new List<u64>();
  private counts: List<i32> = new List<i32>();

  sort(): void {
    if (!insertionSort(this)) radixSort(this, 0, this.spare, this.counts);
  }

  /** Leaves keys of equal rank in any order. */
  sortByRank(): void {
    if (!insertionSort(this)) radixSort(this, 32, this.spare, this.counts);
  }

  /** Fills a list with the keys' items. */
  listItemsInto(items: List<i32>): void {
    items.setLength(this.length);
    for (let i = 0; i < this.length; i++) items[i] = itemOf(this[i]);
  }
}

/** @inline */
function insertionSort(keys: List<u64>): bool {
  let moves = 0;
  for (let i = 1, count = keys.length; i < count; i++) {
    const key = keys[i];
    if (keys[i - 1] <= key) continue;
    let place = i;
    for (; place > 0 && keys[place - 1] > key; place--) keys[place] = keys[place - 1];
    keys[place] = key;
    moves += i - place;
    if (moves > SPARE_MOVES + MOVES_PER_KEY * i) return false;
  }
  return true;
}

function radixSort(keys: List<u64>, lowestBit: u64, spare: List<u64>, counts: List<i32>): void {
  spare.setLength(keys.length);
  let bits: u64 = 0;
  for (let i = 0; i < keys.length; i++) bits |= keys[i];
  for (let shift = lowestBit; shift < 64; shift += 16) {
    if (<u16>(bits >> shift) === 0) continue;
    distribute(keys, spare, shift, counts);
    distribute(spare, keys, shift + 8, counts);
  }
  spare.discard();
}

function distribute(source: List<u64>, target: List<u64>, shift: u64, counts: List<i32>): void {
  const count = source.length;
  counts.reset(DIGITS + 1);
  for (let i = 0; i < count; i++) counts[((<i32>(source[i] >> shift)) & (DIGITS - 1)) + 1] += 1;
  for (let digit = 1; digit < DIGITS; digit++) counts[digit] += counts[digit - 1];
  for (let i = 0; i < count; i++) {
    const key = source[i];
    const digit = (<i32>(key >> shift)) & (DIGITS - 1);
    const place = counts[digit];
    counts[digit] = place + 1;
    target[place] = key;
  }
}
