// How fast a contact may close within a step, and whether its bounce would be seen.
import { Contact, greater, motions, world } from "../../../core/kernels";
import { closingAccelerationOf, isSlight } from "./paths";
import { isInCrowd } from "./supports";

/** Of its fastest point, at the start of the step. @inline */
export function startClosingOf(contact: Contact): f64 {
  return contact.fastestClosingSpeed(motions[contact.a.body], motions[contact.b.body]);
}

/** What the step's forces add to that at most. @inline */
export function closingGainOf(contact: Contact): f64 {
  return greater<f64>(0, closingAccelerationOf(contact) * world.dt);
}

/** A bound on the gain that does not ask which bodies are held up, and so dismisses most of a pile at once. */
export function mostClosingGainOf(contact: Contact): f64 {
  const pullA = contact.gainOf(motions[contact.a.body]);
  return greater<f64>(pullA, 0) + greater<f64>(-contact.gainOf(motions[contact.b.body]), 0);
}

/** Whether a bounce stands out: it is between bodies that are on their own, or it lifts one clear of a crowd. */
export function isSeen(contact: Contact, closing: f64): bool {
  if (isSlight(contact, closing)) return false;
  const crowded = i32(isInCrowd(contact.a.body)) + i32(isInCrowd(contact.b.body));
  if (crowded === 0) return true;
  const rebound = contact.restitution * closing;
  return (
    crowded === 1 && contact.a.isDynamic && contact.b.isDynamic && rebound * rebound > 2 * world.gravity * contact.size
  );
}
