// Counts and lists that TypeScript asks for.
import {
  BodyFlag,
  ContactFlag,
  List,
  NONE,
  awakeBodySet,
  bodies,
  constraintGraph,
  constraints,
  contacts,
  edgeOf,
  joints,
  shapes,
  threadPrivate,
} from "../../../core/kernels";
import { workspace } from "../workspace";

/** The answer to the last question that has a list of numbers for one. */
export const listing: List<i32> = threadPrivate(new List<i32>());

/** The ground is not counted. */
export function countBodies(): i32 {
  return bodies.count - 1;
}

export function countShapes(): i32 {
  return shapes.count;
}

export function countJoints(): i32 {
  return joints.count;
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
    listing.push(constraints[edgeOf(half)].joint);
  }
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
