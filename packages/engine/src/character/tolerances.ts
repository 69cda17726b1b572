// Lengths that a character does not set itself are in skins, so that they follow its scale.

/** m. The default skin: too thin to see, and far above the rounding error of a cast. */
export const DEFAULT_SKIN = 0.01;

/** m. The default step height and snap distance: a little over a stair's riser. */
export const DEFAULT_STEP = 0.25;

/** m/s². The default push, for each kg of the character: 3 g, which slides a crate of five times its mass. */
export const PUSH_ACCELERATION = 30;

/** m/s. A character's weight on a body fades out as that sinks this fast, or it would drive it down faster than a fall. */
export const WEIGHTLESS_SPEED = 2;

/** A loose body smaller than a step is debris if the character has this many times its mass. */
export const DEBRIS_RATIO = 10;

/** Skins. Ground this far below the resting gap still carries the character. */
export const GROUND_REACH = 1;

/** Skins. Overlaps and motions below this are rounding error. */
export const NEGLIGIBLE = 0.01;

/** Skins. A cast looks this far past its end, and backs off by at most this. What needs more is met at a glancing angle. */
export const MAX_BACK_OFF = 8;

/** A motion whose cosine with a surface's normal is below this runs along the surface. Above f32 rounding. */
export const PARALLEL = 1e-5;

/** Added to the cosine of a slope, so that one built at exactly the limit can be walked on. */
export const SLOPE_SLACK = 1e-5;

/** A one-way shape is solid to normals within this cosine of its solid side: 60°, as it is for bodies. */
export const ONE_WAY_COSINE = 0.5;

/** A body rests on the character where their normal is within this cosine of straight down: 45°. */
export const CARRY_COSINE = Math.SQRT1_2;

/** m/s. Kinematic bodies up to this fast are seen coming. A faster one pushes the character a step late. */
export const MAX_PREDICTED_SPEED = 30;

/** The most surfaces that one part of a move slides along. Only a jagged outline needs more, and it slows the character. */
export const MAX_SLIDES = 6;
