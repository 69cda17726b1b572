// A scene holds no forces, and a heap that is loaded at rest would slip while the solver looked for them. One that
// rested under the dual solver still shows them, in how deep it lies. So they are found again before it moves: by
// solving its step over and over, first from what the depths say and then from the last one's forces, and keeping nothing else.
import {
  Contact,
  List,
  Motion,
  constraints,
  contacts,
  itemOf,
  length,
  motions,
  sortKeys,
  world,
} from "../../core/kernels";
import { DualSolver } from "./dual/solver";
import { dualDepthOf } from "./give";
import { isAtRest, scaleForces } from "./handover";
import { Island } from "./island";
import { BALANCED_SHARE, DEEPEST_SAG, MAX_REHEARSALS, UNBALANCED_SHARE } from "./tolerances";

const keys = new List<u64>();
const members = new List<i32>();
const freeMotions = new List<Motion>();
const dual = new DualSolver();

/** Returns how often it solved the island, which is at most `most`. */
export function recoverForces(island: Island, most: i32): i32 {
  if (!hasLostForces(island)) return 0;
  listMembers(island);
  for (let i = 0; i < island.contacts.length; i++) guessForces(contacts[island.contacts[i]]);
  const fall = world.gravity * world.dt;
  let count = 0;
  let unrest = Infinity;
  for (; unrest > BALANCED_SHARE * fall && count < min(most, MAX_REHEARSALS); count++) {
    dual.solve(members, island.contacts, island.constraints);
    unrest = takeBackMotions();
  }
  dual.roster.release();
  // It was not at rest after all, or was made in overlap.
  if (!(unrest < UNBALANCED_SHARE * fall)) scaleForces(island, 0);
  return count;
}

/** Whether it bears no forces, though it lies as deep in the ground as a good part of its weight would press it. */
function hasLostForces(island: Island): bool {
  if (island.isCarried || island.bodies.length === 1) return false;
  let support: f64 = 0;
  for (let i = 0; i < island.contacts.length; i++) {
    const contact = contacts[island.contacts[i]];
    const depth = -min(contact.separation1, contact.separation2);
    if (contact.isLoaded || depth > DEEPEST_SAG * contact.size) return false;
    if (contact.a.isDynamic !== contact.b.isDynamic)
      support += (firstForceOf(contact) + secondForceOf(contact)) * abs(contact.fall);
  }
  let mass: f64 = 0;
  for (let i = 0; i < island.bodies.length; i++) mass += 1 / motions[island.bodies[i]].inverseMass;
  return 2 * support > mass * world.gravity * world.gravity && areJointsIdle(island) && isAtRest(island);
}

/** The solver would not find a pinch by itself, as nothing needs it until the pinched body has slipped. */
function guessForces(contact: Contact): void {
  contact.force1 = firstForceOf(contact);
  contact.force2 = secondForceOf(contact);
}

function firstForceOf(contact: Contact): f32 {
  return max<f32>(0, -contact.separation1) / dualDepthOf(contact, 1, contact.arm1A, contact.arm1B);
}

function secondForceOf(contact: Contact): f32 {
  if (!contact.hasSecondPoint) return 0;
  return max<f32>(0, -contact.separation2) / dualDepthOf(contact, 1, contact.arm2A, contact.arm2B);
}

/** A solve would use up a blow on a joint, or the push of its rotor. */
function areJointsIdle(island: Island): bool {
  for (let i = 0; i < island.constraints.length; i++) {
    const constraint = constraints[island.constraints[i]];
    if (abs(constraint.force) + abs(constraint.hit) + abs(constraint.hitY) + constraint.inertia > 0) return false;
  }
  return true;
}

/** In the order of their slots, as the dual solver wants them. */
function listMembers(island: Island): void {
  keys.clear();
  for (let i = 0; i < island.bodies.length; i++) keys.push(island.bodies[i]);
  sortKeys(keys);
  members.setLength(keys.length);
  freeMotions.setLength(keys.length);
  for (let i = 0; i < keys.length; i++) {
    members[i] = itemOf(keys[i]);
    freeMotions[i] = motions[members[i]];
  }
}

/** Returns the greatest speed that they had gained, or moved at unasked. */
function takeBackMotions(): f64 {
  let speed: f64 = 0;
  for (let i = 0; i < members.length; i++) {
    const motion = motions[members[i]];
    speed = max(speed, length(motion.endX - motion.startX, motion.endY - motion.startY));
    speed = max(speed, length(motion.moveX / world.dt - motion.startX, motion.moveY / world.dt - motion.startY));
    motions[members[i]] = freeMotions[i];
  }
  return speed;
}
