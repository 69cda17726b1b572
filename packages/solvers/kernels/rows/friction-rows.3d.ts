// Friction's round cone, as rows that each have a bound of their own. The first lies along the way that the contact slides,
// or is about to, and takes the whole bound. Across that, the cone only turns the force towards the new direction of sliding,
// which is a damper of the bound over the speed: its exact linearisation.
import { STICKING_SPEED } from "../../../collision/kernels";
import { conveyanceOf, idleTwistOf } from "../../../collision/kernels/3d";
import {
  Contact,
  ContactFlag,
  Twist,
  Vec3,
  across,
  contacts,
  cross,
  directionOf,
  dot,
  lengthOf,
  motions,
  scaled,
  sub,
  vec3,
  world,
  xOf,
  yOf,
  zOf,
  zeros,
} from "../../../core/kernels";
import { Row, RowKind, Rows } from "./row";

/** Of its bound. Inside this, a square holds no more than the circle does, so a contact keeps its own axes. */
const WELL_STUCK: f32 = 0.5;

/** Adds the rows of a contact's friction and rolling resistance, which its `count` normal rows from `first` on bound. */
export function addFrictionRows(rows: Rows, slot: i32, first: i32, count: i32): void {
  const contact = contacts[slot];
  const rollingArm: f32 = contact.is(ContactFlag.Driven) ? contact.rollingArm : 0;
  const twistArm = contact.friction * contact.twistArm + rollingArm;
  if (contact.friction > 0) addSlidingRows(rows, slot, first, count);
  if (twistArm > 0)
    addTurningRow(rows, slot, contact.normal, twistArm, first, count).targetSpeed = idleTwistOf(contact);
  if (rollingArm === 0) return;
  const spin = motions[contact.b.body].start.angular.minus(motions[contact.a.body].start.angular);
  const torque = contact.toWorld(vec3(contact.rollingTorqueX, contact.rollingTorqueY, 0));
  const rolling = across(spin, contact.normal);
  const rolls = lengthOf(rolling) * contact.size > STICKING_SPEED * world.meter;
  const axis = directionOf(rolls ? rolling : torque, contact.tangent);
  addTurningRow(rows, slot, axis, rollingArm, first, count);
  addTurningRow(rows, slot, cross(contact.normal, axis), rollingArm, first, count);
}

function addSlidingRows(rows: Rows, slot: i32, first: i32, count: i32): void {
  const contact = contacts[slot];
  const a = motions[contact.a.body];
  const b = motions[contact.b.body];
  const force = contact.toWorld(vec3(contact.frictionForceX, contact.frictionForceY, 0));
  const bound = contact.friction * contact.normalForce;
  const conveyance = conveyanceOf(contact);
  const slip: f32 = contact.is(ContactFlag.Driven) ? contact.slip : 0;
  const sliding = sub(slidingAt(contact, a.start, b.start), conveyance);
  const speed = lengthOf(sliding);
  const slides = speed > STICKING_SPEED * world.meter;

  let lead = slides ? sliding : force;
  if (!slides && bound === 0) lead = sub(slidingAt(contact, a.end, b.end), conveyance);
  else if (!slides && lengthOf(force) < WELL_STUCK * bound) lead = zeros();
  const along = directionOf(across(directionOf(lead, zeros()), contact.normal), contact.tangent);

  const leverA = contact.toWorld(contact.leverA);
  const leverB = contact.toWorld(contact.leverB);
  for (let part = 0; part < 2; part++) {
    const direction = part === 0 ? along : cross(contact.normal, along);
    const row = rows.addForContact(RowKind.Friction, slot, part, dot(force, direction));
    row.setAlong(direction, leverA, leverB);
    row.targetSpeed = dot(conveyance, direction);
    rows.boundByNormals(row, contact.friction, first, count);
    if (slip > 0) row.damping = 1 / slip;
    // One that is not yet pushing as hard as it can may well be stopped within the step.
    if (part === 1 && slides && bound > 0 && lengthOf(force) > WELL_STUCK * bound)
      row.damping = min(row.damping, bound / speed);
  }
}

function slidingAt(contact: Contact, a: Twist, b: Twist): Vec3 {
  return contact.slidingOf(b.minus(a), a.angular.lanes, b.angular.lanes);
}

function addTurningRow(rows: Rows, slot: i32, axis: Vec3, arm: f32, first: i32, count: i32): Row {
  const contact = contacts[slot];
  const torque = vec3(contact.rollingTorqueX, contact.rollingTorqueY, contact.twistTorque);
  const row = rows.addForContact(RowKind.Rolling, slot, 0, dot(torque, contact.fromWorld(axis)));
  row.setJacobian(zeros(), axis, axis);
  rows.boundByNormals(row, arm, first, count);
  return row;
}

/** Adds to the contact's forces, which have been cleared. */
export function storeFrictionRow(row: Row, force: f32, contact: Contact): void {
  const isFriction = row.kind === RowKind.Friction;
  const load = scaled(contact.fromWorld(isFriction ? row.direction : row.armB), force);
  if (isFriction) {
    contact.frictionForceX += xOf(load);
    contact.frictionForceY += yOf(load);
  } else {
    contact.rollingTorqueX += xOf(load);
    contact.rollingTorqueY += yOf(load);
    contact.twistTorque += zOf(load);
  }
}
