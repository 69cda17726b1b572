// The second half of the narrow phase: what a contact's change does to the rest of the world. Changes are applied one
// at a time, in the order of their slots.
import {
  BodyFlag,
  Contact,
  ContactFlag,
  List,
  awakeBodySet,
  awakeContactSet,
  bodies,
  contacts,
  linkedContactSet,
  requestWake,
  unlinkContact,
  withdrawContact,
  world,
} from "../../../core/kernels";
import { removeContact } from "../contacts/contacts";
import { passesUsersFilter } from "../contacts/filter";
import { STICKING_SPEED } from "../tolerances";
import { Change, ContactChange } from "./change";
import { Collider } from "./collider";
import { hasSleeper, mayChangeTouch } from "./examination";

/** The narrow phase's scratch, and the lists that it leaves for the rest of the step. */
@unmanaged
export class NarrowPhase {
  collider: Collider = new Collider();
  /** For the caller to list contacts in. */
  slots: List<i32> = new List<i32>();
  changes: List<ContactChange> = new List<ContactChange>();
  /** Contacts that may begin or end touching. */
  touchCandidates: List<i32> = new List<i32>();
  bouncyContacts: List<i32> = new List<i32>();
  /** Contacts that got a manifold, or were found deep. Some may be listed twice, or have gone since. */
  newOrDeepContacts: List<i32> = new List<i32>();

  beginStep(): void {
    this.touchCandidates.clear();
    this.bouncyContacts.clear();
    this.newOrDeepContacts.discard();
  }
}

/** A contact that is touching is kept until its end event has been sent. */
export function dropDisjoint(slot: i32, narrow: NarrowPhase): void {
  const contact = contacts[slot];
  if (!contact.is(ContactFlag.Touching)) return removeContact(slot);
  unlinkContact(slot);
  contact.unmark(ContactFlag.Overlapping);
  contact.mark(ContactFlag.Disjoint);
  narrow.touchCandidates.push(slot);
}

/** Gives the solver a manifold that has begun, or takes away one that has ended. */
export function relinkContact(slot: i32, change: Change, narrow: NarrowPhase): void {
  if (change & Change.Ended) withdrawContact(slot);
  if (change & Change.Began) linkedContactSet.add(slot);
  if (change & (Change.Began | Change.Deep)) narrow.newOrDeepContacts.push(slot);
  if (change & Change.Pressed) {
    const contact = contacts[slot];
    bodies[(contact.a.isDynamic ? contact.a : contact.b).body].mark(BodyFlag.Pressed);
  }
}

/** Asks the user's filter, lists the contact for the systems that must look at it, and wakes what it has come to touch. */
export function followUp(slot: i32, change: Change, narrow: NarrowPhase): void {
  const contact = contacts[slot];
  if (world.filtersPairs) applyUsersFilter(slot);
  const isLinked = linkedContactSet.has(slot);
  if ((contact.flags & (ContactFlag.Bouncy | ContactFlag.Apart)) === ContactFlag.Bouncy)
    narrow.bouncyContacts.push(slot);
  if (contact.is(ContactFlag.Sticky) && isLinked) chooseFriction(contact);
  narrow.touchCandidates.pushIf(mayChangeTouch(contact, isLinked), slot);
  if (hasSleeper(contact)) wakeOrRest(slot, (change & Change.Began) !== 0);
}

function applyUsersFilter(slot: i32): void {
  const contact = contacts[slot];
  if (!linkedContactSet.has(slot) && !contact.is(ContactFlag.Overlapping)) return;
  if (passesUsersFilter(contact.a, contact.b)) return;
  unlinkContact(slot);
  contact.unmark(ContactFlag.Overlapping);
  contact.mark(ContactFlag.Passing);
}

function chooseFriction(contact: Contact): void {
  const speed = contact.slidingSpeed(bodies[contact.a.body], bodies[contact.b.body], contact.surfaceSpeed);
  contact.friction = speed < STICKING_SPEED * world.meter ? contact.staticFriction : contact.dynamicFriction;
}

/** For a contact with a sleeper: wakes it if something moving, or something new, has come to touch it. */
function wakeOrRest(slot: i32, isNew: bool): void {
  const bodyA = contacts[slot].a.body;
  const bodyB = contacts[slot].b.body;
  const hasMover = awakeBodySet.has(bodyA) || awakeBodySet.has(bodyB);
  if (linkedContactSet.has(slot) && (hasMover || isNew)) {
    requestWake(bodyA);
    requestWake(bodyB);
  } else if (!hasMover) {
    awakeContactSet.delete(slot);
  }
}
