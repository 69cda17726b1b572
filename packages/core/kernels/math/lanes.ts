// Arithmetic on four f32 lanes. AssemblyScript has no operators on v128; the optimiser inlines all of these.

export function splat(value: f32): v128 {
  return f32x4.splat(value);
}

export function zeros(): v128 {
  return f32x4(0, 0, 0, 0);
}

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

export function div(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}

/** `f32x4.neg` takes three instructions. */
export function neg(a: v128): v128 {
  return sub(zeros(), a);
}

/** a + b c, rounded twice: a fused multiply-add would differ between processors. */
export function addMul(a: v128, b: v128, c: v128): v128 {
  return add(a, mul(b, c));
}

/** a − b c. */
export function subMul(a: v128, b: v128, c: v128): v128 {
  return sub(a, mul(b, c));
}

// pmin and pmax are one instruction each; min and max, with their care for NaN, are about ten.
export function lower(a: v128, b: v128): v128 {
  return f32x4.pmin(a, b);
}

export function upper(a: v128, b: v128): v128 {
  return f32x4.pmax(a, b);
}

/** Clamps to ±limit. */
export function within(value: v128, limit: v128): v128 {
  return upper(lower(value, limit), neg(limit));
}

/** 1 / value, or 0 where the value is not positive. */
export function inverseOrZero(value: v128): v128 {
  return v128.and(div(splat(1), value), f32x4.gt(value, zeros()));
}

export function firstLane(lanes: v128): f32 {
  return f32x4.extract_lane(lanes, 0);
}

/** The largest lane, in every lane. */
export function largestLane(lanes: v128): v128 {
  const pairs = upper(lanes, v128.shuffle<f32>(lanes, lanes, 1, 0, 3, 2));
  return upper(pairs, v128.shuffle<f32>(pairs, pairs, 2, 3, 0, 1));
}

/** By a mask of four bits: the bytes of the lanes that it names, in order. */
const PACKINGS: usize = memory.data(16 * sizeof<v128>(), 16);
for (let mask = 0; mask < 16; mask++) {
  for (let place = 0, left = mask; left !== 0; place++, left &= left - 1) {
    store<u32>(PACKINGS + 16 * mask + 4 * place, 0x03020100 + 0x04040404 * ctz(left));
  }
}

/** Moves the lanes that a mask names to the front. */
export function packLanes(lanes: v128, mask: i32): v128 {
  return i8x16.swizzle(lanes, v128.load(PACKINGS + 16 * mask));
}

// A 4×4 transpose, a column at a time. The optimiser shares the shuffles between the columns.
export function lowPairs(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 0, 4, 1, 5);
}

export function highPairs(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 2, 6, 3, 7);
}

export function column0(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.shuffle<f64>(lowPairs(a, b), lowPairs(c, d), 0, 2);
}

export function column1(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.shuffle<f64>(lowPairs(a, b), lowPairs(c, d), 1, 3);
}

export function column2(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.shuffle<f64>(highPairs(a, b), highPairs(c, d), 0, 2);
}

export function column3(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.shuffle<f64>(highPairs(a, b), highPairs(c, d), 1, 3);
}

/** The lesser of two numbers, without the branches of `min`. */
export function lesser<T extends number>(a: T, b: T): T {
  return v128.extract_lane<T>(v128.pmin<T>(v128.splat<T>(a), v128.splat<T>(b)), 0);
}

export function greater<T extends number>(a: T, b: T): T {
  return v128.extract_lane<T>(v128.pmax<T>(v128.splat<T>(a), v128.splat<T>(b)), 0);
}

export function clamp<T extends number>(value: T, low: T, high: T): T {
  return greater<T>(lesser<T>(value, high), low);
}
