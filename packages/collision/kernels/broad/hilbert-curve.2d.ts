import { Keys, List, sortKey } from "../../../core/kernels";
import { Box, emptyBox, maxX, maxY, minX, minY, union } from "./box";

const CURVE_BITS: i32 = 14;

/** Fills `keys` with the pieces, each ranked by how far along the curve the centre of its box is. */
export function rankAlongCurve(pieces: List<i32>, boxes: List<Box>, keys: Keys): void {
  let all = emptyBox();
  for (let i = 0; i < pieces.length; i++) all = union(all, boxes[pieces[i]]);
  const cellsPerUnit = <f32>((1 << CURVE_BITS) - 1) / max(maxX(all) - minX(all), maxY(all) - minY(all));
  keys.setLength(pieces.length);
  for (let i = 0; i < pieces.length; i++) {
    const box = boxes[pieces[i]];
    const x = <u32>(((minX(box) + maxX(box)) / 2 - minX(all)) * cellsPerUnit);
    const y = <u32>(((minY(box) + maxY(box)) / 2 - minY(all)) * cellsPerUnit);
    keys[i] = sortKey(hilbertIndex(x, y), pieces[i]);
  }
}

/** The distance along a Hilbert curve of a cell of its grid. */
function hilbertIndex(x: u32, y: u32): u32 {
  let index: u32 = 0;
  for (let bit = CURVE_BITS - 1; bit >= 0; bit--) {
    const right = (x >> bit) & 1;
    const up = (y >> bit) & 1;
    index = (index << 2) | ((3 * right) ^ up);
    // The two lower quadrants are transposed, and the right one of them mirrored too.
    const change = (x ^ y ^ -right) & (up - 1);
    x ^= change;
    y ^= change;
  }
  return index;
}
