import { AngleKind, List, Measure, awakeConstraintSet, constraints } from "../../../core/kernels";
import { Frame } from "../rows/frame";

/** A quaternion does not count whole turns, so each azimuth notes where the step's motions take it. `slots` is scratch. */
export function countTurns(slots: List<i32>, frame: Frame): void {
  awakeConstraintSet.listInto(slots);
  for (let i = 0; i < slots.length; i++) {
    const constraint = constraints[slots[i]];
    if (constraint.measure !== Measure.Angle || constraint.angleKind !== <u8>AngleKind.Azimuth) continue;
    frame.measureAhead(constraint);
    const angle = frame.angle;
    if (isFinite(angle)) constraint.lastAngle = angle;
  }
}
