import { List, SlotSet } from "../../kernels";

export const setA = new SlotSet();
export const setB = new SlotSet();

export function makeRoomFor(set: SlotSet, slot: i32): void {
  set.makeRoomFor(slot);
}

export function include(set: SlotSet, slot: i32, isMember: bool): void {
  set.include(slot, isMember);
}

export function has(set: SlotSet, slot: i32): bool {
  return set.has(slot);
}

export function listMembers(set: SlotSet, slots: List<i32>): void {
  set.listInto(slots);
}

export function listCommon(set: SlotSet, other: SlotSet, slots: List<i32>): void {
  set.listCommonInto(other, slots);
}
