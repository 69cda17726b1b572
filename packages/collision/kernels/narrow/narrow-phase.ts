// The second half of the narrow phase: what a contact's change does to the rest of the world. Changes are applied one
// at a time, in the order of their slots.
import {
  BodyFlag,
  Contact,
  ContactFlag,
  DIMENSIONS,
  List,
  PieceFlag,
  awakeBodySet,
  awakeContactSet,
  bodies,
  contactGraph,
  contacts,
  linkedContactSet,
  requestWake,
  singleContactSet,
  unlinkContact,
  withdrawContact,
  world,
} from "../../../core/kernels";
import { removeContact } from "../contacts/contacts";
import { chooseFriction, mixMaterials } from "../contacts/materials";
import { ContactOffer, passesUsersCode } from "../contacts/modifier";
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
  if (DIMENSIONS === 3 && change & Change.Regrouped) {
    singleContactSet.include(slot, !singleContactSet.has(slot));
    contactGraph.revision++;
  }
  if (change & Change.Ended) withdrawContact(slot);
  if (change & Change.Began) linkedContactSet.add(slot);
  if (change & (Change.Began | Change.Deep)) narrow.newOrDeepContacts.push(slot);
  if (change & Change.Pressed) {
    const contact = contacts[slot];
    bodies[(contact.a.isDynamic ? contact.a : contact.b).body].mark(BodyFlag.Pressed);
  }
}

/** Asks the user's code, lists the contact for the systems that must look at it, and wakes what it has come to touch. */
export function followUp(slot: i32, change: Change, narrow: NarrowPhase): void {
  const contact = contacts[slot];
  if (contact.is(ContactFlag.Modified) && !world.modifiesContacts) mixMaterials(slot);
  if (world.consultsUser) consultUser(slot, narrow.collider.offer);
  if (contact.isWet) immerse(contact);
  const isLinked = linkedContactSet.has(slot);
  if ((contact.flags & (ContactFlag.Bouncy | ContactFlag.Apart)) === ContactFlag.Bouncy)
    narrow.bouncyContacts.push(slot);
  if (contact.is(ContactFlag.Sticky) && isLinked) chooseFriction(contact);
  narrow.touchCandidates.pushIf(mayChangeTouch(contact, isLinked), slot);
  if (hasSleeper(contact)) wakeOrRest(slot, (change & Change.Began) !== 0);
}

function consultUser(slot: i32, offer: ContactOffer): void {
  const contact = contacts[slot];
  if (!linkedContactSet.has(slot) && !contact.is(ContactFlag.Overlapping)) return;
  if (passesUsersCode(slot, contact.a, offer)) return;
  unlinkContact(slot);
  contact.unmark(ContactFlag.Overlapping);
  contact.mark(ContactFlag.Passing);
}

/** Wakes a body that a fluid has just reached, or that is in a moving one. */
function immerse(contact: Contact): void {
  const solid = contact.a.is(PieceFlag.Fluid) ? contact.b.body : contact.a.body;
  const vessel = contact.a.body + contact.b.body - solid;
  bodies[solid].mark(BodyFlag.Immersed);
  const isNew = !contact.is(ContactFlag.Touching) && !bodies[solid].wasPutToSleep;
  if (isNew || awakeBodySet.has(vessel)) requestWake(solid);
}

/** For a contact with a sleeper: wakes it if something moving, or something new, has come to touch it. */
function wakeOrRest(slot: i32, isNew: bool): void {
  const bodyA = contacts[slot].a.body;
  const bodyB = contacts[slot].b.body;
  const hasMover = awakeBodySet.has(bodyA) || awakeBodySet.has(bodyB);
  const wasThereBefore = bodies[bodyA].wasPutToSleep || bodies[bodyB].wasPutToSleep;
  if (linkedContactSet.has(slot) && (hasMover || (isNew && !wasThereBefore))) {
    requestWake(bodyA);
    requestWake(bodyB);
  } else if (!hasMover) {
    awakeContactSet.delete(slot);
  }
}
