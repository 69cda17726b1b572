import { Constraint, clamp, motions } from "../../../core/kernels";
import { Frame } from "../rows/frame";

/**
 * The value that a limit's measure starts from on its bodies' present paths, which an impact has shifted. Run backwards,
 * a bounce goes through the limit that it leaves. That never was, so it is not shown. `value` is at the present pose.
 * @inline
 */
export function startValueOf(limit: Constraint, value: f64, frame: Frame): f64 {
  return motions[limit.bodyA].wasHit || motions[limit.bodyB].wasHit ? shiftedValueOf(limit, value, frame) : value;
}

function shiftedValueOf(limit: Constraint, value: f64, frame: Frame): f64 {
  if (limit.coupled || limit.isEquality) return value;
  frame.measure(limit);
  return clamp(value + frame.jacobian.shiftedBy, min(limit.low, value), max(limit.high, value));
}
