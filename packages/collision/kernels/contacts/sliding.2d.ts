import { Contact, bodies } from "../../../core/kernels";

/** How fast a contact's surfaces slide, with a conveyor's own motion. */
export function slidingSpeedOf(contact: Contact): f64 {
  return contact.slidingSpeed(bodies[contact.a.body], bodies[contact.b.body], contact.surfaceSpeed);
}
