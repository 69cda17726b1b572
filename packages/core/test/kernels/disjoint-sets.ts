import { DisjointSets } from "../../kernels";

const sets = new DisjointSets();

export function clearSets(slotCount: i32): void {
  sets.clear(slotCount);
}

export function addSet(slot: i32): void {
  sets.add(slot);
}

export function joinSets(a: i32, b: i32): void {
  sets.join(a, b);
}

export function rootOf(slot: i32): i32 {
  return sets.rootOf(slot);
}
