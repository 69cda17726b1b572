// States contacts and constraints as rows, and takes the rows' impulses back to them.
import {
  Constraint,
  ContactFlag,
  List,
  Measure,
  NONE,
  Role,
  awakeConstraintSet,
  awakeContactSet,
  constraints,
  contactGraph,
  contacts,
  linkedConstraintSet,
  linkedContactSet,
  motions,
  world,
} from "../../core/kernels";
import { speedWithinLimits } from "./drives";
import { frame } from "./frame";
import { Island } from "./island";
import { Row, RowKind, clearRows, couplingTerms, rows } from "./row";

/** A contact's point is left out if it is further away than this many margins plus as many steps of closing. */
const POINT_REACH: f64 = 2;

function addRow(kind: RowKind, source: i32, part: i32): Row {
  const row = rows.append();
  row.kind = <u8>kind;
  row.source = source;
  row.part = <u8>part;
  row.first = row.count = 0;
  row.error = row.targetSpeed = row.stiffness = row.damping = row.friction = 0;
  return row;
}

function addContactRow(kind: RowKind, slot: i32, part: i32, force: f32): Row {
  const row = addRow(kind, slot, part);
  row.bodyA = contactGraph.bodyA(slot);
  row.bodyB = contactGraph.bodyB(slot);
  row.impulse = force * world.dt;
  row.size = contacts[slot].size;
  return row;
}

/** Adds a row for each point that is within `reach`, or else that could close within the step, and for friction. */
export function addContactRows(slot: i32, reach: f32 = NaN): void {
  const contact = contacts[slot];
  const first = rows.length;
  addNormalRow(slot, 0, reach);
  if (contact.hasSecondPoint) addNormalRow(slot, 1, reach);
  const count = rows.length - first;
  if (count === 0) return;
  const isDriven = contact.is(ContactFlag.Driven);
  if (contact.friction > 0) {
    const row = addContactRow(RowKind.Friction, slot, 0, contact.frictionForce);
    row.setJacobian(contact.normalY, -contact.normalX, contact.tangentArmA, contact.tangentArmB);
    if (isDriven) row.targetSpeed = contact.surfaceSpeed;
    boundByNormals(row, contact.friction, first, count);
    if (isDriven && contact.slip > 0) row.damping = 1 / contact.slip;
  }
  if (isDriven && contact.rollingArm > 0) {
    const row = addContactRow(RowKind.Rolling, slot, 0, contact.rollingTorque);
    row.setJacobian(0, 0, 1, 1);
    boundByNormals(row, contact.rollingArm, first, count);
  }
}

function addNormalRow(slot: i32, point: i32, reach: f32): void {
  const row = addPointRow(slot, point);
  if (isNaN(reach) ? row.impulse === 0 && isOutOfReach(row, contacts[slot].margin) : row.error > reach) rows.pop();
}

/** Adds the normal row of a contact's first point or its second. */
export function addPointRow(slot: i32, point: i32): Row {
  const contact = contacts[slot];
  const isFirst = point === 0;
  const row = addContactRow(RowKind.Normal, slot, point, isFirst ? contact.force1 : contact.force2);
  row.setJacobian(
    contact.normalX,
    contact.normalY,
    isFirst ? contact.arm1A : contact.arm2A,
    isFirst ? contact.arm1B : contact.arm2B,
  );
  row.error = isFirst ? contact.separation1 : contact.separation2;
  row.stiffness = row.upper = Infinity;
  row.lower = 0;
  return row;
}

function isOutOfReach(row: Row, margin: f32): bool {
  if (row.error <= margin) return false;
  const closing = max(0, -row.startSpeed) + world.gravity * world.dt;
  return row.error > POINT_REACH * (margin + closing * world.dt);
}

function boundByNormals(row: Row, friction: f32, first: i32, count: i32): void {
  row.damping = Infinity;
  row.friction = friction;
  row.first = first;
  row.count = count;
  row.upper = frictionBound(row);
  row.lower = -row.upper;
}

/** The bound on a friction or rolling row that its normal rows' present impulses give. */
export function frictionBound(row: Row): f64 {
  return row.friction * (rows[row.first].impulse + (row.count > 1 ? rows[row.first + 1].impulse : 0));
}

export function addConstraintRows(slot: i32): void {
  const constraint = constraints[slot];
  if (constraint.role === Role.Hold && !constraint.isEquality) {
    if (isFinite(constraint.low)) addLimitRow(slot, 0);
    if (isFinite(constraint.high)) addLimitRow(slot, 1);
    return;
  }
  if (constraint.measure === Measure.Point) {
    holdRigidly(addMeasureRow(slot, 0), constraint.slack, constraint.force);
    holdRigidly(addMeasureRow(slot, 1), constraint.slackY, constraint.forceY);
    return;
  }
  const row = addMeasureRow(slot, 0);
  if (constraint.role === Role.Hold) return holdRigidly(row, constraint.low + constraint.slack, constraint.force);
  row.impulse = constraint.force * world.dt;
  row.upper = constraint.maxForce * world.dt;
  row.lower = -row.upper;
  row.error = constraint.role === Role.Spring ? row.error - constraint.low : 0;
  row.stiffness = constraint.stiffness;
  row.targetSpeed = speedWithinLimits(constraint);
  row.damping = constraint.role === Role.Drive ? Infinity : constraint.damping;
  if (constraint.inertia === 0) return;
  // Over one step, a rotor is a damper that pulls towards the speed that it would have by itself.
  const rotorDamping = constraint.inertia / world.dt;
  row.damping += rotorDamping;
  row.targetSpeed = (rotorDamping * (row.startSpeed + constraint.lead) + constraint.effort) / row.damping;
}

/** Adds a row with a constraint's Jacobian, all its terms included, and its value as the error: now, or at the step's end. */
export function addMeasureRow(slot: i32, part: i32, isAhead: bool = false): Row {
  const row = addRow(RowKind.Joint, slot, part);
  const constraint = constraints[slot];
  measure(constraint, isAhead);
  frame.differentiate(constraint, part, row);
  row.error = frame.value(constraint, part);
  row.first = couplingTerms.length;
  for (let term = constraint.nextTerm; term !== NONE; term = constraints[term].nextTerm) {
    measure(constraints[term], isAhead);
    frame.differentiate(constraints[term], 0, couplingTerms.append());
    row.error += frame.value(constraints[term]);
    row.count++;
  }
  return row;
}

function measure(constraint: Constraint, isAhead: bool): void {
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
function addLimitRow(slot: i32, side: i32): void {
  const constraint = constraints[slot];
  const row = addMeasureRow(slot, 0);
  const sign: f64 = side === 0 ? 1 : -1;
  for (let i = 0; i < row.termCount; i++) row.term(i).scale(sign);
  row.part = <u8>side;
  row.error = sign * (row.error - constraint.slack - (side === 0 ? constraint.low : constraint.high));
  row.impulse = max(0, sign * constraint.force) * world.dt;
  row.stiffness = row.upper = Infinity;
  row.lower = 0;
}

/** A joint row's impulse over the step as a force along its constraint's x, or its measure. */
export function forceAlongX(row: Row): f32 {
  const isPoint = constraints[row.source].measure === Measure.Point;
  return <f32>((row.part === 0 ? row.impulse : isPoint ? 0 : -row.impulse) / world.dt);
}

export function forceAlongY(row: Row): f32 {
  return row.part === 1 && constraints[row.source].measure === Measure.Point ? <f32>(row.impulse / world.dt) : 0;
}

/** Stores the rows' impulses with their contacts and constraints, for the next step and for whoever asks. */
export function storeRows(): void {
  for (let i = 0; i < rows.length;) i = rows[i].kind === RowKind.Joint ? storeConstraintRows(i) : storeContactRows(i);
}

function storeConstraintRows(first: i32): i32 {
  const source = rows[first].source;
  let force: f32 = 0;
  let forceY: f32 = 0;
  let end = first;
  for (; end < rows.length && rows[end].kind === RowKind.Joint && rows[end].source === source; end++) {
    force += forceAlongX(rows[end]);
    forceY += forceAlongY(rows[end]);
  }
  constraints[source].carry(force, forceY, force, forceY);
  return end;
}

function storeContactRows(first: i32): i32 {
  const source = rows[first].source;
  const contact = contacts[source];
  const perSecond = 1 / world.dt;
  contact.clearForces();
  let end = first;
  for (; end < rows.length && rows[end].kind !== RowKind.Joint && rows[end].source === source; end++) {
    const row = rows[end];
    const force = <f32>(row.impulse * perSecond);
    if (row.kind === RowKind.Friction) contact.frictionForce = force;
    else if (row.kind === RowKind.Rolling) contact.rollingTorque = force;
    else if (row.part === 0) contact.force1 = force;
    else contact.force2 = force;
    if (row.kind === RowKind.Normal) contact.impulse += <f32>row.impulse;
  }
  return end;
}

/** Fills `rows` with an island's. Those of its joints come first. */
export function listRowsOf(island: Island): void {
  clearRows();
  for (let i = 0; i < island.constraints.length; i++) addConstraintRows(island.constraints[i]);
  for (let i = 0; i < island.contacts.length; i++) addContactRows(island.contacts[i]);
}

const slots = new List<i32>();

/** For a user's solver or instrument: fills `rows` with all that is to be solved in this step. */
export function listAllRows(): void {
  clearRows();
  linkedConstraintSet.listCommonInto(awakeConstraintSet, slots);
  for (let i = 0; i < slots.length; i++) if (constraints[slots[i]].role !== Role.Term) addConstraintRows(slots[i]);
  linkedContactSet.listCommonInto(awakeContactSet, slots);
  for (let i = 0; i < slots.length; i++) addContactRows(slots[i]);
}

/** Takes a user's solver's answer for a body. */
export function takeSolution(body: i32, vx: f64, vy: f64, spin: f64, shiftX: f64, shiftY: f64, shiftAngle: f64): void {
  const motion = motions[body];
  if (vx !== motion.endX || vy !== motion.endY || spin !== motion.endSpin) motion.setImplicit(vx, vy, spin, world.dt);
  motion.shiftX += shiftX;
  motion.shiftY += shiftY;
  motion.shiftAngle += shiftAngle;
}
