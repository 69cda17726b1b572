// Works out, for one lane of a row bundle, the numbers that its drive and its hold are solved with. Each is staged as
// a row of four:
//
//   drives    aim, most impulse, impulse
//   springs   rate, compliance, rotor's share, rotor's speed
//   holds     low, high, impulse, whether it is a limit
//   masses    response, the drive's mass, the hold's most impulse
import { Constraint, NONE, Role, clamp, constraints } from "../../../core/kernels";
import { speedWithinLimits } from "../joints/drives";
import { startValueOf } from "../joints/limits";
import { addMeasureRow } from "../rows/constraint-rows";
import { Row, implicitness } from "../rows/row";
import { Staging } from "./staging";
import { Substep } from "./substep";

/** Stands for no bound, and stays finite when it is multiplied. */
const FAR: f64 = 1e18;

/** `slot` may be NONE. Only a spring or a coupling has to be stated as a row first. */
export function stageRules(slot: i32, lane: i32, substep: Substep, staging: Staging): void {
  staging.drives.setRow(lane, 0, 0, 0, 0);
  staging.springs.setRow(lane, 0, 0, 0, 0);
  staging.holds.setRow(lane, -FAR, FAR, 0, 1);
  staging.masses.setRow(lane, 0, 0, 0, 0);
  if (slot === NONE) return;
  const constraint = constraints[slot];
  const frame = staging.frame;
  const hold = holdOf(slot);
  if (constraint.role === Role.Drive)
    stageDrive(constraint, speedWithinLimits(constraint, frame), lane, substep, staging);
  const strength = hold === NONE ? 0 : min(constraints[hold].strength * substep.seconds, FAR);
  if (constraint.coupled || constraint.role === Role.Spring) {
    staging.rows.empty();
    const row = addMeasureRow(staging.rows, slot, 0);
    const response = row.response;
    const resistance =
      constraint.role === Role.Spring ? stageSpring(constraint, row, response, lane, substep, staging) : 0;
    const isBacked = hold !== NONE && constraint.maxForce === Infinity && response > 0;
    staging.masses.setRow(lane, response, isBacked ? resistance : 0, strength, 0);
    if (hold !== NONE) stageHold(constraints[hold], row.error, lane, substep, staging);
  } else if (hold !== NONE) {
    staging.masses.setRow(lane, 0, 0, strength, 0);
    frame.measure(constraint);
    stageHold(constraints[hold], frame.value(), lane, substep, staging);
  }
}

/** The hold in a constraint's lane: itself, the limit that follows it, or none. @inline */
export function holdOf(slot: i32): i32 {
  const constraint = constraints[slot];
  if (constraint.role === Role.Hold) return slot;
  return constraint.next !== NONE && constraints[constraint.next].sharesMeasure ? constraint.next : NONE;
}

/** @inline */
function stageHold(hold: Constraint, presentValue: f64, lane: i32, substep: Substep, staging: Staging): void {
  const value = startValueOf(hold, presentValue, staging.frame);
  const low = clamp(hold.low + hold.slack - value, -FAR, FAR);
  const high = clamp(hold.high + hold.slack - value, -FAR, FAR);
  staging.holds.setRow(lane, low, high, hold.force * substep.carrySeconds, f64(hold.low < hold.high));
}

function stageDrive(drive: Constraint, aim: f64, lane: i32, substep: Substep, staging: Staging): void {
  staging.drives.setRow(lane, aim, min(drive.maxForce * substep.seconds, FAR), drive.force * substep.carrySeconds, 0);
}

/** Returns the impulse with which it resists a unit of speed over a substep. */
function stageSpring(spring: Constraint, row: Row, response: f64, lane: i32, substep: Substep, staging: Staging): f64 {
  const h = substep.seconds;
  const resistance = spring.inertia + h * (implicitness(spring, response, h) * h * spring.stiffness + spring.damping);
  const compliance = 1 / resistance;
  const rotorSpeed = spring.inertia > 0 ? row.startSpeed + spring.lead : 0;
  stageDrive(
    spring,
    h * (spring.effort - spring.stiffness * (row.error - spring.low)) * compliance,
    lane,
    substep,
    staging,
  );
  staging.springs.setRow(lane, h * spring.stiffness * compliance, compliance, spring.inertia * compliance, rotorSpeed);
  return resistance;
}
