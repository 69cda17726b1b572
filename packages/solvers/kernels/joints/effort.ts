import { NONE, constraints, joints, keepAwake, linkedConstraintSet } from "../../../core/kernels";
import { loadAlong } from "../motion/loads";
import { Frame } from "../rows/frame";

/**
 * Adds a force along a joint's coordinate, for the next step. If the joint has a rotor, that takes it: on links far
 * lighter than the rotor, it would give speeds that the dual solver cannot take back.
 */
export function addJointEffort(joint: i32, effort: f64, frame: Frame): void {
  if (effort === 0) return;
  const rotor = rotorOf(joint);
  if (rotor !== NONE) constraints[rotor].effort += <f32>effort;
  for (let slot = joints[joint].firstConstraint; slot !== NONE; slot = constraints[slot].nextTerm) {
    if (rotor !== NONE) {
      keepAwake(constraints[slot].bodyA);
      keepAwake(constraints[slot].bodyB);
      continue;
    }
    frame.measure(constraints[slot]);
    loadAlong(frame.jacobian, effort);
  }
}

function rotorOf(joint: i32): i32 {
  for (let slot = joints[joint].firstConstraint; slot !== NONE; slot = constraints[slot].next) {
    if (constraints[slot].inertia > 0 && linkedConstraintSet.has(slot)) return slot;
  }
  return NONE;
}
