import { Constraint } from "../../../core/kernels";

/** 1/s², for each unit of displaced mass. A spring needs some stiffness to bear a force; this much is not felt in a step. */
export const LEAST_STIFFNESS: f64 = 0.01;

/** ∫|r|³ along a plank is this many times the fourth power of its radius of gyration: 12² / 32. */
export const PADDLE_SHAPE: f64 = 4.5;

/** Makes a spring give a force where it is now. */
export function preload(spring: Constraint, force: f64, stiffness: f64, damping: f64): void {
  spring.low = spring.high = force / stiffness;
  spring.stiffness = stiffness;
  spring.damping = damping;
}
