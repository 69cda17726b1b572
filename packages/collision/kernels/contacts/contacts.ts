// The making and unmaking of contacts.
import {
  BodyFlag,
  Contact,
  ContactFlag,
  NONE,
  Piece,
  PieceFlag,
  allocateContact,
  awakeContactSet,
  bodies,
  contactGraph,
  contacts,
  edgeOf,
  linkedContactSet,
  pieces,
  releaseContact,
  requestWake,
  unlinkContact,
} from "../../../core/kernels";
import { margins } from "../margins";
import { isSensorPair, mayCollide } from "./filter";
import { endTouch } from "./touch";

/**
 * Makes the contact of two pieces that may meet. They have one already if they were offered again after a change of
 * filter, or after their boxes parted in sleep.
 */
export function addContact(first: i32, second: i32): void {
  const inOrder = isInOrder(pieces[first], pieces[second]);
  const slotA = inOrder ? first : second;
  const slotB = inOrder ? second : first;
  if (findContact(slotA, slotB) !== NONE) return;
  const slot = allocateContact(slotA, slotB);
  mixMaterials(contacts[slot]);
}

/** The contact of two pieces, or NONE. */
export function findContact(slotA: i32, slotB: i32): i32 {
  const fromB = !pieces[slotB].is(PieceFlag.Static);
  const other = pieces[fromB ? slotA : slotB].body;
  for (
    let half = contactGraph.first(pieces[fromB ? slotB : slotA].body);
    half !== NONE;
    half = contactGraph.next(half)
  ) {
    if (contactGraph.across(half) !== other) continue;
    const contact = contacts[edgeOf(half)];
    if (contact.pieceA === slotA ? contact.pieceB === slotB : contact.pieceA === slotB && contact.pieceB === slotA)
      return edgeOf(half);
  }
  return NONE;
}

/**
 * Whether a pair is in the order that colliding wants: a circle second, else what can be pushed, else the smaller. Faces
 * of A win ties, so a box on the ground gets the ground's normal, which its own slight tilt cannot turn into a brake.
 */
export function isInOrder(a: Piece, b: Piece): bool {
  if (a.isDynamic !== b.isDynamic && min(a.vertexCount, b.vertexCount) > 1) return b.isDynamic;
  return a.radius >= b.radius;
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
  contact.friction = contact.dynamicFriction;
  if (isSensorPair(a, b)) return contact.mark(ContactFlag.Sensor);
  if (a.is(PieceFlag.Bouncy) || b.is(PieceFlag.Bouncy)) contact.mark(ContactFlag.Bouncy);
  if (shapeA.staticFriction > shapeA.friction || shapeB.staticFriction > shapeB.friction)
    contact.mark(ContactFlag.Sticky);
  if (contact.surfaceSpeed !== 0 || contact.rollingArm + contact.slip > 0) contact.mark(ContactFlag.Driven);
}

export function removeContact(slot: i32): void {
  endTouch(slot);
  releaseContact(slot);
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
  for (let half = contactGraph.first(body); half !== NONE;) {
    const slot = edgeOf(half);
    half = contactGraph.next(half);
    if (shape !== NONE && contacts[slot].a.shape !== shape && contacts[slot].b.shape !== shape) continue;
    disturb(slot);
    removeContact(slot);
  }
}

/** After a change to a body's kind, mass, materials, filters or joints. Contacts that may stay keep their forces. */
export function reviewContactsOf(body: i32): void {
  for (let half = contactGraph.first(body); half !== NONE;) {
    const slot = edgeOf(half);
    const contact = contacts[slot];
    half = contactGraph.next(half);
    disturb(slot);
    if (mayCollide(contact.a, contact.b) && contact.is(ContactFlag.Sensor) === isSensorPair(contact.a, contact.b)) {
      contact.flags &=
        ContactFlag.New | ContactFlag.StaleSlack | ContactFlag.Touching | ContactFlag.Passing | ContactFlag.Slack;
      mixMaterials(contact);
    } else {
      removeContact(slot);
    }
  }
}

/** After a teleport, which the manifolds and their forces do not survive. A body that is put inside a one-way shape passes. */
export function resetContactsOf(body: i32): void {
  bodies[body].mark(BodyFlag.Placed);
  for (let half = contactGraph.first(body); half !== NONE; half = contactGraph.next(half)) {
    disturb(edgeOf(half));
    unlinkContact(edgeOf(half));
    contacts[edgeOf(half)].mark(ContactFlag.Passing);
  }
}
