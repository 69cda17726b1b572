// Sort and sweep along x, four candidates at a time. A plain sweep meets every box in the same column of the world,
// so the boxes are first dealt into horizontal bands a few boxes high: the cost is then linear in a world of any shape.
// Bands repeat as y grows, so that a body that has fallen far away does not stretch them.
import { Keys, List, packLanes, rankOfFloat, sortKey, splat } from "../../../core/kernels";
import { Box, contains, emptyBox, maxX, maxY, minX, minY } from "./box";
import { offerPair } from "./pairs";
import { activePieces, fatBoxes, pairedBoxes } from "./spatial-index";

/** In mean heights of a box. Higher bands repeat fewer boxes, and lower ones test fewer candidates. */
const BAND_HEIGHT: f32 = 6;
const BOXES_PER_BAND: i32 = 32;
const MOVED: i32 = 1 << 31;

/** Pairs that overlap are gathered without branches, and offered this many at a time. */
const BATCH: i32 = 256;

/** The boxes of the bands, one band after another. Each ends with an empty box, which stops the sweep. */
@unmanaged
export class Bands {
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

  setLength(count: i32): void {
    // The last turn of a sweep reads four entries past the end.
    this.lefts.setLength(count + 4);
    this.rights.setLength(count);
    this.bottoms.setLength(count + 4);
    this.tops.setLength(count + 4);
    this.tags.setLength(count + 4);
    this.tags.length = count;
  }

  @inline
  add(band: i32, box: Box, tag: i32): void {
    const entry = this.cursors[band];
    this.cursors[band] = entry + 1;
    this.lefts[entry] = minX(box);
    this.rights[entry] = maxX(box);
    this.bottoms[entry] = minY(box);
    this.tops[entry] = maxY(box);
    this.tags[entry] = tag;
  }
}

/** Adds the new pairs among the active pieces to `pairs`. */
export function findPairsBySorting(bands: Bands, pairs: Keys): void {
  dealIntoBands(bands, sortActivePieces(bands.keys));
  sweepBands(bands, pairs);
}

/** Leaves the list in order, so that it is nearly sorted in the next step. Returns the bands in a unit of height. */
function sortActivePieces(keys: Keys): f32 {
  const count = activePieces.length;
  let heights: f32 = 0;
  keys.setLength(count);
  for (let i = 0; i < count; i++) {
    const box = fatBoxes[activePieces[i]];
    keys[i] = sortKey(rankOfFloat(minX(box)), activePieces[i]);
    heights += maxY(box) - minY(box);
  }
  keys.sortByRank();
  keys.listItemsInto(activePieces);
  return <f32>count / (BAND_HEIGHT * heights);
}

function bandAt(y: f32, bandsPerUnit: f32): i32 {
  return <i32>floor(y * bandsPerUnit);
}

/** How many bands a box reaches into above its lowest. */
function bandsAbove(box: Box, bandsPerUnit: f32, mask: i32): i32 {
  return min<u32>(bandAt(maxY(box), bandsPerUnit) - bandAt(minY(box), bandsPerUnit), mask);
}

function dealIntoBands(bands: Bands, bandsPerUnit: f32): void {
  const mask = (1 << (32 - clz(activePieces.length / BOXES_PER_BAND))) - 1;
  const cursors = bands.cursors;
  cursors.reset(mask + 1);
  for (let i = 0; i < activePieces.length; i++) {
    const box = fatBoxes[activePieces[i]];
    const lowest = bandAt(minY(box), bandsPerUnit);
    for (let above = bandsAbove(box, bandsPerUnit, mask); above >= 0; above--) cursors[(lowest + above) & mask] += 1;
  }
  let total = 0;
  for (let band = 0; band <= mask; band++) {
    const size = cursors[band] + 1;
    cursors[band] = total;
    total += size;
  }
  bands.setLength(total);
  for (let i = 0; i < activePieces.length; i++) {
    const slot = activePieces[i];
    const box = fatBoxes[slot];
    const tag = slot | select(MOVED, 0, !contains(pairedBoxes[slot], box));
    const lowest = bandAt(minY(box), bandsPerUnit);
    for (let above = bandsAbove(box, bandsPerUnit, mask); above >= 0; above--)
      bands.add((lowest + above) & mask, box, tag);
  }
  for (let band = 0; band <= mask; band++) bands.add(band, emptyBox(), 0);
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
      const hits = inRange & i32x4.bitmask(v128.and(v128.and(low, high), v128.or(tag, others)));
      v128.store(bands.firsts + 4 * found, tag);
      v128.store(bands.seconds + 4 * found, packLanes(others, hits));
      found += popcnt(hits);
      if (found > BATCH) found = offerBatch(bands, found, pairs);
    }
  }
  offerBatch(bands, found, pairs);
}
