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
import { overlap } from "../broad/box";
import { fatBoxes } from "../broad/spatial-index";
import { margins } from "../margins";
import { isSensorPair, mayCollide } from "./filter";
import { reviewWatch } from "./hits";
import { mixMaterials } from "./materials";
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
  classify(allocateContact(slotA, slotB));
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
    if (contact.is(ContactFlag.Superseded)) continue;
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

/** Works out all that follows from what its pieces are. */
export function classify(slot: i32): void {
  const contact = contacts[slot];
  const a = contact.a;
  const b = contact.b;
  contact.size = pairSize(a, b);
  contact.margin = min(contact.size, margins.most);
  if (isSensorPair(a, b)) {
    contact.mark(ContactFlag.Sensor);
    if (carries(a, b) || carries(b, a)) contact.mark(ContactFlag.Fluid);
    return;
  }
  mixMaterials(slot);
  reviewWatch(slot);
}

function carries(fluid: Piece, solid: Piece): bool {
  const hasArea = solid.vertexCount > 2 || solid.rounding > 0;
  return fluid.is(PieceFlag.Fluid) && hasArea && solid.isDynamic && !solid.is(PieceFlag.Sensor);
}

/** Whether its pieces' boxes no longer overlap. @inline */
export function hasParted(contact: Contact): bool {
  return !overlap(fatBoxes[contact.pieceA], fatBoxes[contact.pieceB]) || contact.hasStrayed;
}

export function removeContact(slot: i32): void {
  endTouch(slot);
  releaseContact(slot);
}

/** Wakes the bodies of a contact that is about to change under them. */
export function disturbContact(slot: i32): void {
  awakeContactSet.add(slot);
  if (!linkedContactSet.has(slot) && !contacts[slot].isWet) return;
  requestWake(contactGraph.bodyA(slot));
  requestWake(contactGraph.bodyB(slot));
}

/** NONE stands for any shape. */
export function involves(contact: Contact, shape: i32): bool {
  return shape === NONE || contact.a.shape === shape || contact.b.shape === shape;
}

/** Removes the contacts of one shape of a body, or of all its shapes if `shape` is NONE. */
export function removeContactsOf(body: i32, shape: i32): void {
  for (let half = contactGraph.first(body); half !== NONE;) {
    const slot = edgeOf(half);
    half = contactGraph.next(half);
    if (!involves(contacts[slot], shape)) continue;
    disturbContact(slot);
    removeContact(slot);
  }
}

/** Likewise, after a change to a body's kind, mass, materials, filters or joints. */
export function reviewContactsOf(body: i32, shape: i32): void {
  for (let half = contactGraph.first(body); half !== NONE;) {
    const slot = edgeOf(half);
    half = contactGraph.next(half);
    if (involves(contacts[slot], shape)) reviewContact(slot);
  }
}

/** The flags that tell of a contact's past, and not of what its pieces are. */
const HISTORY: ContactFlag =
  ContactFlag.New |
  ContactFlag.StaleSlack |
  ContactFlag.Touching |
  ContactFlag.Passing |
  ContactFlag.Slack |
  ContactFlag.Watched |
  ContactFlag.Reshaped |
  ContactFlag.Superseded;

/** One that may stay keeps its forces. */
export function reviewContact(slot: i32): void {
  const contact = contacts[slot];
  disturbContact(slot);
  if (!mayCollide(contact.a, contact.b) || contact.is(ContactFlag.Sensor) !== isSensorPair(contact.a, contact.b))
    return removeContact(slot);
  contact.flags &= HISTORY;
  classify(slot);
}

/** After a teleport, which the manifolds and their forces do not survive. A body that is put inside a one-way shape passes. */
export function resetContactsOf(body: i32): void {
  bodies[body].mark(BodyFlag.Placed);
  for (let half = contactGraph.first(body); half !== NONE; half = contactGraph.next(half)) {
    disturbContact(edgeOf(half));
    unlinkContact(edgeOf(half));
    contacts[edgeOf(half)].mark(ContactFlag.Passing);
  }
}
