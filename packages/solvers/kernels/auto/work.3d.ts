// What the solvers were measured to take, in the auto solver's units.

export const DUAL_WORK_PER_LINK: f64 = 0.35;
export const DUAL_WORK_PER_BODY: f64 = 0.25;
export const PRIMAL_WORK_PER_ISLAND: f64 = 0.5;
export const PRIMAL_WORK_PER_LINK: f64 = 0.6;

/** Of a pin's work in an iteration: that of a constraint on an angle. A joint has several, which fill the block that its pin has. */
export const ANGLE_SHARE: f64 = 0.1;
