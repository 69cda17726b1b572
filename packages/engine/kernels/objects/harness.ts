// A harness is a joint of the engine's own between the ground and a body. Through it every solver knows of a locked
// axis or of a fluid, at no cost to the bodies that have neither. It has no entity, and users do not see it.
import {
  BodyFlag,
  GROUND,
  NONE,
  Role,
  bodies,
  constraintGraph,
  constraints,
  edgeOf,
  joints,
  world,
} from "../../../core/kernels";
import { LOCKS, lockAxis } from "./harness-rows";
import { addConstraint, addJoint, relinkJoint, removeConstraints } from "./joints";

/** A body's harness of springs, or else that of its locks, or NONE. */
export function findHarness(body: i32, role: Role): i32 {
  for (let half = constraintGraph.first(body); half !== NONE; half = constraintGraph.next(half)) {
    const constraint = constraints[edgeOf(half)];
    if ((constraint.role === Role.Spring) === (role === Role.Spring) && joints[constraint.joint].isHarness)
      return constraint.joint;
  }
  return NONE;
}

/** The caller gives its constraints their measures, and then relinks it. */
export function addHarness(body: i32, role: Role, count: i32): i32 {
  const harness = addJoint(0);
  const joint = joints[harness];
  joint.breakForce = joint.breakTorque = joint.reportedForce = joint.reportedTorque = Infinity;
  for (let i = 0, slot = NONE; i < count; i++) {
    slot = addConstraint(harness, slot, GROUND, body);
    constraints[slot].role = <u8>role;
    constraints[slot].coefficient = 1;
    constraints[slot].maxForce = Infinity;
  }
  world.harnesses++;
  return harness;
}

export function removeHarness(body: i32, role: Role): void {
  const harness = world.harnesses > 0 ? findHarness(body, role) : NONE;
  if (harness === NONE) return;
  removeConstraints(harness);
  joints.release(harness);
  world.harnesses--;
}

export function removeHarnesses(body: i32): void {
  removeHarness(body, Role.Spring);
  removeHarness(body, Role.Hold);
}

/** Locks a body's fixed axes where it now is. The harness of a fluid comes back with the next step, if it is needed. */
export function refitHarnesses(slot: i32): void {
  const body = bodies[slot];
  removeHarnesses(slot);
  if (!body.is(BodyFlag.Locked)) return;
  body.stopAlong(body.fixedAxes);
  const harness = addHarness(slot, Role.Hold, popcnt<i32>(body.fixedAxes));
  for (let axis = 0, next = joints[harness].firstConstraint; axis < LOCKS; axis++) {
    if (((<i32>body.fixedAxes) & (1 << axis)) === 0) continue;
    lockAxis(constraints[next], body, axis);
    next = constraints[next].next;
  }
  relinkJoint(harness);
}
