// All that the auto solver is tuned by. Work is counted and never timed, in units of about a microsecond of a fast processor.

/** Of the thickness. A smaller error cannot be seen, in one link or in all of an island's together. */
export const VISIBLE_ERROR: f64 = 0.01;

/** m. On a body thicker than this, an error is a share of this length: a large block that sinks a hand's breadth is seen to. */
export const FULL_SIZE: f64 = 0.25;

/** m/s. Motion hides errors: with a body this fast in an island they count half, at twice the speed a third, and so on. */
export const BLUR_SPEED: f64 = 0.05;

/** s. It hides a chain's stretch only up to the distance that a body covers in this time. */
export const BLUR_TIME: f64 = 0.1;

/** It does not hide those under a load this many times as heavy as the link's own bodies. They count fully at twice that, and double from three times. */
export const HEAVY_RATIO: f64 = 50;

/** rad. A contact's normal may turn this far in a slice, and a joint's lever twice as far. */
export const MAX_TURN: f64 = 0.1;

/** The work that a unit of need may spend in a step. A resting island whose links all give 3% can pay for a second slice. */
export const WORK_PER_NEED: f64 = 25;

/** In space, one that rests or is mostly contacts earns this many times as much: a body has twice the contacts, and each takes twice the rows. */
export const PILE_PREMIUM: f64 = 4;

/** Work that a step has for free, so that a small island is rid of what is too slight to pay for. */
export const FREE_WORK: f64 = 120;

/** The work that a step may be expected to spend on refined islands. Each awake body adds the work of its own dual step. */
export const BUDGET: f64 = 1500;

/** A bad step may take this many times what was allowed for, an island's or the world's, and is then cut off. */
export const PEAK: f64 = 12;

/** The hysteresis: a refined island counts this many times the running mean of its need, and of the free work. */
export const HYSTERESIS: f64 = 3;

/** What a running mean keeps of itself each step: it forgets in half a second. */
export const MEMORY: f64 = 0.96;
