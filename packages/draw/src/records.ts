import type { ListView } from "@saddle/core/shared";

/**
 * A 32-bit field of one of the kernels' records, by its offset. `list.at(slot)` would leave garbage for each record of
 * each frame.
 */
export function readField(list: ListView, slot: number, offset: number): number {
  return list.heap.view.getInt32(list.data + slot * list.stride + offset, true);
}
