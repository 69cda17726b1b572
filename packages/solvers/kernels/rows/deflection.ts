// How far a contact or a joint gives under the force that it bears. That much of its error is the solver's own doing.
import {
  Constraint,
  Contact,
  Measure,
  NONE,
  bodies,
  constraints,
  greater,
  motions,
  world,
} from "../../../core/kernels";
import { contactCompliance, jointCompliance } from "../dual/substep";
import { Tier, assignmentOf, slicesOf } from "../tiers/assignment";
import { CORRECTION_STEPS, RIGID_WEIGHT, SUPPORT_SHARE } from "../tolerances";
import { Frame } from "./frame";

/** Whether a contact bore a real load in the last step. @inline */
export function isSupport(contact: Contact): bool {
  if (!contact.isLoaded) return false;
  const lighter = greater(bodies[contact.a.body].inverseMass, bodies[contact.b.body].inverseMass);
  return contact.normalForce * lighter > SUPPORT_SHARE * world.gravity && world.gravity > 0;
}

/** J M⁻¹ Jᵀ of a contact's point. @inline */
export function pointResponseOf(contact: Contact, point: i32): f64 {
  return contact.responseAt(point, motions[contact.a.body], motions[contact.b.body]);
}

/** The same for a force through both centres of mass. */
export function centerResponseOf(contact: Contact): f64 {
  return motions[contact.a.body].inverseMass + motions[contact.b.body].inverseMass;
}

/** Under the dual solver's plain step, how deep a contact sinks where it has a response and bears a force. @inline */
export function dualDepthOf(contact: Contact, force: f32, response: f64): f32 {
  const isOnGround = motions[contact.a.body].inverseMass === 0 || motions[contact.b.body].inverseMass === 0;
  return <f32>(force * contactCompliance(isOnGround) * response);
}

/** The same under the tier that has the contact. */
export function depthOf(contact: Contact, force: f32, response: f64): f32 {
  const assignment = assignmentOf(contact.a.body, contact.b.body);
  if (!assignment.isPrimal) return dualDepthOf(contact, force, response) * softnessOf(assignment);
  // Until the primal solver has found its force, it may bear the whole island. With no depth, a wedge would lose its grip.
  const depth = force * assignment.primalCompliance;
  return depth > 0 ? depth : <f32>((CORRECTION_STEPS * world.gravity * world.dt * world.dt) / RIGID_WEIGHT);
}

/** Of a point, under its present force. */
export function pointDepthOf(contact: Contact, point: i32): f32 {
  return depthOf(contact, contact.forces[point], pointResponseOf(contact, point));
}

/** J M⁻¹ Jᵀ of a hold, along its present force. 0 if it has none. */
export function holdResponseOf(slot: i32, frame: Frame): f64 {
  if (!constraints[slot].isLoaded) return 0;
  let response: f64 = 0;
  for (let term = slot; term !== NONE; term = constraints[term].nextTerm) {
    const constraint = constraints[term];
    frame.measure(constraint);
    response += (constraint.measure === Measure.Point ? frame.jacobianAlongForce : frame.jacobian).ownResponse;
  }
  return response;
}

/** The error of a hold under its present force, in the tier that has it. */
export function stretchOf(slot: i32, frame: Frame): f64 {
  const hold = constraints[slot];
  const assignment = assignmentOf(hold.bodyA, hold.bodyB);
  const force = hold.forceSize;
  if (!assignment.isPrimal) return force * holdResponseOf(slot, frame) * jointCompliance() * softnessOf(assignment);
  const lever = hold.measure === Measure.Angle ? leverOf(hold) : 1;
  return (force * assignment.primalCompliance) / (lever * lever);
}

/** What a constraint's error is a share of: a radian, or the thickness of its thinner moving body, up to some metres. */
export function sizeOf(constraint: Constraint, mostMeters: f64 = 1): f64 {
  const thickness = min(movingThicknessOf(constraint.bodyA), movingThicknessOf(constraint.bodyB));
  return (
    abs(constraint.coefficient) * (constraint.measure === Measure.Angle ? 1 : min(thickness, mostMeters * world.meter))
  );
}

function movingThicknessOf(body: i32): f64 {
  return bodies[body].isDynamic ? bodies[body].thickness : Infinity;
}

function leverOf(constraint: Constraint): f64 {
  const extent = max(motions[constraint.bodyA].extent, motions[constraint.bodyB].extent);
  return extent > 0 ? extent : world.meter;
}

/** Half the step is four times as stiff. */
function softnessOf(tier: Tier): f32 {
  return <f32>1 / <f32>slicesOf(2 * tier.halvings);
}
