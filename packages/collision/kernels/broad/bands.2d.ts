// Horizontal bands, a few boxes high. They repeat as y grows, so that a body that has fallen far away does not stretch them.
import { List } from "../../../core/kernels";
import { BandEntries, tagOf } from "./band-entries";
import { Box, emptyBox, maxX, maxY, minX, minY } from "./box";
import { fatBoxes } from "./spatial-index";

/** In mean heights of a box. Higher bands repeat fewer boxes, and lower ones test fewer candidates. */
const BAND_HEIGHT: f32 = 6;
const BOXES_PER_BAND: i32 = 32;

@unmanaged
export class Bands extends BandEntries {
  @inline add(band: i32, box: Box, tag: i32): void {
    this.addEntry(band, minX(box), maxX(box), minY(box), maxY(box), tag);
  }

  /** A mask of the four entries at an offset that overlap an entry in depth, which in the plane all do. */
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Its twin in space needs them.
  @inline overlapInDepth(entry: i32, offset: usize): i32 {
    return 15;
  }
}

export function leftOf(box: Box): f32 {
  return minX(box);
}

function bandAt(y: f32, bandsPerUnit: f32): i32 {
  return <i32>floor(y * bandsPerUnit);
}

/** How many bands a box reaches into above its lowest. */
function bandsAbove(box: Box, bandsPerUnit: f32, mask: i32): i32 {
  return min<u32>(bandAt(maxY(box), bandsPerUnit) - bandAt(minY(box), bandsPerUnit), mask);
}

/** Takes the pieces in the order of their left sides. */
export function dealIntoBands(slots: List<i32>, bands: Bands): void {
  const mask = (1 << (32 - clz(slots.length / BOXES_PER_BAND))) - 1;
  const cursors = bands.cursors;
  let heights: f32 = 0;
  for (let i = 0; i < slots.length; i++) heights += maxY(fatBoxes[slots[i]]) - minY(fatBoxes[slots[i]]);
  const bandsPerUnit = <f32>slots.length / (BAND_HEIGHT * heights);
  cursors.reset(mask + 1);
  for (let i = 0; i < slots.length; i++) {
    const box = fatBoxes[slots[i]];
    const lowest = bandAt(minY(box), bandsPerUnit);
    for (let above = bandsAbove(box, bandsPerUnit, mask); above >= 0; above--) cursors[(lowest + above) & mask] += 1;
  }
  bands.layOut();
  for (let i = 0; i < slots.length; i++) {
    const box = fatBoxes[slots[i]];
    const tag = tagOf(slots[i]);
    const lowest = bandAt(minY(box), bandsPerUnit);
    for (let above = bandsAbove(box, bandsPerUnit, mask); above >= 0; above--)
      bands.add((lowest + above) & mask, box, tag);
  }
  for (let band = 0; band <= mask; band++) bands.add(band, emptyBox(), 0);
}
