// Hit events. A hit is an impulse between two bodies beyond the load that they bore already, so it is seen between
// bodies that touch, and a weight that only rests is none.
//
// - A blow may take two steps, so a force counts as a load only once it has lasted that long.
// - All the contacts on one side of a body with one other body are judged together, and the ground is one body. So a
//   landing on a seam is one hit, and load that passes from tile to tile is none.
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
  isAtA,
  motions,
  saved,
  shapes,
  world,
} from "../../../core/kernels";
import { SAME_SIDE_COSINE } from "../tolerances";
import { addTouchEvent, bearingSpotOf, startClosingSpeedIn } from "./touch";

@unmanaged
class LoadHistory {
  /** Its mean force in this step and in each of the three before, a lane each. */
  forces!: v128;
  /** The impulse that the last step counted, and left for this one to apply. */
  toCome: f32 = 0;
  hasBeenSolved: bool = false;
  /** It has been judged with another in this step. */
  isJudged: bool = false;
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
  histories[slot].forces = f32x4.splat(contact.normalForce);
  histories[slot].hasBeenSolved = contact.isLoaded;
}

/** After the solver, for the watched ones among some contacts. It overwrites the list. */
export function sendHitEvents(slots: List<i32>): void {
  let count = 0;
  for (let i = 0; i < slots.length; i++) {
    if (!contacts[slots[i]].is(ContactFlag.Watched)) continue;
    record(contacts[slots[i]], histories[slots[i]]);
    if (excessOf(histories[slots[i]].forces) > 0) slots[count++] = slots[i];
  }
  for (let i = 0; i < count; i++) if (!histories[slots[i]].isJudged) judgeSideOf(slots[i]);
}

function record(contact: Contact, history: LoadHistory): void {
  const spot = bearingSpotOf(contact);
  const closing = startClosingSpeedIn(contact, spot);
  const fall = abs(contact.normalGravity) * world.dt;
  const toCome = contact.impulse > 0 ? <f32>shareToCome(contact, spot, closing + fall) : 0;
  const force = f32x4.splat((contact.impulse + toCome - history.toCome) / <f32>world.dt);
  // Bodies that were built at rest on each other bore their weight before any solver knew of it.
  const wasAtRest = !history.hasBeenSolved && closing <= fall;
  history.forces = wasAtRest ? force : v128.shuffle<f32>(force, history.forces, 0, 4, 5, 6);
  history.toCome = toCome;
  history.hasBeenSolved = true;
  history.isJudged = false;
}

/**
 * A hit late in the step is only partly absorbed by its end. The speed that is left will cost as much as that which
 * was taken did, whatever else stops or backs the bodies, and no more than to stop the heavier.
 */
function shareToCome(contact: Contact, spot: Spot, freeClosing: f64): f64 {
  const a = motions[contact.a.body];
  const b = motions[contact.b.body];
  const left = max(0, contact.endClosingSpeedIn(spot, a, b));
  return freeClosing > left ? left * min(contact.impulse / (freeClosing - left), max(a.mass, b.mass)) : 0;
}

/** The impulse of the first step of a history, beyond the load of the next two. */
function excessOf(forces: v128): f64 {
  const load = max<f32>(0, min(f32x4.extract_lane(forces, 1), f32x4.extract_lane(forces, 2)));
  return (f32x4.extract_lane(forces, 0) - load) * world.dt;
}

function judgeSideOf(slot: i32): void {
  const contact = contacts[slot];
  const isOwnA = !contact.b.isDynamic;
  const other = isOwnA ? contact.b : contact.a;
  let strongest = contact;
  let forces = f32x4.splat(0);
  for (
    let half = contactGraph.first((isOwnA ? contact.a : contact.b).body);
    half !== NONE;
    half = contactGraph.next(half)
  ) {
    const each = contacts[edgeOf(half)];
    if (!each.is(ContactFlag.Watched) || histories[edgeOf(half)].isJudged) continue;
    const across = isAtA(half) ? each.b : each.a;
    const isSameOther = across.body === other.body || (across.flags & other.flags & PieceFlag.Static) !== 0;
    const alignment = isAtA(half) === isOwnA ? contact.alignmentWith(each) : -contact.alignmentWith(each);
    if (!isSameOther || alignment < SAME_SIDE_COSINE) continue;
    histories[edgeOf(half)].isJudged = true;
    forces = f32x4.add(forces, histories[edgeOf(half)].forces);
    if (each.impulse > strongest.impulse) strongest = each;
  }
  // The start of a blow may have been too little to report.
  const start = excessOf(v128.shuffle<f32>(forces, forces, 1, 2, 3, 3));
  const impulse = excessOf(forces) + (start > 0 && start <= thresholdOf(strongest) ? start : 0);
  const spot = bearingSpotOf(strongest);
  sendHit(strongest, spot, strongest.a, impulse, max(0, startClosingSpeedIn(strongest, spot)));
}

/** If it is hard enough for either shape. `a` is the contact's first piece, as it was posed. */
export function sendHit(contact: Contact, spot: Spot, a: Piece, impulse: f64, speed: f64): void {
  if (!(impulse > thresholdOf(contact))) return;
  const event = addTouchEvent(EventKind.Hit, contact.a, contact.b);
  event.placeOn(contact, spot, a);
  event.impulse = impulse;
  event.speed = <f32>speed;
}

function thresholdOf(contact: Contact): f32 {
  return min(ownThresholdOf(contact.a), ownThresholdOf(contact.b));
}

function ownThresholdOf(piece: Piece): f32 {
  return piece.is(PieceFlag.Watched) ? shapes[piece.shape].traits.hitThreshold : Infinity;
}
