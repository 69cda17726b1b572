// Which contacts bounce, and the cheap way to bounce them. Whatever the impact handler has left, the solver stops dead;
// this pass then gives each such contact its speed back, alone and at the end of the step. So it is a little late, and
// pushes no further than its own two bodies, which in a crowd cannot be seen.
import { meetingShare } from "../../../collision/kernels";
import { Contact, List, contactGraph, contacts, motions, tally, world } from "../../../core/kernels";
import { BOUNCE_FALL_TIME, BOUNCE_LEVEL_TIME, LEAST_BOUNCE } from "../tolerances";
import { reportPassedImpulses } from "./strike";

/** The bouncy contacts that the impact handler has seen in this step. */
export const offeredContacts = new List<i32>();

/** The closing speed below which a contact does not bounce. */
export function thresholdOf(contact: Contact): f64 {
  if (world.bounceThreshold >= 0) return max(world.bounceThreshold, LEAST_BOUNCE * world.meter);
  return max(BOUNCE_FALL_TIME * abs(contact.fall) + BOUNCE_LEVEL_TIME * world.gravity, LEAST_BOUNCE * world.meter);
}

/** The part of the impacts that comes after the solver. */
export function finishImpacts(): void {
  for (let i = 0; i < offeredContacts.length; i++) {
    if (contacts[offeredContacts[i]].impulse > 0) restitute(offeredContacts[i]);
  }
  offeredContacts.clear();
  reportPassedImpulses();
}

function restitute(slot: i32): void {
  const contact = contacts[slot];
  const a = motions[contactGraph.bodyA(slot)];
  const b = motions[contactGraph.bodyB(slot)];
  const share = contact.isLoaded ? contact.force2 / (contact.force1 + contact.force2) : meetingShare(contact);
  const armA = contact.arm1A + share * (contact.arm2A - contact.arm1A);
  const armB = contact.arm1B + share * (contact.arm2B - contact.arm1B);
  const closing = contact.closingSpeed(a, b, armA, armB, false);
  if (closing < thresholdOf(contact)) return;

  const response = a.responseAt(armA) + b.responseAt(armB);
  const left = contact.closingSpeed(a, b, armA, armB, true);
  const restitution = contact.restitution;
  // Newton's law, but no more than Poisson's: a contact that took little of a hit has little to give back.
  const byNewton = (left + restitution * closing) / response;
  const impulse = min(byNewton, restitution * contact.impulse + ((1 + restitution) * max(0, left)) / response);
  if (!(impulse > 0)) return;
  a.kick(contact.normalX, contact.normalY, armA, -impulse);
  b.kick(contact.normalX, contact.normalY, armB, impulse);
  contact.impulse += <f32>impulse;
  tally.impacts++;
}
