// Sort and sweep along x, four candidates at a time. A plain sweep meets every box that is as far along in the whole world,
// so the boxes are first dealt into bands along x: the cost is then linear in a world of any shape.
import { Keys, packLanes, rankOfFloat, sortKey, splat } from "../../../core/kernels";
import { BATCH, MOVED } from "./band-entries";
import { Bands, dealIntoBands, leftOf } from "./bands";
import { offerPair } from "./pairs";
import { activePieces, fatBoxes } from "./spatial-index";

/** Adds the new pairs among the active pieces to `pairs`. */
export function findPairsBySorting(bands: Bands, pairs: Keys): void {
  sortActivePieces(bands.keys);
  dealIntoBands(activePieces, bands);
  sweepBands(bands, pairs);
}

/** Leaves the list in order, so that it is nearly sorted in the next step. */
function sortActivePieces(keys: Keys): void {
  const count = activePieces.length;
  keys.setLength(count);
  for (let i = 0; i < count; i++) keys[i] = sortKey(rankOfFloat(leftOf(fatBoxes[activePieces[i]])), activePieces[i]);
  keys.sortByRank();
  keys.listItemsInto(activePieces);
}

/** @inline */
function offerBatch(bands: Bands, count: i32, pairs: Keys): i32 {
  const firsts = bands.firsts;
  const seconds = bands.seconds;
  for (let i = 0; i < count; i++)
    offerPair(load<i32>(firsts + 4 * i) & ~MOVED, load<i32>(seconds + 4 * i) & ~MOVED, pairs);
  return 0;
}

function sweepBands(bands: Bands, pairs: Keys): void {
  const lefts = bands.lefts.data;
  const bottoms = bands.bottoms.data;
  const tops = bands.tops.data;
  const tags = bands.tags.data;
  let found = 0;
  for (let entry = 0; entry < bands.tags.length; entry++) {
    const right = splat(bands.rights[entry]);
    const bottom = v128.load32_splat(bottoms + 4 * entry);
    const top = v128.load32_splat(tops + 4 * entry);
    const tag = v128.load32_splat(tags + 4 * entry);
    for (let offset = 4 * (entry + 1), inRange = 15; inRange === 15; offset += sizeof<v128>()) {
      const begun = i32x4.bitmask(f32x4.le(v128.load(lefts + offset), right));
      // Only the lanes before the first box that starts too far right: later ones may be in the next band.
      inRange = begun & ~(begun + 1);
      const low = f32x4.le(v128.load(bottoms + offset), top);
      const high = f32x4.ge(v128.load(tops + offset), bottom);
      const others = v128.load(tags + offset);
      const hits =
        inRange &
        bands.overlapInDepth(entry, offset) &
        i32x4.bitmask(v128.and(v128.and(low, high), v128.or(tag, others)));
      v128.store(bands.firsts + 4 * found, tag);
      v128.store(bands.seconds + 4 * found, packLanes(others, hits));
      found += popcnt(hits);
      if (found > BATCH) found = offerBatch(bands, found, pairs);
    }
  }
  offerBatch(bands, found, pairs);
}
