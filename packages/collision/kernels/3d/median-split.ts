// The order of a mesh's triangles in its tree. A mesh is built once and searched often, so it pays for tighter nodes than a
// Hilbert curve gives: its triangles are halved across their longest extent, again and again, at counts that fill whole nodes.
import {
  Keys,
  List,
  axisOfLargest,
  floatIn,
  itemOf,
  lower,
  mixed,
  rankOfFloat,
  sortKey,
  splat,
  sub,
  upper,
} from "../../../core/kernels";
import { Box } from "../broad/box";
import { twiceCenterOf } from "../broad/hilbert-curve";

/** So many items share a leaf, in any order. */
const LEAF: i32 = 4;

/** Reorders the items from `first` to `end`. `keys` is scratch, and as long as they are. */
export function orderBySplitting(items: List<i32>, boxes: List<Box>, keys: Keys, first: i32, end: i32): void {
  if (end - first <= LEAF) return;
  let low = splat(Infinity);
  let high = splat(-Infinity);
  for (let i = first; i < end; i++) {
    low = lower(low, twiceCenterOf(boxes[items[i]]));
    high = upper(high, twiceCenterOf(boxes[items[i]]));
  }
  const axis = axisOfLargest(sub(high, low));
  for (let i = first; i < end; i++)
    keys[i] = sortKey(rankOfFloat(floatIn(twiceCenterOf(boxes[items[i]]), axis)), items[i]);
  const middle = first + (1 << (31 - clz(end - first - 1)));
  partitionAt(keys, first, end - 1, middle);
  for (let i = first; i < end; i++) items[i] = itemOf(keys[i]);
  orderBySplitting(items, boxes, keys, first, middle);
  orderBySplitting(items, boxes, keys, middle, end);
}

/** Hoare's selection: leaves no key before `place` that is above one from there on. Keys are unique. */
function partitionAt(keys: Keys, first: i32, last: i32, place: i32): void {
  while (first < last) {
    // A grid's triangles come in patterns that a pivot from a fixed place would fall in with.
    const pivot = keys[first + <i32>(<u32>mixed(first, last) % <u32>(last - first + 1))];
    let up = first;
    let down = last;
    while (up <= down) {
      while (keys[up] < pivot) up++;
      while (keys[down] > pivot) down--;
      if (up > down) break;
      const key = keys[up];
      keys[up++] = keys[down];
      keys[down--] = key;
    }
    if (down < place) first = up;
    if (place < up) last = down;
  }
}
