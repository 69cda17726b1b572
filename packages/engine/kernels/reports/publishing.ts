// The Contact component. Making a bitecs entity for each new contact would cost more than the step, so the entity of
// a contact that has ended is handed to one that has begun, and TypeScript calls bitecs only for the net change.
import { Contact, ContactFlag, List, bodies, contactColumns, contacts, stepShared } from "../../../core/kernels";
import { publishPoints } from "./contact-points";

/** By contact slot: its entity, or 0. These two last from step to step, but are bitecs's, and no snapshot's. */
export const contactEntities: List<i32> = stepShared(new List<i32>());
export const spareEntities: List<i32> = stepShared(new List<i32>());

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
  contactColumns.bodyA[entity] = bodies[contact.a.body].entity;
  contactColumns.bodyB[entity] = bodies[contact.b.body].entity;
  contactColumns.shapeA[entity] = contact.shapeA.entity;
  contactColumns.shapeB[entity] = contact.shapeB.entity;
  publishPoints(contact, entity, contactColumns);
}
