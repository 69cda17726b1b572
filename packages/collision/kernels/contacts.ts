// The making and unmaking of contacts.
import {
  BodyFlag,
  Contact,
  ContactFlag,
  NONE,
  Piece,
  PieceFlag,
  awakeContactSet,
  bodies,
  contactGraph,
  contacts,
  linkOf,
  linkedContactSet,
  misplacedContactSet,
  pieces,
  requestWake,
} from "../../core/kernels";
import { isInOrder } from "./collide";
import { isSensorPair, mayCollide } from "./filter";
import { margins } from "./placement";
import { endTouch } from "./touch";

/** Makes the contact of two pieces that may meet. They have one already if they were offered again after a change of filter, or after their boxes parted in sleep. */
export function addContact(first: i32, second: i32): void {
  const inOrder = isInOrder(pieces[first], pieces[second]);
  const slotA = inOrder ? first : second;
  const slotB = inOrder ? second : first;
  const a = pieces[slotA];
  const b = pieces[slotB];
  if (findContact(slotA, slotB) !== NONE) return;

  const slot = contacts.allocate();
  const contact = contacts[slot];
  contact.pieceA = slotA;
  contact.pieceB = slotB;
  contact.flags = ContactFlag.InUse | ContactFlag.New;
  mixMaterials(contact);
  contactGraph.connect(slot, a.body, b.body);
  linkedContactSet.makeRoomFor(slot);
  misplacedContactSet.makeRoomFor(slot);
  awakeContactSet.makeRoomFor(slot);
  awakeContactSet.add(slot);
}

/** The contact of two pieces, or NONE. */
export function findContact(slotA: i32, slotB: i32): i32 {
  const fromB = !pieces[slotB].is(PieceFlag.Static);
  const other = pieces[fromB ? slotA : slotB].body;
  for (
    let edge = contactGraph.first(pieces[fromB ? slotB : slotA].body);
    edge !== NONE;
    edge = contactGraph.next(edge)
  ) {
    if (contactGraph.across(edge) !== other) continue;
    const contact = contacts[linkOf(edge)];
    if (contact.pieceA === slotA ? contact.pieceB === slotB : contact.pieceA === slotB && contact.pieceB === slotA)
      return linkOf(edge);
  }
  return NONE;
}

/** The length that a pair's tolerances follow. Ground that cannot be pushed has no say in it. */
export function pairSize(a: Piece, b: Piece): f32 {
  if (a.isDynamic === b.isDynamic) return min(a.thickness, b.thickness);
  return a.isDynamic ? a.thickness : b.thickness;
}

function mixMaterials(contact: Contact): void {
  const a = contact.a;
  const b = contact.b;
  const shapeA = contact.shapeA;
  const shapeB = contact.shapeB;
  contact.size = pairSize(a, b);
  contact.margin = min(contact.size, margins.most);
  contact.friction = sqrt(shapeA.friction * shapeB.friction);
  if (isSensorPair(a, b)) return contact.mark(ContactFlag.Sensor);
  if (a.is(PieceFlag.Bouncy) || b.is(PieceFlag.Bouncy)) contact.mark(ContactFlag.Bouncy);
  if (shapeA.staticFriction > shapeA.friction || shapeB.staticFriction > shapeB.friction)
    contact.mark(ContactFlag.Sticky);
  if (contact.surfaceSpeed !== 0 || contact.rollingArm + contact.slip > 0) contact.mark(ContactFlag.Driven);
}

/** Takes a contact's manifold away from the solver. */
export function unlinkContact(slot: i32): void {
  const contact = contacts[slot];
  linkedContactSet.delete(slot);
  misplacedContactSet.delete(slot);
  contact.unmark(ContactFlag.Reusable | ContactFlag.Apart | ContactFlag.Slack);
  contact.slack1 = contact.slack2 = 0;
  contact.clearForces();
}

export function removeContact(slot: i32): void {
  endTouch(slot);
  contactGraph.disconnect(slot);
  awakeContactSet.delete(slot);
  linkedContactSet.delete(slot);
  misplacedContactSet.delete(slot);
  contacts.release(slot);
}

/** Wakes the bodies of a contact that is about to change under them. */
function disturb(slot: i32): void {
  awakeContactSet.add(slot);
  if (!linkedContactSet.has(slot)) return;
  requestWake(contactGraph.bodyA(slot));
  requestWake(contactGraph.bodyB(slot));
}

/** Removes the contacts of one shape of a body, or of all its shapes if `shape` is NONE. */
export function removeContactsOf(body: i32, shape: i32): void {
  for (let edge = contactGraph.first(body); edge !== NONE;) {
    const slot = linkOf(edge);
    edge = contactGraph.next(edge);
    if (shape !== NONE && contacts[slot].a.shape !== shape && contacts[slot].b.shape !== shape) continue;
    disturb(slot);
    removeContact(slot);
  }
}

/** After a change to a body's kind, mass, materials, filters or joints. Contacts that may stay keep their forces. */
export function reviewContactsOf(body: i32): void {
  for (let edge = contactGraph.first(body); edge !== NONE;) {
    const slot = linkOf(edge);
    const contact = contacts[slot];
    edge = contactGraph.next(edge);
    disturb(slot);
    if (mayCollide(contact.a, contact.b) && contact.is(ContactFlag.Sensor) === isSensorPair(contact.a, contact.b)) {
      contact.flags &=
        ContactFlag.InUse |
        ContactFlag.New |
        ContactFlag.Doubted |
        ContactFlag.Touching |
        ContactFlag.Passing |
        ContactFlag.Slack;
      mixMaterials(contact);
    } else {
      removeContact(slot);
    }
  }
}

/** After a teleport, which the manifolds and their forces do not survive. A body that is put inside a one-way shape passes. */
export function resetContactsOf(body: i32): void {
  bodies[body].mark(BodyFlag.Placed);
  for (let edge = contactGraph.first(body); edge !== NONE; edge = contactGraph.next(edge)) {
    disturb(linkOf(edge));
    unlinkContact(linkOf(edge));
    contacts[linkOf(edge)].mark(ContactFlag.Passing);
  }
}
