// When a shape gets a new outline, its contacts pass from the old pieces to the new, so that no touch ends or begins
// that did not really.
import {
  Contact,
  ContactFlag,
  NONE,
  Piece,
  PieceFlag,
  contactGraph,
  contacts,
  edgeOf,
  isAtA,
  pieces,
  shapes,
  unlinkContact,
} from "../../../core/kernels";
import { disturbContact, involves, removeContact, reviewContact } from "./contacts";

/** Takes the first of the shape's new pieces, and of its old ones, which must still exist. */
export function passOnContacts(shape: i32, first: i32, firstOld: i32): void {
  const isOneForOne = pieces[firstOld].next === NONE && first === shapes[shape].lastPiece;
  for (let half = contactGraph.first(shapes[shape].body); half !== NONE;) {
    const slot = edgeOf(half);
    const isA = isAtA(half);
    half = contactGraph.next(half);
    if (involves(contacts[slot], shape)) passOn(slot, isA, first, isOneForOne);
  }
}

function passOn(slot: i32, isA: bool, first: i32, isOneForOne: bool): void {
  const contact = contacts[slot];
  const old = isA ? contact.a : contact.b;
  const shape = shapes[old.shape];
  const isLive = !contact.is(ContactFlag.Superseded);
  const twin = isLive ? findTwin(old, first, shape.lastPiece) : NONE;
  const heir = twin === NONE ? first : twin;
  if (isA) contact.pieceA = heir;
  else contact.pieceB = heir;
  if (twin !== NONE) return;

  // A convex shape that grows in every step must not lose its forces each time.
  if (isLive && isOneForOne && !old.isMesh && !pieces[heir].isMesh && mayStayInOrder(contact)) {
    contact.mark(ContactFlag.Reshaped);
    return reviewContact(slot);
  }
  disturbContact(slot);
  if (!contact.is(ContactFlag.Touching)) return removeContact(slot);
  unlinkContact(slot);
  contact.unmark(ContactFlag.Overlapping);
  contact.mark(ContactFlag.Superseded | ContactFlag.Disjoint);
  shape.pieceFlags |= <u16>PieceFlag.Partial;
}

function findTwin(old: Piece, first: i32, last: i32): i32 {
  for (let slot = first; slot !== pieces[last].next; slot = pieces[slot].next) {
    if (pieces[slot].coincidesWith(old)) return slot;
  }
  return NONE;
}

/** All that colliding insists on is that a circle comes second. */
function mayStayInOrder(contact: Contact): bool {
  return contact.a.vertexCount > 1 || contact.b.vertexCount === 1;
}
