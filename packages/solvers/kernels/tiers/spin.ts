import { DIMENSIONS, constraints, motions, world } from "../../../core/kernels";
import { Group } from "../islands/island";
import { MAX_HALVINGS, MAX_PRIMAL_TURN } from "../tolerances";

/** How often a number must be halved to come to 1 or less. */
export function halvingsFor(excess: f64): i32 {
  return excess > 1 ? 32 - clz(<i32>ceil(min<f64>(excess, i16.MAX_VALUE)) - 1) : 0;
}

/**
 * The halvings that the primal solver cannot do without. In space, a body that turns far in one solve carries the correction of
 * its joints round with it, until that adds to the error.
 */
export function halvingsForSpin(island: Group): i32 {
  if (DIMENSIONS === 2) return 0;
  let spin: f64 = 0;
  for (let i = 0; i < island.constraints.length; i++) {
    const constraint = constraints[island.constraints[i]];
    spin = max(spin, max(motions[constraint.bodyA].startTurnRate, motions[constraint.bodyB].startTurnRate));
  }
  return min(halvingsFor((spin * world.dt) / MAX_PRIMAL_TURN), MAX_HALVINGS);
}
