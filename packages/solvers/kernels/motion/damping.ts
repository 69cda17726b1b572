import { world } from "../../../core/kernels";

/** The exact end velocity under a constant force and a damping rate, given what it would be without the damping. */
export function damped(start: f64, undamped: f64, rate: f64): f64 {
  if (rate === 0) return undamped;
  const lost = -NativeMath.expm1(-rate * world.dt);
  return start - start * lost + ((undamped - start) * lost) / (rate * world.dt);
}
