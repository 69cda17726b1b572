// Bands along x, a few boxes high and deep. They repeat as y and z grow, so that a body that has fallen far away does not
// stretch them.
import {
  List,
  Vec3,
  add,
  div,
  itemOf,
  mul,
  rankOf,
  scaled,
  sortKey,
  splat,
  sub,
  upper,
  zeros,
} from "../../../core/kernels";
import { BandEntries, tagOf } from "./band-entries";
import { Box, emptyBox } from "./box";
import { fatBoxes } from "./spatial-index";

/** In mean sizes of a box. Wider bands repeat fewer boxes, and narrower ones test fewer candidates. */
const BAND_WIDTH: f32 = 4;

const BOXES_PER_BAND: i32 = 16;

/** A band is this many places on from the one below it: odd, and far from any short row of them. */
const LAYER_STRIDE: i32 = 37;

@unmanaged
export class Bands extends BandEntries {
  backs: List<f32> = new List<f32>();
  fronts: List<f32> = new List<f32>();
  /** For each band that a box reaches into: that band, and the piece. */
  visits: List<u64> = new List<u64>();

  @inline add(band: i32, box: Box, tag: i32): void {
    const entry = this.addEntry(band, box.minX, box.maxX, box.minY, box.maxY, tag);
    this.backs[entry] = box.minZ;
    this.fronts[entry] = box.maxZ;
  }

  /** A mask of the four entries at an offset that overlap an entry in depth. */
  @inline overlapInDepth(entry: i32, offset: usize): i32 {
    const isBehind = f32x4.le(v128.load(this.backs.data + offset), splat(this.fronts[entry]));
    return i32x4.bitmask(v128.and(isBehind, f32x4.ge(v128.load(this.fronts.data + offset), splat(this.backs[entry]))));
  }
}

export function leftOf(box: Box): f32 {
  return box.minX;
}

/** Takes the pieces in the order of their left sides. */
export function dealIntoBands(slots: List<i32>, bands: Bands): void {
  const mask = (1 << (32 - clz(slots.length / BOXES_PER_BAND))) - 1;
  const visits = bands.visits;
  const bandsPerUnit = div(splat(1 / BAND_WIDTH), meanSizeOf(slots));
  bands.cursors.reset(mask + 1);
  visits.clear();
  for (let i = 0; i < slots.length; i++) listVisits(slots[i], bandsPerUnit, mask, visits);
  for (let i = 0; i < visits.length; i++) bands.cursors[rankOf(visits[i])] += 1;
  const total = bands.layOut();
  bands.backs.setLength(total + 4);
  bands.fronts.setLength(total + 4);
  for (let i = 0; i < visits.length; i++) {
    const slot = itemOf(visits[i]);
    bands.add(rankOf(visits[i]), fatBoxes[slot], tagOf(slot));
  }
  for (let band = 0; band <= mask; band++) bands.add(band, emptyBox(), 0);
}

function meanSizeOf(slots: List<i32>): Vec3 {
  let sum = zeros();
  for (let i = 0; i < slots.length; i++)
    sum = add(sum, upper(sub(fatBoxes[slots[i]].high, fatBoxes[slots[i]].low), zeros()));
  return scaled(sum, 1 / <f32>slots.length);
}

/** A box that is large enough to come round to a band twice goes into each band once instead. @inline */
function listVisits(slot: i32, bandsPerUnit: Vec3, mask: i32, visits: List<u64>): void {
  const first = i32x4.trunc_sat_f32x4_s(f32x4.floor(mul(fatBoxes[slot].low, bandsPerUnit)));
  const beyond = i32x4.sub(i32x4.trunc_sat_f32x4_s(f32x4.floor(mul(fatBoxes[slot].high, bandsPerUnit))), first);
  const above = min<u32>(i32x4.extract_lane(beyond, 1), mask);
  const ahead = min<u32>(i32x4.extract_lane(beyond, 2), mask);
  const start = i32x4.extract_lane(first, 1) * LAYER_STRIDE + i32x4.extract_lane(first, 2);
  if (<u64>(above + 1) * (ahead + 1) > <u64>mask) {
    for (let band = 0; band <= mask; band++) visits.push(sortKey(band, slot));
    return;
  }
  for (let y: u32 = 0; y <= above; y++) {
    for (let z: u32 = 0; z <= ahead; z++) visits.push(sortKey((start + y * LAYER_STRIDE + z) & mask, slot));
  }
}
