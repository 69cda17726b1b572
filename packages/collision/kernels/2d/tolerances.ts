// Those that only the plane's geometry has, in the units of ../tolerances.ts.

/** rad. A neighbour must rise above a contact's plane by this slope to hide it. Above f32 rounding. */
export const SEAM_SLOPE: f32 = 1e-5;

/** Of its length. A segment has no thickness, and is given this much for its tolerances to follow. */
export const SEGMENT_THICKNESS: f32 = 0.05;

/** GJK and EPA stop when a new vertex gains less than this share of the distance: the rounding error of f32. */
export const SUPPORT_GAIN: f64 = 1e-7;

/** SAT costs the product of the vertex counts. Above this count, GJK and EPA are cheaper. */
export const MAX_SAT_VERTICES: i32 = 8;
