import {
  AngleKind,
  List,
  Measure,
  awakeConstraintSet,
  bodies,
  constraints,
  dot,
  motions,
  rotated,
  sub,
  vec3,
  world,
} from "../../../core/kernels";
import { Frame } from "../rows/frame";

/** Steps. In between, an azimuth is followed to first order, which is near enough to tell one turn from the next. */
const MEASURING_PERIOD: i32 = 8;

/** A quaternion does not count whole turns, so each azimuth notes where the step's motions take it. `slots` is scratch. */
export function countTurns(slots: List<i32>, frame: Frame): void {
  awakeConstraintSet.listInto(slots);
  for (let i = 0; i < slots.length; i++) {
    const constraint = constraints[slots[i]];
    if (constraint.measure !== Measure.Angle || constraint.angleKind !== <u8>AngleKind.Azimuth) continue;
    const turn = sub(motions[constraint.bodyB].turn, motions[constraint.bodyA].turn);
    const isDue = world.stepCount % MEASURING_PERIOD === 0 || constraint.lastAngle === 0;
    const axis = rotated(bodies[constraint.bodyA].rotation, rotated(constraint.frameA, vec3(1, 0, 0)));
    if (isDue) frame.measure(constraint);
    const angle = (isDue ? frame.angle : constraint.lastAngle) + dot(axis, turn);
    if (isFinite(angle)) constraint.lastAngle = angle;
  }
}
