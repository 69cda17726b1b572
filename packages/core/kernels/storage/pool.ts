import { List } from "./list";

const SMALLEST_BLOCK: i32 = 16;
/** Blocks that are remembered for sharing. A game has few kinds of crate, and many crates. */
const REMEMBERED: i32 = 64;

export const FNV_BASIS: u32 = 0x811c9dc5;
export const FNV_PRIME: u32 = 0x01000193;

/** A block that several records use. */
@unmanaged
class Shared {
  offset: i32 = 0;
  size: i32 = 0;
  users: i32 = 0;
  private padding: i32 = 0;
}

/** Blocks of any size, known by their offset. Freed blocks are chained by size, a power of two, for reuse. */
@unmanaged
export class Pool {
  bytes: List<u8> = new List<u8>();
  /** By size class: the first free block's offset plus one, or 0. */
  private firstFree: List<i32> = new List<i32>();

  /** By the hash of their bytes. */
  private shared: List<Shared> = new List<Shared>();

  @inline
  addressOf(offset: i32): usize {
    return this.bytes.data + offset;
  }

  allocate(size: i32): i32 {
    const sizeClass = sizeClassOf(size);
    this.firstFree.extendTo(sizeClass);
    let offset = this.firstFree[sizeClass] - 1;
    if (offset >= 0) {
      this.firstFree[sizeClass] = load<i32>(this.addressOf(offset));
    } else {
      offset = this.bytes.length;
      this.bytes.extendTo(offset + (1 << sizeClass) - 1);
    }
    return offset;
  }

  /** Takes a block that is filled in and will not change. Returns it, or frees it and returns one with the same bytes. */
  share(offset: i32, size: i32): i32 {
    const entry = this.entryFor(offset, size);
    if (entry.users === 0) {
      entry.offset = offset;
      entry.size = size;
    } else if (
      entry.size === size &&
      memory.compare(this.addressOf(entry.offset), this.addressOf(offset), size) === 0
    ) {
      this.free(offset, size);
    } else {
      return offset;
    }
    entry.users++;
    return entry.offset;
  }

  release(offset: i32, size: i32): void {
    const entry = this.entryFor(offset, size);
    if (entry.users === 0 || entry.offset !== offset || --entry.users === 0) this.free(offset, size);
  }

  /** FNV-1a, a word at a time. Bytes beyond the last whole word are left out. */
  private entryFor(offset: i32, size: i32): Shared {
    let hash: u32 = FNV_BASIS;
    for (let i = 0; i + 4 <= size; i += 4) hash = rotl((hash ^ load<u32>(this.addressOf(offset + i))) * FNV_PRIME, 13);
    this.shared.extendTo(REMEMBERED - 1);
    return this.shared[(hash ^ (hash >> 16)) % REMEMBERED];
  }

  private free(offset: i32, size: i32): void {
    const sizeClass = sizeClassOf(size);
    store<i32>(this.addressOf(offset), this.firstFree[sizeClass]);
    this.firstFree[sizeClass] = offset + 1;
  }
}

function sizeClassOf(size: i32): i32 {
  return 32 - clz(max(size, SMALLEST_BLOCK) - 1);
}
