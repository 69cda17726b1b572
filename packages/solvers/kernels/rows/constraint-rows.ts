// States joints' constraints as rows, and takes the rows' impulses back to them.
import { Constraint, Measure, NONE, Role, constraints, world } from "../../../core/kernels";
import { speedWithinLimits } from "../joints/drives";
import { startValueOf } from "../joints/limits";
import { Frame } from "./frame";
import { Row, RowKind, Rows } from "./row";

export function addConstraintRows(rows: Rows, slot: i32): void {
  const constraint = constraints[slot];
  if (constraint.role === Role.Hold && !constraint.isEquality) {
    if (isFinite(constraint.low)) addLimitRow(rows, slot, 0);
    if (isFinite(constraint.high)) addLimitRow(rows, slot, 1);
    return;
  }
  if (constraint.role === Role.Hold) {
    for (let part = 0; part < constraint.partCount; part++)
      holdRigidly(addMeasureRow(rows, slot, part), constraint.low + constraint.slacks[part], constraint.forces[part]);
    return;
  }
  const row = addMeasureRow(rows, slot, 0);
  row.impulse = constraint.force * world.dt;
  row.upper = constraint.maxForce * world.dt;
  row.lower = -row.upper;
  row.error = constraint.role === Role.Spring ? row.error - constraint.low : 0;
  row.stiffness = constraint.stiffness;
  row.targetSpeed = speedWithinLimits(constraint, rows.frame);
  row.damping = constraint.role === Role.Drive ? Infinity : constraint.damping;
  if (constraint.inertia === 0) return;
  // Over one step, a rotor is a damper that pulls towards the speed that it would have by itself.
  const rotorDamping = constraint.inertia / world.dt;
  row.damping += rotorDamping;
  row.targetSpeed = (rotorDamping * (row.startSpeed + constraint.lead) + constraint.effort) / row.damping;
}

/** Adds a row with a constraint's Jacobian, all its terms included, and its value as the error: now, or at the step's end. */
export function addMeasureRow(rows: Rows, slot: i32, part: i32, isAhead: bool = false): Row {
  const row = rows.add(RowKind.Joint, slot, part);
  const frame = rows.frame;
  const constraint = constraints[slot];
  measure(frame, constraint, isAhead);
  frame.differentiate(part, row);
  row.error = frame.value(part);
  row.first = rows.terms.length;
  for (let term = constraint.nextTerm; term !== NONE; term = constraints[term].nextTerm) {
    measure(frame, constraints[term], isAhead);
    frame.differentiate(0, rows.terms.append());
    row.error += frame.value();
    row.count++;
  }
  return row;
}

/** That value alone. */
export function valueOf(slot: i32, part: i32, isAhead: bool, frame: Frame): f64 {
  let value: f64 = 0;
  for (let term = slot; term !== NONE; term = constraints[term].nextTerm) {
    measure(frame, constraints[term], isAhead);
    value += frame.value(part);
  }
  return value;
}

function measure(frame: Frame, constraint: Constraint, isAhead: bool): void {
  if (isAhead) frame.measureAhead(constraint);
  else frame.measure(constraint);
}

function holdRigidly(row: Row, target: f64, force: f32): void {
  row.error -= target;
  row.impulse = force * world.dt;
  row.stiffness = row.upper = Infinity;
  row.lower = -Infinity;
}

/** An upper limit is turned round, so that every one-sided row pushes as a contact does. */
function addLimitRow(rows: Rows, slot: i32, side: i32): void {
  const constraint = constraints[slot];
  const row = addMeasureRow(rows, slot, 0);
  const sign: f64 = side === 0 ? 1 : -1;
  for (let i = 0; i < row.termCount; i++) row.term(i).scale(sign);
  row.part = <u8>side;
  const value = startValueOf(constraint, row.error, rows.frame);
  row.error = sign * (value - constraint.slack - (side === 0 ? constraint.low : constraint.high));
  row.impulse = max(0, sign * constraint.force) * world.dt;
  row.stiffness = row.upper = Infinity;
  row.lower = 0;
}

/** Which part of its constraint a row acts on. Both rows of a limit act on the first. */
export function partOf(row: Row): i32 {
  return constraints[row.source].measure === Measure.Point ? row.part : 0;
}

export function isUpperLimit(row: Row): bool {
  return row.part !== partOf(row);
}

/** A row's impulse over the step, as a force along that part. */
export function forceOf(row: Row): f32 {
  return <f32>((isUpperLimit(row) ? -row.impulse : row.impulse) / world.dt);
}

/** For the constraint whose rows start at `first`. Returns where they end. */
export function storeConstraintRows(rows: Rows, first: i32): i32 {
  const source = rows[first].source;
  let end = first;
  for (let part = 0; part < constraints[source].partCount; part++) {
    let force: f32 = 0;
    for (; rows.isJointAt(end) && rows[end].source === source && partOf(rows[end]) === part; end++)
      force += forceOf(rows[end]);
    constraints[source].carry(part, force, force);
  }
  return end;
}
