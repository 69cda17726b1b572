// The engine's kernels, and the first half of the narrow phase on its own. None of it ships.
import { NarrowPhase, examineContacts } from "../../../collision/kernels";
import { List, Storage, awakeContactSet } from "../../../core/kernels";

export * from "../../kernels";
export { contacts } from "../../../core/kernels";

/** The engine's own top-level objects, the headers of its lists among them, lie between these two. */
export const globalsStart: usize = __heap_base;
export const globalsEnd: usize = heap.alloc(0);

const narrow = new NarrowPhase();
export const slots: List<i32> = narrow.slots;
export const changes: Storage = narrow.changes;

export function listAwakeContacts(): void {
  awakeContactSet.listInto(slots);
}

export function examineSlots(): void {
  examineContacts(slots, false, narrow.collider, narrow.changes);
}
