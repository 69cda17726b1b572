import { List } from "./list";

/** A set of slots, a bit each. It lists them in order, whatever order they joined in, which keeps the step deterministic. */
@unmanaged
export class SlotSet extends List<u32> {
  /** Must be called for a slot before anything else is. Words come in fours, which are skipped together while they are empty. */
  makeRoomFor(slot: i32): void {
    this.extendTo((slot >> 5) | 3);
  }

  @inline
  has(slot: i32): bool {
    return (this[slot >> 5] & (1 << slot)) !== 0;
  }

  @inline
  add(slot: i32): void {
    this[slot >> 5] |= 1 << slot;
  }

  @inline
  delete(slot: i32): void {
    this[slot >> 5] &= ~(1 << slot);
  }

  include(slot: i32, isMember: bool): void {
    if (isMember) this.add(slot);
    else this.delete(slot);
  }

  get count(): i32 {
    let count = 0;
    for (let word = 0; word < this.length; word++) count += popcnt(this[word]);
    return count;
  }

  listInto(slots: List<i32>): void {
    this.listCommonInto(this, slots);
  }

  /** Lists the slots that are in both sets. */
  listCommonInto(other: SlotSet, slots: List<i32>): void {
    slots.clear();
    for (let first = 0; first < this.length; first += 4) {
      const common = v128.and(v128.load(this.addressOf(first)), v128.load(other.addressOf(first)));
      if (v128.any_true(common)) this.listFourWords(other, first, slots);
    }
  }

  private listFourWords(other: SlotSet, first: i32, slots: List<i32>): void {
    for (let word = first; word < first + 4; word++) {
      let bits = this[word] & other[word];
      if (bits === 0) continue;
      let count = slots.length;
      slots.resize(count + popcnt(bits));
      if (~bits === 0) writeRun(slots.addressOf(count), word << 5);
      else for (; bits !== 0; bits &= bits - 1) slots[count++] = (word << 5) + ctz(bits);
    }
  }
}

/** Writes the 32 slots from `first` on. */
function writeRun(address: usize, first: i32): void {
  for (let i = 0; i < 32; i += 4)
    v128.store(address + i * sizeof<i32>(), i32x4.add(i32x4.splat(first + i), i32x4(0, 1, 2, 3)));
}
