import {
  Motion,
  NONE,
  Role,
  constraintGraph,
  constraints,
  contactGraph,
  contacts,
  edgeOf,
  joints,
  linkedConstraintSet,
  linkedContactSet,
  motions,
  world,
} from "../../../core/kernels";
import { isSupport } from "../rows/deflection";

/** A body's motion, with what the body bears on or is joined to counted. That is done once in a step. */
function withSupports(body: i32): Motion {
  const motion = motions[body];
  if (motion.supports === <i8>NONE) countSupports(body, motion);
  return motion;
}

function countSupports(body: i32, motion: Motion): void {
  let supports = 0;
  let dynamic = 0;
  for (let half = contactGraph.first(body); half !== NONE; half = contactGraph.next(half)) {
    if (!linkedContactSet.has(edgeOf(half)) || !isSupport(contacts[edgeOf(half)])) continue;
    supports++;
    dynamic += i32(motions[contactGraph.across(half)].inverseMass > 0);
  }
  for (let half = constraintGraph.first(body); half !== NONE; half = constraintGraph.next(half)) {
    // Free flight already leaves out what a locked axis bears.
    const constraint = constraints[edgeOf(half)];
    const isLock = constraint.role === Role.Hold && joints[constraint.joint].isHarness;
    supports += i32(linkedConstraintSet.has(edgeOf(half)) && !isLock);
  }
  motion.supports = <i8>min(supports, i8.MAX_VALUE);
  motion.dynamicSupports = <i8>min(dynamic, i8.MAX_VALUE);
}

/** Whether a body bears on other loose bodies, or they on it. */
export function isInCrowd(body: i32): bool {
  return motions[body].inverseMass > 0 && withSupports(body).dynamicSupports > 0;
}

export function isHeld(body: i32): bool {
  return motions[body].inverseMass > 0 && withSupports(body).supports > 0;
}

/** Multiplies a body's free change of velocity into its acceleration. What is held up does not fall meanwhile. @inline */
export function accelerationFactor(body: i32): f64 {
  return motions[body].inverseMass === 0 || isHeld(body) ? 0 : 1 / world.dt;
}
