// An axis-aligned box is one vector, (minX, minY, −maxX, −maxY), so that each test on boxes is one comparison.
import { Piece, add, cross, dot, highPairs, lowPairs, lower, mul, neg, splat, sub, upper } from "../../../core/kernels";
import { quadOf, quadsFor } from "../2d/hull";

export type Box = v128;

/** Of a coordinate. Covers the rounding of an f64 position to f32, and of the sums that follow it. */
export const BOX_ROUNDING: f32 = 2.4e-7;

/** Overlaps nothing, and adds nothing to a union. */
export function emptyBox(): Box {
  return splat(f32.POSITIVE_INFINITY);
}

export function boxAt(x: f32, y: f32): Box {
  return f32x4(x, y, -x, -y);
}

/** The same, from the first two lanes of a vector. */
export function boxAtLanes(point: v128): Box {
  return v128.shuffle<f64>(point, neg(point), 0, 2);
}

export function minX(box: Box): f32 {
  return f32x4.extract_lane(box, 0);
}

export function minY(box: Box): f32 {
  return f32x4.extract_lane(box, 1);
}

export function maxX(box: Box): f32 {
  return -f32x4.extract_lane(box, 2);
}

export function maxY(box: Box): f32 {
  return -f32x4.extract_lane(box, 3);
}

export function union(a: Box, b: Box): Box {
  return lower(a, b);
}

export function grown(box: Box, by: f32): Box {
  return sub(box, splat(by));
}

/** The box, and all that it passes over as it moves by (x, y). */
export function swept(box: Box, x: f32, y: f32): Box {
  return lower(box, add(box, boxAt(x, y)));
}

export function contains(outer: Box, inner: Box): bool {
  return i32x4.bitmask(f32x4.le(outer, inner)) === 15;
}

export function overlap(a: Box, b: Box): bool {
  return contains(a, neg(v128.shuffle<f32>(b, b, 2, 3, 0, 1)));
}

/** The box that just holds a piece. @inline */
export function boxAround(piece: Piece): Box {
  const cos = splat(piece.cos);
  const sin = splat(piece.sin);
  let box = emptyBox();
  for (let i = 0; i < quadsFor(piece.vertexCount); i++) {
    const quad = quadOf(piece, i);
    const x = cross(cos, sin, quad.y, quad.x);
    const y = dot(sin, cos, quad.x, quad.y);
    const least = lower(lowPairs(x, y), highPairs(x, y));
    const most = neg(upper(lowPairs(x, y), highPairs(x, y)));
    box = union(box, union(v128.shuffle<f64>(least, most, 0, 2), v128.shuffle<f64>(least, most, 1, 3)));
  }
  const center = boxAtLanes(f32x4.demote_f64x2_zero(piece.center));
  return add(center, sub(grown(box, piece.rounding), mul(f32x4.abs(center), splat(BOX_ROUNDING))));
}
