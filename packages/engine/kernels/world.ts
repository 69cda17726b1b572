// What concerns the world as a whole: the start of a step, changes of settings, restores and surveys.
import { discardActiveTree, margins, placePieces } from "../../collision/kernels";
import {
  BodyFlag,
  ContactFlag,
  List,
  NONE,
  awakeBodySet,
  bodies,
  constraintGraph,
  contactGraph,
  contacts,
  joints,
  length,
  motions,
  pieces,
  shapes,
  tallies,
  world,
} from "../../core/kernels";
import { STIFFENING_RATE, assignments, beginRound, island, requestSurvey, wasGathered } from "../../solvers/kernels";
import { disturbBody } from "./bodies";
import { listing } from "./joints";

const awake = new List<i32>();

export function beginStep(dt: f64): void {
  tallies.zero(0);
  world.dtBefore = world.stepCount > 0 ? world.dt : dt;
  world.steadyDt = max(dt, STIFFENING_RATE * world.steadyDt);
  world.dt = dt;
  refreshMargins();
}

/** After a change to the step, to gravity, or to whether there are any bullets or bouncy shapes. */
export function refreshMargins(): void {
  world.gravity = length(world.gravityX, world.gravityY);
  if (!margins.update()) return;
  awakeBodySet.listInto(awake);
  for (let i = 0; i < awake.length; i++) placePieces(bodies[awake[i]]);
}

export function disturbAllBodies(): void {
  for (let slot = 0; slot < bodies.length; slot++) {
    requestSurvey(slot);
    disturbBody(slot);
  }
}

/** Forgets what was worked out from the state that a restore has just replaced. */
export function finishRestore(): void {
  margins.update();
  motions.reset(bodies.length);
  discardActiveTree();
  contactGraph.revision++;
  constraintGraph.revision++;
}

/** Makes room for so many more. */
export function reserveRecords(bodyCount: i32, shapeCount: i32, jointCount: i32): void {
  bodies.reserve(bodies.length + bodyCount);
  motions.reserve(bodies.length + bodyCount);
  assignments.reserve(bodies.length + bodyCount);
  shapes.reserve(shapes.length + shapeCount);
  pieces.reserve(pieces.length + shapeCount);
  joints.reserve(joints.length + jointCount);
}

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
  awakeBodySet.listInto(awake);
  return awake.length;
}

export function countContacts(touchingOnly: bool): i32 {
  if (!touchingOnly) return contacts.count;
  let count = 0;
  for (let slot = 0; slot < contacts.length; slot++) count += i32(contacts[slot].is(ContactFlag.Touching));
  return count;
}

/** Lists the slots of the bodies that follow a path now. */
export function listAnimatedBodies(): void {
  listing.clear();
  for (let slot = 0; slot < bodies.length; slot++)
    if (bodies[slot].is(BodyFlag.Animated) && !bodies[slot].is(BodyFlag.Disabled)) listing.push(slot);
}

/** Lists the entities of each island's bodies, followed by NONE. */
export function listIslands(): void {
  listing.clear();
  beginRound();
  for (let slot = 0; slot < bodies.length; slot++) {
    if (!bodies[slot].isDynamic || wasGathered(slot)) continue;
    island.gather(slot);
    for (let i = 0; i < island.bodies.length; i++) listing.push(bodies[island.bodies[i]].entity);
    listing.push(NONE);
  }
}
