// Those that only the geometry of space has. "The tolerance" is the one that `collide` is given: 0.1 mm in most contacts.

/** In tolerances. Cores that are nearer are moved this far apart for GJK, whose normal is lost in rounding at a touch. */
export const CLEARANCE: f32 = 25;

/** Of the thinner piece. Up to this depth, the best axis is near the last one. Any deeper, and EPA looks all round. */
export const SHALLOW: f32 = 0.15;

/** Of the coordinates. What a few operations in f32 may lose. */
export const ROUNDING: f32 = 4e-7;

/** A cosine: 8°. A face this near to the normal may be the one that touches, and two such lie flat on each other. */
export const FACING: f32 = 0.99;

/** A cosine. A face that is steeper than this to the normal is too nearly edge on to clip against. */
export const EDGE_ON: f32 = 0.1;

/** rad. Capsules and cylinders that cross at less than this lie along each other, and touch at two points. */
export const PARALLEL: f32 = 0.02;

/** The square of a sine. Edges of two boxes that are nearer to parallel give no axis that a face does not. */
export const PARALLEL_EDGES: f32 = 1e-4;

/** In tolerances. A triangle reaches this far past a flat edge, so that nothing falls between it and the next. */
export const EDGE_OVERLAP: f32 = 10;

/** In tolerances. A face is clipped this far outside another's edge, so that rounding does not cut corners that are flush. */
export const CUT_ROOM: f32 = 0.1;

/** Of the margin. A point this much further away than the nearest has no say in where friction acts. */
export const FRICTION_FADE: f32 = 0.25;

/** Of the way to its rim. Under an even pressure, friction resists the twisting of a disc at this mean distance. */
export const TWIST_SHARE: f32 = 2.0 / 3.0;

/** rad. A neighbour must rise above a contact's plane by this slope to hide it. Above the error of GJK's normal. */
export const SEAM_SLOPE: f32 = 1e-4;

/** A bend of 20°. A triangle with no sharper edge is part of a smooth surface, and is not searched for seams. */
export const SHARP_BEND: f32 = 0.06;

/** A cosine: 2.5°. A face this near to the last normal is tried before any search. */
export const SAME_FACE: f32 = 0.999;

/** A bend of 10°. A triangle with no sharper edge meets all but balls with its face's normal, which errs by half of that at most. */
export const GENTLE_BEND: f32 = 0.0152;

/** Pieces that move keep a manifold for this many steps' travel, up to this share of the thickness. A rim then sinks by a thousandth of that. */
export const MOVING_REUSE_STEPS: f32 = 8;
export const MOVING_REUSE_RANGE: f32 = 0.03;

/** Of the margin. Nor do they keep it for longer than this, so that a corner which had no point cannot come to touch. */
export const MOVING_REUSE_MARGIN: f32 = 0.75;

/** rad/s. A wheel that turns more slowly than this, leaning as far as its joint yields, seems to twist too little to matter. */
export const WHEELING_RATE: f32 = 10;

/** As a load looks for its new point, one that is further from touching counts as so many times that further away. */
export const OPEN_POINT_PENALTY: f32 = 4;
