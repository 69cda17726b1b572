// Collides the pieces of a contact, and stores the manifold in it. Nothing here writes outside the contact's own record.
import {
  Contact,
  ContactFlag,
  DIMENSIONS,
  Piece,
  PieceFlag,
  contacts,
  greater,
  singleContactSet,
} from "../../../core/kernels";
import { margins } from "../margins";
import { DEEP_OVERLAP, LEAST_HANG, PRESSED_DEPTH } from "../tolerances";
import { Change } from "./change";
import { Collider } from "./collider";
import { isOneWayPair, judgeOneWay } from "./one-way";
import { eitherIsBehind, meetsSolidSides } from "./sides";

/** `a` and `b` are the contact's pieces, or copies of them at another time. */
export function computeManifold(contact: Contact, a: Piece, b: Piece, wasLinked: bool, collider: Collider): Change {
  collider.collideForStep(contact, a, b);
  contact.unmark(ContactFlag.Reusable | ContactFlag.Apart | ContactFlag.Overlapping | ContactFlag.Rocking);
  if (collider.leastGap > margins.linking(contact)) return storeApart(contact, wasLinked, collider);
  if (contact.is(ContactFlag.Sensor)) return storeSensed(contact, a, collider);

  collider.lookAhead(contact, a, b);
  collider.completeManifold();
  const isPlain = ((a.flags | b.flags) & (PieceFlag.Seamed | PieceFlag.OneSided | PieceFlag.OneWay)) === 0;
  const wasAmended = !isPlain && amendManifold(contact, a, b, collider);
  const change =
    collider.pointCount > 0 ? storePoints(contact, a, b, wasLinked, collider) : storeNone(contact, wasLinked);
  collider.cachePose(contact);
  const isDeepAtSeam = (change & Change.Deep) !== 0 && !isPlain;
  if (collider.ahead === 0 && !wasAmended && !isDeepAtSeam && !contact.is(ContactFlag.Rocking))
    contact.mark(ContactFlag.Reusable);
  return change;
}

/** Applies the rules of chains, seams and one-way shapes to the collider's manifold. Returns whether any had a say. */
export function amendManifold(contact: Contact, a: Piece, b: Piece, collider: Collider): bool {
  if (eitherIsBehind(a, b)) {
    collider.pointCount = 0;
    return true;
  }
  const wasSmoothed = collider.pointCount > 0 && collider.smoothSeam(contact, a, b);
  if (!isOneWayPair(a, b) || judgeOneWay(contact, collider.gap, meetsSolidSides(collider, a, b))) return wasSmoothed;
  collider.pointCount = 0;
  return true;
}

function storePoints(contact: Contact, a: Piece, b: Piece, wasLinked: bool, collider: Collider): Change {
  let change = wasLinked && !contact.is(ContactFlag.Reshaped) ? Change.None : beginningOf(contact, collider);
  contact.unmark(ContactFlag.Reshaped);
  if (wasLinked && collider.carryForcesOver(contact)) change |= Change.NewFaces;
  if (DIMENSIONS === 3 && singleContactSet.has(contacts.indexOf(contact)) !== (collider.pointCount === 1))
    change |= Change.Regrouped;
  collider.storeManifold(contact, a, b);
  if (collider.ahead > 0) collider.takeBackLookAhead(contact);
  if (isRocking(contact, a, b)) contact.mark(ContactFlag.Rocking);
  if (collider.separation >= -DEEP_OVERLAP * contact.size) return change;
  const isPressed = a.isDynamic !== b.isDynamic && collider.separation < -PRESSED_DEPTH * contact.size;
  return change | Change.Deep | (isPressed ? Change.Pressed : Change.None);
}

function beginningOf(contact: Contact, collider: Collider): Change {
  const unexplained = (-collider.separation - 2 * collider.travel) / contact.size;
  if (unexplained <= 0) return Change.Began;
  return Change.Began | Change.BeganInOverlap | (unexplained > DEEP_OVERLAP ? Change.BeganDeep : Change.None);
}

function isRocking(contact: Contact, a: Piece, b: Piece): bool {
  return greater(contact.hangOf(a, 1), contact.hangOf(b, -1)) > LEAST_HANG * contact.size;
}

function storeNone(contact: Contact, wasLinked: bool): Change {
  contact.clearManifold();
  return wasLinked ? Change.Ended : Change.None;
}

function storeApart(contact: Contact, wasLinked: bool, collider: Collider): Change {
  if (wasLinked) contact.clearManifold();
  collider.cacheAxis(contact);
  contact.unmark(ContactFlag.Passing | ContactFlag.Entered | ContactFlag.New);
  contact.mark(ContactFlag.Apart);
  return wasLinked ? Change.Ended : Change.None;
}

function storeSensed(contact: Contact, a: Piece, collider: Collider): Change {
  if (collider.gap >= 0) return Change.None;
  contact.mark(ContactFlag.Overlapping);
  collider.completeManifold();
  if (collider.pointCount > 0) collider.storeManifold(contact, a, contact.b);
  return Change.None;
}
