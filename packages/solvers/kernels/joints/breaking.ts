import {
  Constraint,
  Joint,
  List,
  Measure,
  awakeConstraintSet,
  constraintGraph,
  counters,
  jointColumns,
  joints,
  overloads,
} from "../../../core/kernels";
import { Frame } from "../rows/frame";
import { OVERLOAD } from "../tolerances";
import { JointState } from "./joint-state";

/** Sets the force at which a hold gives way within a step, so that a joint that is about to break does not first stop what hit it. */
export function setStrength(hold: Constraint, joint: Joint): void {
  const limit = hold.measure === Measure.Angle ? joint.breakTorque : joint.breakForce;
  const strength = <f32>((OVERLOAD * limit) / abs(hold.coefficient));
  if (strength !== hold.strength) constraintGraph.revision++;
  hold.strength = strength;
}

/** Sends an event for each of some joints that is overloaded. TypeScript destroys one that is broken. */
export function sendOverloads(watched: List<i32>, state: JointState, frame: Frame): void {
  for (let i = 0; i < watched.length; i++) {
    const joint = joints[watched[i]];
    if (!awakeConstraintSet.has(joint.firstConstraint)) continue;
    state.measure(joint, frame);
    if (!(state.forceSize > joint.reportedForce || state.torqueSize > joint.reportedTorque)) continue;
    overloads.extendTo(overloads.length);
    const event = overloads[overloads.length - 1];
    event.isBroken = state.forceSize > joint.breakForce || state.torqueSize > joint.breakTorque;
    if (event.isBroken) counters.hasRemovals = true;
    event.joint = joint.entity;
    event.bodyA = jointColumns.bodyA[joint.entity];
    event.bodyB = jointColumns.bodyB[joint.entity];
    event.force = state.forceSize;
    event.torque = <f32>state.torqueSize;
  }
}
