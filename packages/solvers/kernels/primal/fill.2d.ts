// How dense a pile's matrix is, which follows from its graph being planar.

/** Bodies that do not overlap have at most three neighbours each on average. With this many overlaps each, the factor would be dense. */
export const MOST_OVERLAPS_PER_BODY: i32 = 3;

/** In the auto solver's units. */
const WORK_PER_BLOCK_PRODUCT: f64 = 0.012;

/** The factor of a pile has about 2 × loops^1.5 products of blocks. */
export function factorWorkOf(loops: f64): f64 {
  return WORK_PER_BLOCK_PRODUCT * 2 * loops * sqrt(loops);
}
