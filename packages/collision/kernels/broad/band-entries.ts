import { Keys, List } from "../../../core/kernels";
import { contains } from "./box";
import { fatBoxes, pairedBoxes } from "./spatial-index";

/** Set in the tag of a piece whose box has changed. */
export const MOVED: i32 = 1 << 31;

/** Pairs that overlap are gathered without branches, and offered this many at a time. */
export const BATCH: i32 = 256;

/** The boxes of the bands, one band after another. Each ends with an empty box, which stops the sweep. */
@unmanaged
export class BandEntries {
  lefts: List<f32> = new List<f32>();
  rights: List<f32> = new List<f32>();
  bottoms: List<f32> = new List<f32>();
  tops: List<f32> = new List<f32>();
  /** The piece, and whether it has moved. */
  tags: List<i32> = new List<i32>();
  /** By band: where its next entry goes. */
  cursors: List<i32> = new List<i32>();
  /** The two sides of a batch of pairs. */
  firsts: usize = heap.alloc((BATCH + 4) * sizeof<i32>());
  seconds: usize = heap.alloc((BATCH + 4) * sizeof<i32>());
  keys: Keys = new Keys();

  /** Once `cursors` holds how many boxes each band has: makes room for them, and returns how many entries that is. */
  layOut(): i32 {
    const cursors = this.cursors;
    let count = 0;
    for (let band = 0; band < cursors.length; band++) {
      const size = cursors[band] + 1;
      cursors[band] = count;
      count += size;
    }
    // The last turn of a sweep reads four entries past the end.
    this.lefts.setLength(count + 4);
    this.rights.setLength(count);
    this.bottoms.setLength(count + 4);
    this.tops.setLength(count + 4);
    this.tags.setLength(count + 4);
    this.tags.length = count;
    return count;
  }

  @inline protected addEntry(band: i32, left: f32, right: f32, bottom: f32, top: f32, tag: i32): i32 {
    const entry = this.cursors[band];
    this.cursors[band] = entry + 1;
    this.lefts[entry] = left;
    this.rights[entry] = right;
    this.bottoms[entry] = bottom;
    this.tops[entry] = top;
    this.tags[entry] = tag;
    return entry;
  }
}

/** @inline */
export function tagOf(slot: i32): i32 {
  return slot | select(MOVED, 0, !contains(pairedBoxes[slot], fatBoxes[slot]));
}
