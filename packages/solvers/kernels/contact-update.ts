// Drives the narrow phase, and keeps up what the solvers store with a contact as its manifold changes: its slack.
import {
  Change,
  NarrowPhase,
  computeManifold,
  dropDisjoint,
  examineContacts,
  examineDeferred,
  followUp,
  relinkContact,
} from "../../collision/kernels";
import {
  BodyFlag,
  Contact,
  ContactFlag,
  List,
  MAX_POINTS,
  Piece,
  bodies,
  clamp,
  contacts,
  invalidateContactSlack,
  linkedContactSet,
  violatedContactSet,
  world,
} from "../../core/kernels";
import { LEAST_SLACK, SETTLED_ERROR, SLACK_FADE } from "./tolerances";

/**
 * Brings some contacts up to date. All are examined first, and what that finds is applied in their order. Within a step,
 * their pieces may have been posed outside their boxes, which are then not looked at.
 */
export function updateListedContacts(slots: List<i32>, isWithinStep: bool, narrow: NarrowPhase): void {
  const changes = narrow.changes;
  examineContacts(slots, isWithinStep, narrow.collider, changes);
  for (let i = 0; i < changes.length; i++) {
    const slot = changes[i].slot;
    const change = changes[i].change;
    applyChange(slot, change === Change.Deferred ? examineDeferred(slot, narrow.collider) : change, narrow);
  }
  changes.discard();
}

/** Gives a contact the manifold of copies of its pieces at another time. Its separations are then the true ones. */
export function recollide(slot: i32, a: Piece, b: Piece, narrow: NarrowPhase): void {
  const change = computeManifold(contacts[slot], a, b, linkedContactSet.has(slot), narrow.collider);
  relinkContact(slot, change, narrow);
  reviewSlack(slot, change);
}

function applyChange(slot: i32, change: Change, narrow: NarrowPhase): void {
  if (change === Change.Disjoint) return dropDisjoint(slot, narrow);
  if (change !== Change.FollowUp) {
    relinkContact(slot, change, narrow);
    reviewSlack(slot, change);
  }
  if (contacts[slot].is(ContactFlag.Slack) && linkedContactSet.has(slot)) takeOffSlack(slot);
  followUp(slot, change, narrow);
}

function reviewSlack(slot: i32, change: Change): void {
  const contact = contacts[slot];
  if (change & Change.BeganInOverlap && wasPutInOverlap(contact, change)) invalidateContactSlack(slot);
  if ((change & Change.NewFaces) === 0) return;
  // A body that has tipped onto other faces has about as much overlap to hide, but not at the same points.
  if (contact.leastSlack < -SETTLED_ERROR * contact.size) invalidateContactSlack(slot);
  contact.clearSlack();
}

/**
 * Overlap that bodies were put in is not the solver's to push out. A slight one is, under gravity: it may be the sag
 * that they were saved with. What they ran into by themselves is too, as their speed is the solver's to take.
 */
function wasPutInOverlap(contact: Contact, change: Change): bool {
  const flags = bodies[contact.a.body].flags | bodies[contact.b.body].flags;
  if (flags & BodyFlag.Corrected) return true;
  const wasSwitchedOff = world.filtersPairs || (world.modifiesContacts && contact.is(ContactFlag.Passing));
  const wasPlaced = (flags & BodyFlag.Placed) !== 0 || wasSwitchedOff;
  return wasPlaced && (world.gravity === 0 || (change & Change.BeganDeep) !== 0);
}

/** Lets slack fade unless the correction is removing it, and hides what is left from the solver. */
function takeOffSlack(slot: i32): void {
  const contact = contacts[slot];
  const fades = !violatedContactSet.has(slot);
  contact.unmark(ContactFlag.Slack);
  for (let point = 0; point < MAX_POINTS; point++) {
    const slack = slackLeft(contact.slacks[point], contact.separations[point], contact.size, fades);
    contact.slacks[point] = slack;
    contact.separations[point] -= slack;
    if (slack !== 0) contact.mark(ContactFlag.Slack);
  }
}

/** Pieces that have come out of a hidden overlap may not go back into it. The last of one is not worth fading. */
function slackLeft(slack: f32, separation: f32, size: f32, fades: bool): f32 {
  if (slack > LEAST_SLACK * size) return slack * SLACK_FADE;
  const kept = fades && slack < -SETTLED_ERROR * size ? slack * SLACK_FADE : min<f32>(slack, 0);
  return clamp<f32>(separation, kept, 0);
}
