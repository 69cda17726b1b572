// How dense a pile's matrix is.

/** Bodies that do not overlap have about six neighbours each on average. With this many overlaps each, the factor would be dense. */
export const MOST_OVERLAPS_PER_BODY: i32 = 6;

/** In the auto solver's units. */
const WORK_PER_BLOCK_PRODUCT: f64 = 0.015;

/** The factor of a wall has about 2 × loops^1.5 products of blocks, and that of a deep pile this many × loops² more. */
const DEEP_FILL: f64 = 0.01;

export function factorWorkOf(loops: f64): f64 {
  return WORK_PER_BLOCK_PRODUCT * loops * (2 * sqrt(loops) + DEEP_FILL * loops);
}
