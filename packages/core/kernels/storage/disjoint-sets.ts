import { List, NONE } from "./list";

/** Union-find over some slots, with path halving. The root of a set is its lowest slot, whatever the order of the joins. */
@unmanaged
export class DisjointSets {
  /** NONE for a slot that is in no set. */
  private parents: List<i32> = new List<i32>();

  clear(slotCount: i32): void {
    this.parents.setLength(slotCount);
    memory.fill(this.parents.data, <u8>NONE, slotCount * sizeof<i32>());
  }

  /** Gives a slot a set of its own. */
  @inline
  add(slot: i32): void {
    this.parents[slot] = slot;
  }

  @inline
  has(slot: i32): bool {
    return this.parents[slot] !== NONE;
  }

  /** Does nothing unless both are members. */
  @inline
  join(a: i32, b: i32): void {
    const parentA = this.parents[a];
    const parentB = this.parents[b];
    if (parentA === parentB || parentA === NONE || parentB === NONE) return;
    const rootA = this.rootOf(a);
    const rootB = this.rootOf(b);
    this.parents[max(rootA, rootB)] = min(rootA, rootB);
  }

  @inline
  rootOf(slot: i32): i32 {
    const parents = this.parents;
    while (parents[slot] !== slot) {
      const grandparent = parents[parents[slot]];
      parents[slot] = grandparent;
      slot = grandparent;
    }
    return slot;
  }
}
