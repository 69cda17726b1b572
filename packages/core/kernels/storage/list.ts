import { reallocate } from "./heap";
import { noteNewList } from "./lifetime";

/** Bytes. */
const SHORT_RUN: usize = 256;
const MUCH: i32 = 65536;

/** A growable run of memory. Growing may move it, so no record may be held across a call that adds to its list. @shared */
@unmanaged
export class Storage {
  data: usize = 0;
  length: i32 = 0;
  capacity: i32 = 0;
  stride: i32 = 0;

  reserve(capacity: i32): void {
    if (capacity > this.capacity) this.moveTo(capacity);
  }

  /** Sets the length, and leaves new items as it finds them. */
  setLength(length: i32): void {
    if (length > this.capacity) this.moveTo(max(length, this.capacity + (this.capacity >> 2) + 16));
    this.length = length;
  }

  /** Lengthens the list with zeros until it has an item at `index`. */
  extendTo(index: i32): void {
    const old = this.length;
    if (index < old) return;
    this.setLength(index + 1);
    zeroBytes(this.data + old * this.stride, (index + 1 - old) * this.stride);
  }

  /** Makes the list `length` zeros. */
  reset(length: i32): void {
    this.length = 0;
    this.extendTo(length - 1);
  }

  clear(): void {
    this.length = 0;
  }

  dropFirst(count: i32): void {
    if (count === 0) return;
    this.length -= count;
    memory.copy(this.data, this.data + count * this.stride, this.length * this.stride);
  }

  /** Empties it, and gives its memory back if that is much. */
  discard(): void {
    this.length = 0;
    if (this.capacity * this.stride > MUCH) this.moveTo(0);
  }

  /** Makes room for so many more at once. A list that grows a little at a time leaves holes behind it. */
  expect(more: i32): void {
    const length = this.length;
    this.setLength(length + more);
    this.length = length;
  }

  /** For lists of 32-bit numbers. */
  equals(other: Storage): bool {
    return this.length === other.length && areSameWords(this.data, other.data, this.length * this.stride);
  }

  copyFrom(other: Storage): void {
    this.setLength(other.length);
    memory.copy(this.data, other.data, this.length * this.stride);
  }

  private moveTo(capacity: i32): void {
    const stride = this.stride;
    this.data = reallocate(this.data, this.capacity * stride, <u64>capacity * stride, this.length * stride);
    this.capacity = capacity;
  }
}

function areSameWords(a: usize, b: usize, size: usize): bool {
  let offset: usize = 0;
  for (; offset + 16 <= size; offset += 16)
    if (v128.any_true(v128.xor(v128.load(a + offset), v128.load(b + offset)))) return false;
  for (; offset < size; offset += 4) if (load<i32>(a + offset) !== load<i32>(b + offset)) return false;
  return true;
}

/** The bytes from one item of a list to the next. */
export function strideOf<T>(): i32 {
  if (!isReference<T>()) return sizeof<T>();
  if (offsetof<T>() <= 16) return offsetof<T>();
  // Larger records may hold vectors, which load faster if they are aligned.
  return offsetof<T>() <= 64 ? (offsetof<T>() + 7) & ~7 : (offsetof<T>() + 15) & ~15;
}

/** Numbers or records, stored one after another. */
@unmanaged
export class List<T> extends Storage {
  [key: number]: T;

  constructor() {
    super();
    this.stride = strideOf<T>();
    noteNewList(changetype<usize>(this));
  }

  @inline
  addressOf(index: i32): usize {
    return this.data + index * strideOf<T>();
  }

  @inline
  zero(index: i32): void {
    zeroBytes(this.addressOf(index), strideOf<T>());
  }

  @inline
  @operator("[]")
  get(index: i32): T {
    this.check(index);
    if (isReference<T>()) return changetype<T>(this.addressOf(index));
    return load<T>(this.addressOf(index));
  }

  @inline
  @operator("[]=")
  set(index: i32, value: T): void {
    this.check(index);
    if (isReference<T>()) copyRecord<T>(this.get(index), value);
    else store<T>(this.addressOf(index), value);
  }

  indexOf(record: T): i32 {
    return <i32>((changetype<usize>(record) - this.data) / strideOf<T>());
  }

  /** As `setLength`, without a call while there is room. */
  @inline
  resize(length: i32): void {
    if (length > this.capacity) this.setLength(length);
    this.length = length;
  }

  /** Adds an item, which the caller must fill in. */
  @inline
  append(): T {
    return this.get(this.lengthen());
  }

  @inline
  push(value: T): void {
    this.set(this.lengthen(), value);
  }

  /** For a condition that the processor could not predict: there is no branch on it. */
  @inline
  pushIf(condition: bool, value: T): void {
    const index = this.lengthen();
    this.set(index, value);
    this.length = index + i32(condition);
  }

  /** Adds the items of another list from `first` to before `end`. */
  pushRange(other: List<T>, first: i32, end: i32): void {
    for (let i = first; i < end; i++) this.push(other[i]);
  }

  @inline
  pop(): T {
    const last = this.get(this.length - 1);
    this.length--;
    return last;
  }

  /** A bare `assert` would leave its load of the length in the shipped build. */
  @inline
  private check(index: i32): void {
    if (!ASC_NO_ASSERT) assert(<u32>index < <u32>this.length, "The index is outside the list.");
  }

  @inline
  private lengthen(): i32 {
    const index = this.length;
    this.resize(index + 1);
    return index;
  }
}

/** A run of f32 fields within a record, such as a contact's separations, read by index. */
@unmanaged
export class Floats {
  [key: number]: f32;

  @inline
  @operator("[]")
  get(index: i32): f32 {
    return load<f32>(changetype<usize>(this) + index * sizeof<f32>());
  }

  @inline
  @operator("[]=")
  set(index: i32, value: f32): void {
    store<f32>(changetype<usize>(this) + index * sizeof<f32>(), value);
  }
}

export function floatsAt<T>(record: T, offset: usize): Floats {
  return changetype<Floats>(changetype<usize>(record) + offset);
}

/** Stands for no slot in a chain of slots. @shared */
export const NONE: i32 = -1;

/** Records that keep their place, a slot, for life. A free slot is all zeros. */
@unmanaged
export class Slots<T> extends List<T> {
  private free: List<i32> = new List<i32>();

  get count(): i32 {
    return this.length - this.free.length;
  }

  allocate(): i32 {
    if (this.free.length > 0) return this.free.pop();
    this.extendTo(this.length);
    return this.length - 1;
  }

  /** As `expect`, counting the free slots. */
  expectNew(count: i32): void {
    this.expect(max(0, count - this.free.length));
  }

  release(slot: i32): void {
    this.zero(slot);
    this.free.push(slot);
  }
}

/** A record that never moves, zeroed. */
export function fixedRecord<T>(): T {
  return changetype<T>(heap.alloc(strideOf<T>()));
}

/** A list of one record, zeroed, which is how a record is saved. Unless it grows, the record never moves. */
export function listOfOne<T>(): List<T> {
  const list = new List<T>();
  list.reset(1);
  return list;
}

/** The next in its list. */
export function recordAfter<T>(record: T): T {
  return changetype<T>(changetype<usize>(record) + strideOf<T>());
}

/** For a field that points to a record. Declared with `!` instead, it would be checked for null at every use. */
export function unset<T>(): T {
  return changetype<T>(0);
}

/** `memory.fill` is a call out of WebAssembly, which costs more than a record's worth of stores. @inline */
function zeroBytes(start: usize, size: usize): void {
  if (size > SHORT_RUN || size % 16 !== 0) return memory.fill(start, 0, size);
  for (let offset: usize = 0; offset < size; offset += 16) v128.store(start + offset, i32x4.splat(0));
}

export function copyRecord<T>(target: T, source: T): void {
  if (offsetof<T>() % 16 !== 0) return memory.copy(changetype<usize>(target), changetype<usize>(source), offsetof<T>());
  for (let offset: usize = 0; offset < offsetof<T>(); offset += 16) {
    v128.store(changetype<usize>(target) + offset, v128.load(changetype<usize>(source) + offset));
  }
}

export function setListLength(list: Storage, length: i32): void {
  list.setLength(length);
}

export function reserveList(list: Storage, capacity: i32): void {
  list.reserve(capacity);
}

export function extendList(list: Storage, index: i32): void {
  list.extendTo(index);
}
