import {
  Keys,
  List,
  Vec3,
  add,
  firstLane,
  largestLane,
  lower,
  scaled,
  sortKey,
  splat,
  sub,
  upper,
  xOf,
  yOf,
  zOf,
} from "../../../core/kernels";
import { Box } from "./box";

const CURVE_BITS: i32 = 10;

/** Fills `keys` with the pieces, each ranked by how far along the curve the centre of its box is. */
export function rankAlongCurve(pieces: List<i32>, boxes: List<Box>, keys: Keys): void {
  let low = splat(Infinity);
  let high = splat(-Infinity);
  for (let i = 0; i < pieces.length; i++) {
    low = lower(low, twiceCenterOf(boxes[pieces[i]]));
    high = upper(high, twiceCenterOf(boxes[pieces[i]]));
  }
  const cellsPerUnit = <f32>((1 << CURVE_BITS) - 1) / firstLane(largestLane(sub(high, low)));
  keys.setLength(pieces.length);
  for (let i = 0; i < pieces.length; i++) {
    const cell = scaled(sub(twiceCenterOf(boxes[pieces[i]]), low), cellsPerUnit);
    keys[i] = sortKey(hilbertIndex(<u32>xOf(cell), <u32>zOf(cell), <u32>yOf(cell)), pieces[i]);
  }
}

export function twiceCenterOf(box: Box): Vec3 {
  return add(box.low, box.high);
}

/** The distance along a Hilbert curve of a cell of its grid, by Skilling's method. */
function hilbertIndex(x: u32, y: u32, z: u32): u32 {
  let gray: u32 = 0;
  for (let bit = CURVE_BITS - 1; bit >= 0; bit--) {
    // Each coordinate in turn mirrors the lower bits of x if it has this bit, and else swaps its own with them.
    const below: u32 = (1 << bit) - 1;
    const hasX = (x >> bit) & 1;
    const hasY = (y >> bit) & 1;
    const hasZ = (z >> bit) & 1;
    x ^= below & -hasX;
    const withY = (x ^ y) & below & (hasY - 1);
    x ^= withY | (below & -hasY);
    y ^= withY;
    const withZ = (x ^ z) & below & (hasZ - 1);
    x ^= withZ | (below & -hasZ);
    z ^= withZ;
    gray = (gray << 3) | (hasX << 2) | (hasY << 1) | hasZ;
  }
  for (let shift = 1; shift < 32; shift <<= 1) gray ^= gray >> shift;
  return gray;
}
