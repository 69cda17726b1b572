// What both solvers must know of a drive beyond its own row: the limit that it runs towards, and the bound that it shares.
import { Constraint, Measure, NONE, Role, clamp, constraints, motions, world } from "../../../core/kernels";
import { Frame } from "../rows/frame";
import { startValueOf } from "./limits";

/** A motor's speed, slowed so that it ends the step at its limit. Left to fight, a strong motor would beat the limit. */
export function speedWithinLimits(drive: Constraint, frame: Frame): f64 {
  for (let slot = drive.next; slot !== NONE && drive.speed !== 0; slot = constraints[slot].next) {
    const limit = constraints[slot];
    if (!limit.sharesMeasure || limit.measure !== drive.measure) continue;
    frame.measure(drive);
    const value = startValueOf(limit, frame.value(), frame);
    return clamp(drive.speed, min(0, limit.low - value) / world.dt, max(0, limit.high - value) / world.dt);
  }
  return drive.speed;
}

/** The force that it would exert without a bound, if all else stayed as it was in the last step. */
export function comingForce(drive: Constraint, frame: Frame): f64 {
  frame.measure(drive);
  const linear = motions[drive.bodyA].inverseMass + motions[drive.bodyB].inverseMass;
  const yielding = (drive.measure === Measure.Angle ? frame.jacobian.ownResponse : linear) * world.dt;
  if (yielding === 0) return 0;
  const unloaded = frame.jacobian.ownStartSpeed - yielding * drive.force;
  if (drive.role === Role.Drive) return (drive.speed - unloaded) / yielding;
  const resistance = world.dt * drive.stiffness + drive.damping;
  return -(drive.stiffness * (frame.value() - drive.low) + resistance * unloaded) / (1 + resistance * yielding);
}
