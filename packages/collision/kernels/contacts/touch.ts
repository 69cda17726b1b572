// Begin and end events. They are of pairs of shapes, so a body that slides along a chain begins once and ends once.
import {
  Contact,
  ContactFlag,
  EventKind,
  NONE,
  Piece,
  PieceFlag,
  Spot,
  StepEvent,
  addEvent,
  bodies,
  contactGraph,
  contacts,
  edgeOf,
  motions,
  shapes,
} from "../../../core/kernels";
import { RELEASE_GAP } from "../tolerances";
import { isSensorPair } from "./filter";

export function addTouchEvent(kind: EventKind, a: Piece, b: Piece): StepEvent {
  const event = addEvent(kind);
  namePair(event, a, b);
  event.placeAt(b);
  return event;
}

export function namePair(event: StepEvent, a: Piece, b: Piece): void {
  event.bodyA = bodies[a.body].entity;
  event.bodyB = bodies[b.body].entity;
  event.shapeA = shapes[a.shape].entity;
  event.shapeB = shapes[b.shape].entity;
  event.sensor = isSensorPair(a, b);
}

/** Whether any piece of the one's shape is touching any piece of the other's. */
export function shapesTouch(a: Piece, b: Piece): bool {
  const body = b.is(PieceFlag.Static) ? a.body : b.body;
  for (let half = contactGraph.first(body); half !== NONE; half = contactGraph.next(half)) {
    const contact = contacts[edgeOf(half)];
    if (!contact.is(ContactFlag.Touching)) continue;
    const shapeA = contact.a.shape;
    const shapeB = contact.b.shape;
    if ((shapeA === a.shape && shapeB === b.shape) || (shapeA === b.shape && shapeB === a.shape)) return true;
  }
  return false;
}

function otherPiecesTouch(contact: Contact): bool {
  return ((contact.a.flags | contact.b.flags) & PieceFlag.Partial) !== 0 && shapesTouch(contact.a, contact.b);
}

/** Returns the event for the caller to describe the hit in, unless the shapes were touching already. */
export function beginTouch(slot: i32): StepEvent | null {
  const contact = contacts[slot];
  const isNews = !contact.is(ContactFlag.Touching) && !otherPiecesTouch(contact);
  contact.setTouching(true);
  return isNews ? addTouchEvent(EventKind.Begin, contact.a, contact.b) : null;
}

export function endTouch(slot: i32): void {
  const contact = contacts[slot];
  if (!contact.is(ContactFlag.Touching)) return;
  contact.setTouching(false);
  if (otherPiecesTouch(contact)) return;
  addTouchEvent(EventKind.End, contact.a, contact.b).placeOn(contact, meetingSpotOf(contact), contact.a);
}

/** Where the pieces of a contact meet, or will first. */
export function meetingSpotOf(contact: Contact): Spot {
  return contact.nearestSpot(RELEASE_GAP * contact.margin);
}

/** Where its load acts, or with none where they meet. */
export function bearingSpotOf(contact: Contact): Spot {
  return contact.isLoaded ? contact.centerOfPressure : meetingSpotOf(contact);
}

export function startClosingSpeedIn(contact: Contact, spot: Spot): f64 {
  return contact.startClosingSpeedIn(spot, motions[contact.a.body], motions[contact.b.body]);
}
