// Counts and lists that TypeScript asks for.
import { bearingSpotOf, namePair } from "../../../collision/kernels";
import {
  BodyFlag,
  ContactFlag,
  List,
  NONE,
  StepEvent,
  awakeBodySet,
  bodies,
  constraintGraph,
  constraints,
  contactGraph,
  contacts,
  edgeOf,
  joints,
  shapes,
  threadPrivate,
  world,
} from "../../../core/kernels";
import { workspace } from "../workspace";
import { listActivityInto } from "./activity";

/** The answer to the last question that has a list of numbers for one. */
export const listing: List<i32> = threadPrivate(new List<i32>());

export const touchListing: List<StepEvent> = threadPrivate(new List<StepEvent>());

/** The ground is not counted. */
export function countBodies(): i32 {
  return bodies.count - 1;
}

export function countShapes(): i32 {
  return shapes.count;
}

export function countJoints(): i32 {
  return joints.count - world.harnesses;
}

export function countAwakeBodies(): i32 {
  return awakeBodySet.count;
}

export function countContacts(touchingOnly: bool): i32 {
  if (!touchingOnly) return contacts.count;
  let count = 0;
  for (let slot = 0; slot < contacts.length; slot++) count += i32(contacts[slot].is(ContactFlag.Touching));
  return count;
}

/** Lists the joint of each constraint on a body. */
export function listJointsOf(body: i32): void {
  listing.clear();
  for (let half = constraintGraph.first(body); half !== NONE; half = constraintGraph.next(half)) {
    const joint = constraints[edgeOf(half)].joint;
    if (!joints[joint].isHarness) listing.push(joint);
  }
}

/** Lists the contacts of a body that are touching, in `touchListing`. */
export function listTouchesOf(body: i32): void {
  touchListing.clear();
  for (let half = contactGraph.first(body); half !== NONE; half = contactGraph.next(half)) {
    const contact = contacts[edgeOf(half)];
    if (!contact.is(ContactFlag.Touching)) continue;
    touchListing.extendTo(touchListing.length);
    const touch = touchListing[touchListing.length - 1];
    namePair(touch, contact.a, contact.b);
    touch.placeAt(contact.b);
    touch.placeOn(contact, bearingSpotOf(contact), contact.a);
    touch.impulse = contact.impulse;
  }
}

export function listActivity(activity: i32): void {
  listActivityInto(activity, listing);
}

/** Lists the slots of the bodies that follow a path now. */
export function listAnimatedBodies(): void {
  listing.clear();
  for (let slot = 0; slot < bodies.length; slot++)
    if (bodies[slot].is(BodyFlag.Animated) && !bodies[slot].is(BodyFlag.Disabled)) listing.push(slot);
}

/** Lists the entities of each island's bodies, followed by NONE. */
export function listIslands(): void {
  const island = workspace.island;
  listing.clear();
  island.beginRound();
  for (let slot = 0; slot < bodies.length; slot++) {
    if (!bodies[slot].isDynamic || island.hasGathered(slot)) continue;
    island.gather(slot);
    for (let i = 0; i < island.bodies.length; i++) listing.push(bodies[island.bodies[i]].entity);
    listing.push(NONE);
  }
}
