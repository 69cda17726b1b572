import { DEEP_OVERLAP } from "../../../collision/kernels";
import { Contact, ContactColumns, world } from "../../../core/kernels";

/** Only the points that bear a force or are within the margin, but at least one. */
export function publishPoints(contact: Contact, entity: i32, columns: ContactColumns): void {
  const a = contact.a;
  const hasSecond = contact.pointCount === 2 && (contact.force2 > 0 || contact.separation2 < contact.margin);
  const hasFirst = !hasSecond || contact.force1 > 0 || contact.separation1 < contact.margin;
  const firstArm = hasFirst ? contact.arm1A : contact.arm2A;
  const secondArm = hasSecond ? contact.arm2A : contact.arm1A;
  const force = contact.normalForce;
  const secondImpulse = hasFirst && hasSecond && force > 0 ? (contact.impulse * contact.force2) / force : 0;
  columns.pointCount[entity] = hasFirst && hasSecond ? 2 : 1;
  columns.normalX[entity] = contact.normalX;
  columns.normalY[entity] = contact.normalY;
  columns.x1[entity] = contact.pointX(a, firstArm);
  columns.y1[entity] = contact.pointY(a, firstArm);
  columns.x2[entity] = contact.pointX(a, secondArm);
  columns.y2[entity] = contact.pointY(a, secondArm);
  columns.separation1[entity] = separationOf(contact, !hasFirst);
  columns.separation2[entity] = hasSecond ? separationOf(contact, true) : columns.separation1[entity];
  columns.impulse1[entity] = contact.impulse - secondImpulse;
  columns.impulse2[entity] = secondImpulse;
  columns.frictionImpulse[entity] = contact.frictionForce * <f32>world.dt;
}

/** Deep overlap that the bodies were put in is the correction's, and bears on no impulse. */
function separationOf(contact: Contact, isSecond: bool): f32 {
  const slack = max(isSecond ? contact.slack2 : contact.slack1, -DEEP_OVERLAP * contact.size);
  return (isSecond ? contact.separation2 : contact.separation1) + slack;
}
