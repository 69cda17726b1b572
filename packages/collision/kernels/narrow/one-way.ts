// Whether a one-way shape stops a piece depends on how the piece got there, and not on how deep it is. One that came
// in from any other side passes, whichever way it goes, until it is clear again. One that is met for the first time
// has landed if it is not much deeper than the sweeps let a falling piece sink.
import {
  Contact,
  ContactFlag,
  NONE,
  Piece,
  PieceFlag,
  contactGraph,
  contacts,
  edgeOf,
  pieces,
} from "../../../core/kernels";
import { findContact } from "../contacts/contacts";
import { passesUsersFilter } from "../contacts/filter";
import { CAUGHT_DEPTH, LANDING_DEPTH } from "../tolerances";

export function isOneWayPair(a: Piece, b: Piece): bool {
  return ((a.flags | b.flags) & PieceFlag.OneWay) !== 0;
}

/** Keeps up the contact's flags, and returns whether it is solid. It reads other contacts, and calls the user's filter. */
export function judgeOneWay(contact: Contact, gap: f32, isOnSolidSide: bool): bool {
  const wasPutInside = contact.is(ContactFlag.New) && gap < -CAUGHT_DEPTH * contact.size;
  const isInside = gap < -LANDING_DEPTH * contact.margin;
  contact.unmark(ContactFlag.New | ContactFlag.Entered);
  if (isRestOfBodyPassing(contact) || (isInside && (!isOnSolidSide || wasPutInside))) contact.mark(ContactFlag.Passing);
  else if (!isInside) contact.unmark(ContactFlag.Passing);
  if (isInside && contact.is(ContactFlag.Passing)) contact.mark(ContactFlag.Entered);
  return isOnSolidSide && !contact.is(ContactFlag.Passing);
}

/** Whether one of two pieces is one-way, and the other is on its way through it. */
export function isPassing(first: i32, second: i32): bool {
  if (!isOneWayPair(pieces[first], pieces[second])) return false;
  const slot = findContact(first, second);
  return slot !== NONE && contacts[slot].is(ContactFlag.Passing);
}

/** Whether another piece of the same body is inside the same one-way piece. A body passes whole, or it would hang by its chin. */
function isRestOfBodyPassing(contact: Contact): bool {
  const platform = contact.a.is(PieceFlag.OneWay) ? contact.pieceA : contact.pieceB;
  const mover = pieces[contact.pieceA + contact.pieceB - platform];
  if (!mover.is(PieceFlag.Compound) || contact.isLoaded) return false;
  for (let half = contactGraph.first(mover.body); half !== NONE; half = contactGraph.next(half)) {
    const other = contacts[edgeOf(half)];
    if (other === contact || (other.pieceA !== platform && other.pieceB !== platform)) continue;
    if (other.is(ContactFlag.Entered) && passesUsersFilter(other.a, other.b)) return true;
  }
  return false;
}
