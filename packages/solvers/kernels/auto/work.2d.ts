// What the solvers were measured to take, in the auto solver's units.

export const DUAL_WORK_PER_LINK: f64 = 0.3;
export const DUAL_WORK_PER_BODY: f64 = 0.25;
export const PRIMAL_WORK_PER_ISLAND: f64 = 0.5;
export const PRIMAL_WORK_PER_LINK: f64 = 0.45;

/** Of a pin's work in an iteration: that of a constraint on an angle. */
export const ANGLE_SHARE: f64 = 1;
