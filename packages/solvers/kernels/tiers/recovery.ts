// A scene holds no forces, and a heap that is loaded at rest would slip while the solver looked for them. One that
// rested under the dual solver still shows them, in how deep it lies. So they are found again before it moves: by
// solving its step over and over, first from what the depths say and then from the last one's forces, and keeping nothing else.
import { Contact, Keys, List, MAX_POINTS, Motion, constraints, contacts, motions, world } from "../../../core/kernels";
import { DualSolver } from "../dual/solver";
import { Group } from "../islands/island";
import { dualDepthOf, pointResponseOf } from "../rows/deflection";
import { BALANCED_SHARE, DEEPEST_SAG, MAX_RECOVERY_SOLVES, UNBALANCED_SHARE } from "../tolerances";
import { isAtRest } from "./handover";

@unmanaged
export class Recovery {
  /** In the order of their slots, as the dual solver wants them. */
  members: List<i32> = new List<i32>();
  freeMotions: List<Motion> = new List<Motion>();
  keys: Keys = new Keys();
}

/** Returns how often it solved the island, which is at most `most`. */
export function recoverForces(island: Group, most: i32, recovery: Recovery, dual: DualSolver): i32 {
  if (!hasLostForces(island)) return 0;
  listMembers(island, recovery);
  for (let i = 0; i < island.contacts.length; i++) guessForces(contacts[island.contacts[i]]);
  const fall = world.gravity * world.dt;
  let count = 0;
  let unrest = Infinity;
  for (; unrest > BALANCED_SHARE * fall && count < min(most, MAX_RECOVERY_SOLVES); count++) {
    dual.solve(recovery.members, island.contacts, island.constraints);
    unrest = takeBackMotions(recovery);
  }
  dual.releaseBodies();
  // It was not at rest after all, or was made in overlap.
  if (!(unrest < UNBALANCED_SHARE * fall)) island.scaleForces(0);
  return count;
}

/** Whether it bears no forces, though it lies as deep in the ground as a good part of its weight would press it. */
function hasLostForces(island: Group): bool {
  if (island.isCarried || island.bodies.length === 1) return false;
  let support: f64 = 0;
  for (let i = 0; i < island.contacts.length; i++) {
    const contact = contacts[island.contacts[i]];
    if (contact.isLoaded || -contact.separation > DEEPEST_SAG * contact.size) return false;
    if (contact.a.isDynamic !== contact.b.isDynamic) support += guessedLoadOf(contact) * abs(contact.normalGravity);
  }
  let mass: f64 = 0;
  for (let i = 0; i < island.bodies.length; i++) mass += 1 / motions[island.bodies[i]].inverseMass;
  return 2 * support > mass * world.gravity * world.gravity && areJointsIdle(island) && isAtRest(island);
}

/** The solver would not find a pinch by itself, as nothing needs it until the pinched body has slipped. */
function guessForces(contact: Contact): void {
  for (let point = 0; point < MAX_POINTS; point++) contact.forces[point] = guessedForceAt(contact, point);
}

function guessedLoadOf(contact: Contact): f32 {
  let load: f32 = 0;
  for (let point = 0; point < MAX_POINTS; point++) load += guessedForceAt(contact, point);
  return load;
}

function guessedForceAt(contact: Contact, point: i32): f32 {
  if (point >= contact.pointCount) return 0;
  return max<f32>(0, -contact.separations[point]) / dualDepthOf(contact, 1, pointResponseOf(contact, point));
}

/** A solve would use up a blow on a joint, or the push of its rotor. */
function areJointsIdle(island: Group): bool {
  for (let i = 0; i < island.constraints.length; i++) {
    const constraint = constraints[island.constraints[i]];
    if (constraint.isLoaded || constraint.wasHit || constraint.inertia > 0) return false;
  }
  return true;
}

function listMembers(island: Group, recovery: Recovery): void {
  const members = recovery.members;
  recovery.keys.clear();
  for (let i = 0; i < island.bodies.length; i++) recovery.keys.push(island.bodies[i]);
  recovery.keys.sort();
  recovery.keys.listItemsInto(members);
  recovery.freeMotions.setLength(members.length);
  for (let i = 0; i < members.length; i++) recovery.freeMotions[i] = motions[members[i]];
}

/** Returns the greatest speed that they had gained, or moved at unasked. */
function takeBackMotions(recovery: Recovery): f64 {
  let speed: f64 = 0;
  for (let i = 0; i < recovery.members.length; i++) {
    speed = max(speed, motions[recovery.members[i]].unrest(world.dt));
    motions[recovery.members[i]] = recovery.freeMotions[i];
  }
  return speed;
}
