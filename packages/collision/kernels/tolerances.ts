// Lengths are in metres, and are scaled by `world.meter` where they are used. Most tolerances are multiples of a piece's
// thickness, or of the margin that follows from it, so that a playing card and a ship both behave.

/** m. Pieces this near get a manifold, so that the solver meets a contact before it closes. Never above the thickness. */
export const CONTACT_MARGIN: f32 = 0.02;

/** The margin is at least this many times g dt², which a body at rest can fall in a step with no speed to warn of it. */
export const FALL_MARGIN: f32 = 1.5;

/** Of the margin. A fat box has this much room on each side, so that small moves find no new pairs. */
export const BOX_ROOM: f32 = 1.5;

/** Of the thickness. A box reaches at most this far ahead of its piece; beyond it, pairs cost more than sweeps. */
export const MAX_LEAD: f32 = 0.5;

/** Of the margin. A manifold is reused while the pieces have moved less than this; its arms err by as much. */
export const REUSE_RANGE: f32 = 0.1;

/** Of the margin. B's face must separate better than A's by this much to be chosen, or the choice would flicker. */
export const FACE_BIAS: f32 = 0.005;

/** Of the margin. Pieces this near are touching: f32 rounding must not part what was built flush. */
export const TOUCH_GAP: f32 = 0.001;

/** Of the margin. Touching ends at this gap, wider than it begins at, so that a resting body does not chatter. */
export const RELEASE_GAP: f32 = 0.25;

/** Of the margin. A piece that is passing through a one-way shape is clear of it once it is no deeper than this. */
export const LANDING_DEPTH: f32 = 0.25;

/** Of the thickness. A piece that is first met less deep than this in a one-way shape has landed on it: twice what a sweep lets by. */
export const CAUGHT_DEPTH: f32 = 0.5;

/** A one-way shape is solid to normals within this cosine of its solid side: 60°. */
export const ONE_WAY_COSINE: f32 = 0.5;

/** Contacts whose normals are within this cosine are on one side of a body, and share a hit: 45°. */
export const SAME_SIDE_COSINE: f32 = 0.7;

/** Of the thickness. Moving less than this in a step, a piece cannot pass through anything; a sweep stops it at this depth. */
export const SAFE_TRAVEL: f32 = 0.25;

/** Of the thickness. Deeper than this in static geometry, a piece is swept at any speed, so that it cannot be squeezed through. */
export const PRESSED_DEPTH: f32 = 0.15;

/** Of the thickness. However hard a piece is pushed, its centre is stopped this far short of static geometry. */
export const CENTER_CLEARANCE: f32 = 0.05;

/** Of the thickness. A contact is deep beyond this. A new one that is this much deeper than its speed explains was made in overlap. */
export const DEEP_OVERLAP: f32 = 0.05;

/** Of the thickness. A speculative contact that will slide further than this before it closes is recomputed where it will close. */
export const LOOK_AHEAD_SLIDE: f32 = 0.02;

/** m/s. Below this, a contact is stuck and takes its static friction. Well above the solvers' residual speeds. */
export const STICKING_SPEED: f32 = 0.005;

/** Of the thickness. A body whose centre of mass is this far beyond a contact hangs from it. Nearer, its swing is too slow to grow. */
export const LEAST_HANG: f32 = 0.02;

/** Of the thickness. How near to its depth a sweep must come. It backs out again, so this need not be small. */
export const SWEEP_TOLERANCE: f32 = 0.01;

/** Of the two pieces' radii. How near to touching a shape cast comes: a few times the rounding error of f32. */
export const CAST_TOLERANCE: f32 = 5e-7;

/** Of the margin. Static shapes this near are flush, and the seam between them is smoothed. */
export const SEAM_GAP: f32 = 0.05;

/** Of the thickness. A mover that has sunk deeper than this is not taken to be catching on a seam, but to be stuck. */
export const SEAM_DEPTH: f32 = 0.2;

/** Each is a Newton step towards the moment of touch; two settle whether a corner is hit or missed. */
export const LOOK_AHEAD_STEPS: i32 = 2;

/** A fat box with this many times its usual room is shrunk, as it is after a fast body stops. */
export const MAX_ROOM: f32 = 3;
