// The kernels' side of making, changing and removing joints.
import {
  BodyFlag,
  NONE,
  Role,
  awakeConstraintSet,
  bodies,
  constraintGraph,
  constraints,
  fadingConstraintSet,
  invalidateHoldSlack,
  joints,
  linkedConstraintSet,
  releaseDefinition,
  setSlot,
  sharedBoundSet,
  violatedConstraintSet,
  watchedJointSet,
} from "../../../core/kernels";
import { hastenSurvey, padInertiasFor, reviewInertiaOf, setStrength, wakeJoint } from "../../../solvers/kernels";

export function addJoint(entity: i32): i32 {
  const slot = joints.allocate();
  joints[slot].entity = entity;
  setSlot(entity, slot);
  joints[slot].firstConstraint = NONE;
  watchedJointSet.makeRoomFor(slot);
  return slot;
}

export function removeJoint(slot: i32): void {
  removeConstraints(slot);
  watchedJointSet.delete(slot);
  releaseDefinition(joints[slot].definition);
  joints.release(slot);
}

/** Adds a constraint after `previous`, or as the joint's first. TypeScript fills it in. */
export function addConstraint(joint: i32, previous: i32, bodyA: i32, bodyB: i32): i32 {
  const slot = constraints.allocate();
  const constraint = constraints[slot];
  constraint.joint = joint;
  constraint.bodyA = bodyA;
  constraint.bodyB = bodyB;
  constraint.next = NONE;
  if (previous === NONE) joints[joint].firstConstraint = slot;
  else constraints[previous].next = slot;
  constraintGraph.connect(slot, bodyA, bodyB);
  linkedConstraintSet.makeRoomFor(slot);
  awakeConstraintSet.makeRoomFor(slot);
  sharedBoundSet.makeRoomFor(slot);
  violatedConstraintSet.makeRoomFor(slot);
  fadingConstraintSet.makeRoomFor(slot);
  return slot;
}

export function removeConstraints(joint: i32): void {
  wakeJoint(joint);
  while (joints[joint].firstConstraint !== NONE) {
    const slot = joints[joint].firstConstraint;
    joints[joint].firstConstraint = constraints[slot].next;
    constraintGraph.disconnect(slot);
    linkedConstraintSet.delete(slot);
    awakeConstraintSet.delete(slot);
    sharedBoundSet.delete(slot);
    violatedConstraintSet.delete(slot);
    fadingConstraintSet.delete(slot);
    reviewInertiaOf(constraints[slot].bodyA);
    reviewInertiaOf(constraints[slot].bodyB);
    constraints.release(slot);
  }
}

/** After a change to a joint or to one of its bodies: decides which of its constraints act, and wakes its bodies. */
export function relinkJoint(joint: i32): void {
  const first = joints[joint].firstConstraint;
  let acts = true;
  for (let slot = first; slot !== NONE; slot = constraints[slot].next) {
    if (((bodies[constraints[slot].bodyA].flags | bodies[constraints[slot].bodyB].flags) & BodyFlag.Disabled) !== 0)
      acts = false;
  }
  let isGauge = true;
  for (let slot = first; slot !== NONE; slot = constraints[slot].next) {
    const constraint = constraints[slot];
    if (constraint.role !== Role.Term) isGauge = constraint.role === Role.Gauge;
    linkedConstraintSet.include(slot, acts && !isGauge);
    padInertiasFor(constraint);
    hastenSurvey(constraint.bodyA);
    hastenSurvey(constraint.bodyB);
    if (constraint.role === Role.Hold) setStrength(constraint, joints[joint]);
    if (acts && constraint.role === Role.Hold) invalidateHoldSlack(slot);
    else violatedConstraintSet.delete(slot);
    sharedBoundSet.include(slot, constraint.sharedBound > 0);
    if (!acts) constraint.clearForces();
  }
  watchedJointSet.include(joint, min(joints[joint].reportedForce, joints[joint].reportedTorque) < f32.MAX_VALUE);
  wakeJoint(joint);
}
