import { Contact, ContactFlag, contacts } from "../../../core/kernels";
import { Row, RowKind, Rows } from "./row";

/** Adds the rows of a contact's friction and rolling resistance, which its `count` normal rows from `first` on bound. */
export function addFrictionRows(rows: Rows, slot: i32, first: i32, count: i32): void {
  const contact = contacts[slot];
  const isDriven = contact.is(ContactFlag.Driven);
  if (contact.friction > 0) {
    const row = rows.addForContact(RowKind.Friction, slot, 0, contact.frictionForce);
    row.setJacobian(contact.normalY, -contact.normalX, contact.tangentArmA, contact.tangentArmB);
    if (isDriven) row.targetSpeed = contact.surfaceSpeed;
    rows.boundByNormals(row, contact.friction, first, count);
    if (isDriven && contact.slip > 0) row.damping = 1 / contact.slip;
  }
  if (isDriven && contact.rollingArm > 0) {
    const row = rows.addForContact(RowKind.Rolling, slot, 0, contact.rollingTorque);
    row.setJacobian(0, 0, 1, 1);
    rows.boundByNormals(row, contact.rollingArm, first, count);
  }
}

export function storeFrictionRow(row: Row, force: f32, contact: Contact): void {
  if (row.kind === RowKind.Friction) contact.frictionForce = force;
  else contact.rollingTorque = force;
}
