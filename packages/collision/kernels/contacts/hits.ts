// Hit events. A hit is the impulse between two shapes in a step, beyond the load that they bore already. So it is seen
// between bodies that touch, and a weight that only rests is none.
import {
  Contact,
  ContactFlag,
  EventKind,
  List,
  NONE,
  Piece,
  PieceFlag,
  Spot,
  contactGraph,
  contacts,
  edgeOf,
  motions,
  saved,
  shapes,
  world,
} from "../../../core/kernels";
import { addTouchEvent, bearingSpotOf, firstHalfFor, isBetweenShapesOf, mayHaveSiblings } from "./touch";

/** Impulses of a contact. */
@unmanaged
class LoadHistory {
  last: f32 = 0;
  beforeLast: f32 = 0;
  /** The part of `last` that the solver had yet to apply. */
  toCome: f32 = 0;
  /** How far `last` was above the load that it bore already. */
  excess: f32 = 0;
  wasHit: bool = false;

  /** A hit may take two steps, so it is not a load until it has lasted that long. */
  record(impulse: f32, toCome: f32): void {
    const borne = this.wasHit ? min(this.last, this.beforeLast) : this.last;
    this.beforeLast = this.last;
    this.last = max<f32>(0, impulse + toCome - this.toCome);
    this.toCome = toCome;
    this.excess = this.last - borne;
    this.wasHit = false;
  }
}

/** By contact slot, for those that are watched. */
const histories = saved(new List<LoadHistory>());

/** For a solid contact that is new, or whose shapes have changed. */
export function reviewWatch(slot: i32): void {
  const contact = contacts[slot];
  if (((contact.a.flags | contact.b.flags) & PieceFlag.Watched) === 0) return contact.unmark(ContactFlag.Watched);
  if (contact.is(ContactFlag.Watched)) return;
  contact.mark(ContactFlag.Watched);
  histories.extendTo(slot);
  histories.zero(slot);
  histories[slot].last = contact.impulse;
}

/** After the solver, for the watched ones among some contacts. */
export function sendHitEvents(slots: List<i32>): void {
  let count = 0;
  for (let i = 0; i < slots.length; i++) {
    const contact = contacts[slots[i]];
    if (!contact.is(ContactFlag.Watched)) continue;
    const toCome = contact.impulse > 0 ? shareToCome(contact) : 0;
    histories[slots[i]].record(contact.impulse, <f32>toCome);
    slots[count++] = slots[i];
  }
  for (let i = 0; i < count; i++) if (histories[slots[i]].excess > 0) sendHitOfShapes(slots[i]);
}

/** Other contacts may be stopping the same body. Then this one is owed no more for the speed that is left than it took for the rest. */
function shareToCome(contact: Contact): f64 {
  const spot = bearingSpotOf(contact);
  const left = max(0, contact.endClosingSpeedIn(spot, motions[contact.a.body], motions[contact.b.body]));
  const taken = startClosingSpeedIn(contact, spot) + abs(contact.normalGravity) * world.dt - left;
  return taken > 0 ? min(impulseToCome(contact, spot), (contact.impulse * left) / taken) : 0;
}

/** Pools the excess of all the contacts between two shapes, so that load which passes from piece to piece cancels. */
function sendHitOfShapes(slot: i32): void {
  const contact = contacts[slot];
  let strongest = slot;
  let impulse = takeExcess(slot);
  let half = mayHaveSiblings(contact) ? firstHalfFor(contact.a, contact.b) : NONE;
  for (; half !== NONE; half = contactGraph.next(half)) {
    const sibling = contacts[edgeOf(half)];
    if (!sibling.is(ContactFlag.Watched) || !isBetweenShapesOf(sibling, contact.a, contact.b)) continue;
    impulse += takeExcess(edgeOf(half));
    if (sibling.impulse > contacts[strongest].impulse) strongest = edgeOf(half);
  }
  const hit = contacts[strongest];
  const spot = bearingSpotOf(hit);
  histories[strongest].wasHit = sendHit(hit, spot, hit.a, impulse, max(0, startClosingSpeedIn(hit, spot)));
}

function takeExcess(slot: i32): f32 {
  const excess = histories[slot].excess;
  histories[slot].excess = 0;
  return excess;
}

/** If it is hard enough for either shape. `a` is the contact's first piece, as it was posed. Returns whether it was. */
export function sendHit(contact: Contact, spot: Spot, a: Piece, impulse: f64, speed: f64): bool {
  if (!(impulse > min(thresholdOf(contact.a), thresholdOf(contact.b)))) return false;
  const event = addTouchEvent(EventKind.Hit, contact.a, contact.b);
  event.placeOn(contact, spot, a);
  event.impulse = impulse;
  event.speed = <f32>speed;
  return true;
}

function thresholdOf(piece: Piece): f32 {
  return piece.is(PieceFlag.Watched) ? shapes[piece.shape].traits.hitThreshold : Infinity;
}

export function startClosingSpeedIn(contact: Contact, spot: Spot): f64 {
  return contact.startClosingSpeedIn(spot, motions[contact.a.body], motions[contact.b.body]);
}

/** A hit late in the step is only partly absorbed by its end. What is left belongs to the hit all the same. */
export function impulseToCome(contact: Contact, spot: Spot): f64 {
  const a = motions[contact.a.body];
  const b = motions[contact.b.body];
  const response = contact.responseIn(spot, a, b);
  return response > 0 ? max(0, contact.endClosingSpeedIn(spot, a, b)) / response : 0;
}
