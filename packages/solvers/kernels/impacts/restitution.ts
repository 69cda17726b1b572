// Which contacts bounce, and the cheap way to bounce them. Whatever the impact handler has left, the solver stops dead;
// this pass then gives each such contact its speed back, alone and at the end of the step. So it is a little late, and
// pushes no further than its own two bodies, which in a crowd cannot be seen.
import { bearingSpotOf } from "../../../collision/kernels";
import { Contact, List, contactGraph, contacts, counters, motions, world } from "../../../core/kernels";
import { BOUNCE_FALL_TIME, BOUNCE_LEVEL_TIME, LEAST_BOUNCE, MAX_BOOSTED_SPEED } from "../tolerances";

/** The closing speed below which a contact does not bounce. @inline */
export function thresholdOf(contact: Contact): f64 {
  if (world.bounceThreshold >= 0) return max(world.bounceThreshold, LEAST_BOUNCE * world.meter);
  return max(
    BOUNCE_FALL_TIME * abs(contact.normalGravity) + BOUNCE_LEVEL_TIME * world.gravity,
    LEAST_BOUNCE * world.meter,
  );
}

/** A bumper adds speed only up to a point, or a ball between two would gain it without end. */
export function restitutionAt(contact: Contact, closing: f64): f64 {
  return min(contact.restitution, max(1, (MAX_BOOSTED_SPEED * world.meter) / closing));
}

/** After the solver: bounces those of some contacts that it has stopped. */
export function restituteContacts(slots: List<i32>): void {
  for (let i = 0; i < slots.length; i++) if (contacts[slots[i]].impulse > 0) restitute(slots[i]);
}

function restitute(slot: i32): void {
  const contact = contacts[slot];
  const a = motions[contactGraph.bodyA(slot)];
  const b = motions[contactGraph.bodyB(slot)];
  const spot = bearingSpotOf(contact);
  const closing = contact.startClosingSpeedIn(spot, a, b);
  if (closing < thresholdOf(contact)) return;

  const response = contact.responseIn(spot, a, b);
  const left = contact.endClosingSpeedIn(spot, a, b);
  const restitution = restitutionAt(contact, closing);
  // Newton's law, but no more than Poisson's: a contact that took little of a hit has little to give back.
  const byNewton = (left + restitution * closing) / response;
  const impulse = min(byNewton, restitution * contact.impulse + ((1 + restitution) * max(0, left)) / response);
  if (!(impulse > 0)) return;
  contact.kickIn(spot, a, b, impulse);
  contact.impulse += <f32>impulse;
  counters.impacts++;
}
