import { Collider } from "../narrow/collider";
import { Trajectory, closingAccelerationAlong, closingSpeedAlong } from "./trajectory";

export const NEVER: f64 = Infinity;

/** Turning is followed in at most this many steps, where bounding it safely would take more. */
const TURNING_STEPS: f64 = 32;
const MAX_ADVANCES: i32 = 64;

/** Poses two trajectories at a time, and collides them there. @inline */
export function collideAt(a: Trajectory, b: Trajectory, time: f64, tolerance: f32, out: Collider): void {
  out.collideAtAnyGap(a.poseAt(time), b.poseAt(time), tolerance);
}

/**
 * Conservative advancement (Mirtich): the first time from `from` to `until` at which the gap is within `tolerance` of
 * `target`, or below it, and may be closing. Each step goes as far as the gap along the present normal surely lasts.
 * The pieces must be in order. They are left posed at that time, with their manifold in `out`.
 */
export function timeOfImpact(
  a: Trajectory,
  b: Trajectory,
  from: f64,
  until: f64,
  target: f32,
  tolerance: f32,
  out: Collider,
): f64 {
  const turning = a.turningSpeed + b.turningSpeed;
  let time = from;
  for (let i = 0; i < MAX_ADVANCES; i++) {
    collideAt(a, b, time, tolerance, out);
    const gap: f64 = out.gap - target;
    const closing = closingSpeedAlong(out, a, b, time);
    if (gap <= tolerance && closing + turning > 0) return time;
    const pull = closingAccelerationAlong(out, a, b);
    const safe = timeToClose(max(gap, 0), closing + turning, pull);
    time += max(safe, min(timeToClose(max(gap, 0), closing, pull), (until - from) / TURNING_STEPS));
    if (!(time <= until)) return NEVER;
  }
  return NEVER;
}

/** The first positive root of gap = speed t + pull t² / 2, in the forms that do not cancel. @inline */
function timeToClose(gap: f64, speed: f64, pull: f64): f64 {
  const discriminant = speed * speed + 2 * pull * gap;
  if (discriminant < 0) return NEVER;
  if (speed > 0) return (2 * gap) / (speed + sqrt(discriminant));
  return pull > 0 ? (sqrt(discriminant) - speed) / pull : NEVER;
}
