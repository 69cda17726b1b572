// After the solver: which of the contacts that the narrow phase was unsure of have begun or ended touching.
import {
  ContactFlag,
  List,
  StepEvent,
  contactGraph,
  contacts,
  events,
  linkedContactSet,
  motions,
  world,
} from "../../../core/kernels";
import { overlap } from "../broad/box";
import { fatBoxes } from "../broad/spatial-index";
import { RELEASE_GAP, TOUCH_GAP } from "../tolerances";
import { removeContact } from "./contacts";
import { beginTouch, endTouch, meetingSpotOf } from "./touch";

/** Empties `candidates`. */
export function sendTouchEvents(candidates: List<i32>): void {
  // A world that is built at rest begins all its touches at once.
  if (world.stepCount === 0) events.expect(candidates.length);
  // Begins go first, so that a shape that passes from one piece of another to the next is never seen to leave it.
  for (let i = 0; i < candidates.length; i++) {
    const slot = candidates[i];
    if (!contacts[slot].is(ContactFlag.Touching) && touches(slot, TOUCH_GAP)) describeHit(beginTouch(slot), slot);
  }
  for (let i = 0; i < candidates.length; i++) {
    const slot = candidates[i];
    const contact = contacts[slot];
    // The boxes of a disjoint contact may have met again since.
    if (contact.is(ContactFlag.Disjoint) && !overlap(fatBoxes[contact.pieceA], fatBoxes[contact.pieceB]))
      removeContact(slot);
    else if (contact.is(ContactFlag.Touching) && !touches(slot, RELEASE_GAP)) endTouch(slot);
    contact.unmark(ContactFlag.Bounced | ContactFlag.Disjoint);
  }
  candidates.clear();
}

function touches(slot: i32, gap: f32): bool {
  const contact = contacts[slot];
  if (contact.is(ContactFlag.Sensor)) return contact.is(ContactFlag.Overlapping);
  if (!linkedContactSet.has(slot)) return false;
  if (contact.impulse > 0) return true;
  if (contact.is(ContactFlag.Bounced)) return false;
  if (contact.trueSeparation > gap * contact.margin) return false;
  // What has just bounced is still near, but on its way.
  return contact.is(ContactFlag.Touching) || !contact.is(ContactFlag.Bouncy) || startClosingSpeedOf(slot) >= 0;
}

function startClosingSpeedOf(slot: i32): f64 {
  const contact = contacts[slot];
  const a = motions[contactGraph.bodyA(slot)];
  const b = motions[contactGraph.bodyB(slot)];
  return contact.startClosingSpeedIn(meetingSpotOf(contact), a, b);
}

function describeHit(event: StepEvent | null, slot: i32): void {
  if (event === null) return;
  const contact = contacts[slot];
  const spot = meetingSpotOf(contact);
  event.placeOn(contact, spot, contact.a);
  event.speed = <f32>max(0, startClosingSpeedOf(slot));
  if (event.sensor) return;
  const a = motions[contactGraph.bodyA(slot)];
  const b = motions[contactGraph.bodyB(slot)];
  const response = contact.responseIn(spot, a, b);
  // A hit late in the step is only partly absorbed by its end. What is left belongs to the hit all the same.
  event.impulse = contact.impulse + (response > 0 ? max(0, contact.endClosingSpeedIn(spot, a, b)) / response : 0);
}
