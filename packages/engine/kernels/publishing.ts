// The Contact component. Making a bitecs entity for each new contact would cost more than the step, so the entity of
// a contact that has ended is handed to one that has begun, and TypeScript calls bitecs only for the net change.
import { DEEP_OVERLAP, contactPointX, contactPointY } from "../../collision/kernels";
import { Contact, ContactFlag, List, bodies, contactColumns, contacts, world } from "../../core/kernels";

/** By contact slot: its entity, or 0. */
export const contactEntities = new List<i32>();
export const spareEntities = new List<i32>();

function isPublished(slot: i32): bool {
  return slot < contacts.length && contacts[slot].is(ContactFlag.Touching) && !contacts[slot].is(ContactFlag.Sensor);
}

/** Takes back the entities of contacts that have ended, and returns how many are needed for those that have begun. */
export function reclaimContactEntities(): i32 {
  let needed = 0;
  contactEntities.extendTo(contacts.length - 1);
  for (let slot = 0; slot < contactEntities.length; slot++) {
    const entity = contactEntities[slot];
    if (isPublished(slot)) {
      needed += i32(entity === 0);
    } else if (entity !== 0) {
      spareEntities.push(entity);
      contactEntities[slot] = 0;
    }
  }
  return needed;
}

/** There must be as many spare entities as are needed. */
export function publishContacts(): void {
  for (let slot = 0; slot < contacts.length; slot++) {
    if (!isPublished(slot)) continue;
    if (contactEntities[slot] === 0) contactEntities[slot] = spareEntities.pop();
    publish(contacts[slot], contactEntities[slot]);
  }
}

function publish(contact: Contact, entity: i32): void {
  const columns = contactColumns;
  const a = contact.a;
  const hasSecond = contact.hasSecondPoint && (contact.force2 > 0 || contact.separation2 < contact.margin);
  const hasFirst = !hasSecond || contact.force1 > 0 || contact.separation1 < contact.margin;
  const firstArm = hasFirst ? contact.arm1A : contact.arm2A;
  const secondArm = hasSecond ? contact.arm2A : contact.arm1A;
  const force = contact.force1 + contact.force2;
  const secondImpulse = hasFirst && hasSecond && force > 0 ? (contact.impulse * contact.force2) / force : 0;
  columns.bodyA[entity] = bodies[a.body].entity;
  columns.bodyB[entity] = bodies[contact.b.body].entity;
  columns.shapeA[entity] = contact.shapeA.entity;
  columns.shapeB[entity] = contact.shapeB.entity;
  columns.pointCount[entity] = hasFirst && hasSecond ? 2 : 1;
  columns.normalX[entity] = contact.normalX;
  columns.normalY[entity] = contact.normalY;
  columns.x1[entity] = contactPointX(contact, a, firstArm);
  columns.y1[entity] = contactPointY(contact, a, firstArm);
  columns.x2[entity] = contactPointX(contact, a, secondArm);
  columns.y2[entity] = contactPointY(contact, a, secondArm);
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
