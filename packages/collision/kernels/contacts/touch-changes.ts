// After the solver: which of the contacts that the narrow phase was unsure of have begun or ended touching.
import {
  Contact,
  ContactFlag,
  List,
  StepEvent,
  contacts,
  events,
  linkedContactSet,
  motions,
  world,
} from "../../../core/kernels";
import { RELEASE_GAP, TOUCH_GAP } from "../tolerances";
import { hasParted, removeContact } from "./contacts";
import { beginTouch, endTouch, meetingSpotOf, startClosingSpeedIn } from "./touch";

/** Empties `candidates`. */
export function sendTouchEvents(candidates: List<i32>): void {
  // A world that is built at rest begins all its touches at once.
  if (world.stepCount === 0) events.expect(candidates.length);
  // Begins go first, so that a shape that passes from one piece of another to the next is never seen to leave it.
  for (let i = 0; i < candidates.length; i++) {
    const slot = candidates[i];
    if (!contacts[slot].is(ContactFlag.Touching) && touches(slot, TOUCH_GAP))
      describeHit(beginTouch(slot), contacts[slot]);
  }
  for (let i = 0; i < candidates.length; i++) {
    const slot = candidates[i];
    const contact = contacts[slot];
    if (isOver(contact)) removeContact(slot);
    else if (contact.is(ContactFlag.Touching) && !touches(slot, RELEASE_GAP)) endTouch(slot);
    contact.unmark(ContactFlag.Bounced | ContactFlag.Disjoint);
  }
  candidates.clear();
}

/** @inline */
function touches(slot: i32, gap: f32): bool {
  const contact = contacts[slot];
  if (contact.is(ContactFlag.Sensor)) return contact.is(ContactFlag.Overlapping);
  if (!linkedContactSet.has(slot)) return false;
  if (contact.impulse > 0) return true;
  if (contact.is(ContactFlag.Bounced)) return false;
  if (contact.trueSeparation > gap * contact.margin) return false;
  // What has just bounced is still near, but on its way.
  if (contact.is(ContactFlag.Touching) || !contact.is(ContactFlag.Bouncy)) return true;
  return startClosingSpeedIn(contact, meetingSpotOf(contact)) >= 0;
}

/** The boxes of a disjoint contact may have met again since. */
function isOver(contact: Contact): bool {
  if (!contact.is(ContactFlag.Disjoint)) return false;
  return contact.is(ContactFlag.Superseded) || hasParted(contact);
}

function describeHit(event: StepEvent | null, contact: Contact): void {
  if (event === null) return;
  const spot = meetingSpotOf(contact);
  event.placeOn(contact, spot, contact.a);
  event.speed = <f32>max(0, startClosingSpeedIn(contact, spot));
  if (event.sensor) return;
  const a = motions[contact.a.body];
  const b = motions[contact.b.body];
  const response = contact.responseIn(spot, a, b);
  // A hit late in the step is only partly absorbed by its end. What is left belongs to the hit all the same.
  event.impulse = contact.impulse + (response > 0 ? max(0, contact.endClosingSpeedIn(spot, a, b)) / response : 0);
}
