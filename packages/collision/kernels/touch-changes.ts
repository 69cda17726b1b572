// After the solver: which of the contacts that the narrow phase was unsure of have begun or ended touching.
import {
  Contact,
  ContactFlag,
  StepEvent,
  contactGraph,
  contacts,
  events,
  linkedContactSet,
  motions,
  world,
} from "../../core/kernels";
import { overlap } from "./box";
import { removeContact } from "./contacts";
import { unsettledContacts } from "./narrow-phase";
import { fatBoxes } from "./spatial-index";
import { RELEASE_GAP, TOUCH_GAP } from "./tolerances";
import { beginTouch, endTouch, locate, meetingShare } from "./touch";

export function reportTouchChanges(): void {
  // A world that is built at rest begins all its touches at once.
  if (world.stepCount === 0) events.expect(unsettledContacts.length);
  // Begins go first, so that a shape that passes from one piece of another to the next is never seen to leave it.
  for (let i = 0; i < unsettledContacts.length; i++) {
    const slot = unsettledContacts[i];
    if (!contacts[slot].is(ContactFlag.Touching) && touches(slot, TOUCH_GAP)) describeHit(beginTouch(slot), slot);
  }
  for (let i = 0; i < unsettledContacts.length; i++) {
    const slot = unsettledContacts[i];
    const contact = contacts[slot];
    // The boxes of a lapsed contact may have met again since.
    if (contact.is(ContactFlag.Lapsed) && !overlap(fatBoxes[contact.pieceA], fatBoxes[contact.pieceB]))
      removeContact(slot);
    else if (contact.is(ContactFlag.Touching) && !touches(slot, RELEASE_GAP)) endTouch(slot);
    contact.unmark(ContactFlag.Bounced | ContactFlag.Lapsed);
  }
  unsettledContacts.clear();
}

function touches(slot: i32, gap: f32): bool {
  const contact = contacts[slot];
  if (contact.is(ContactFlag.Sensor)) return contact.is(ContactFlag.Overlapping);
  if (!linkedContactSet.has(slot)) return false;
  if (contact.impulse > 0) return true;
  if (contact.is(ContactFlag.Bounced)) return false;
  const separation = min(contact.separation1 + contact.slack1, contact.separation2 + contact.slack2);
  if (separation > gap * contact.margin) return false;
  // What has just bounced is still near, but on its way.
  return contact.is(ContactFlag.Touching) || !contact.is(ContactFlag.Bouncy) || closingSpeed(slot, false) >= 0;
}

function armA(contact: Contact): f64 {
  return contact.arm1A + meetingShare(contact) * (contact.arm2A - contact.arm1A);
}

function armB(contact: Contact): f64 {
  return contact.arm1B + meetingShare(contact) * (contact.arm2B - contact.arm1B);
}

function closingSpeed(slot: i32, atEnd: bool): f64 {
  const contact = contacts[slot];
  const a = motions[contactGraph.bodyA(slot)];
  const b = motions[contactGraph.bodyB(slot)];
  return contact.closingSpeed(a, b, armA(contact), armB(contact), atEnd);
}

function describeHit(event: StepEvent | null, slot: i32): void {
  if (event === null) return;
  const contact = contacts[slot];
  locate(event, contact, contact.a);
  event.speed = <f32>max(0, closingSpeed(slot, false));
  if (event.sensor) return;
  const a = motions[contactGraph.bodyA(slot)];
  const b = motions[contactGraph.bodyB(slot)];
  const response = a.responseAt(armA(contact)) + b.responseAt(armB(contact));
  // A hit late in the step is only partly absorbed by its end. What is left belongs to the hit all the same.
  event.impulse = contact.impulse + (response > 0 ? max(0, closingSpeed(slot, true)) / response : 0);
}
