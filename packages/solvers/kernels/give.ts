// How far a contact or a joint gives under the force that it bears. That much of its error is the solver's own doing.
import {
  Constraint,
  Contact,
  Measure,
  NONE,
  bodies,
  constraints,
  fixedRecord,
  greater,
  length,
  motions,
  world,
} from "../../core/kernels";
import { Tier, assignmentOf, slicesOf } from "./assignment";
import { contactGive, jointGive } from "./dual/softness";
import { Term, frame } from "./frame";
import { ownResponseOf } from "./row";
import { CORRECTION_STEPS, RIGID_WEIGHT, SUPPORT_SHARE } from "./tolerances";

const term = fixedRecord<Term>();

/** Whether a contact bore a real load in the last step. */
export function isSupport(contact: Contact): bool {
  if (!contact.isLoaded) return false;
  const lighter = greater(bodies[contact.a.body].inverseMass, bodies[contact.b.body].inverseMass);
  return (contact.force1 + contact.force2) * lighter > SUPPORT_SHARE * world.gravity && world.gravity > 0;
}

/** Under the dual solver's plain step, the depth of a contact's point that bears a force. */
export function dualDepthOf(contact: Contact, force: f32, armA: f32, armB: f32): f32 {
  const a = motions[contact.a.body];
  const b = motions[contact.b.body];
  const give = contactGive(a.inverseMass === 0 || b.inverseMass === 0);
  return <f32>(force * give * (a.responseAt(armA) + b.responseAt(armB)));
}

/** The same under the tier that has the contact. */
export function depthOf(contact: Contact, force: f32, armA: f32, armB: f32): f32 {
  const assignment = assignmentOf(contact.a.body, contact.b.body);
  if (!assignment.isPrimal) return dualDepthOf(contact, force, armA, armB) * softnessOf(assignment);
  // Until the primal solver has found its force, it may bear the whole island. With no depth, a wedge would lose its grip.
  const depth = force * assignment.primalGive;
  return depth > 0 ? depth : <f32>((CORRECTION_STEPS * world.gravity * world.dt * world.dt) / RIGID_WEIGHT);
}

/** J M⁻¹ Jᵀ of a hold, along its present force. 0 if it has none. */
export function holdResponseOf(slot: i32): f64 {
  const hold = constraints[slot];
  const force = length(hold.force, hold.forceY);
  if (force === 0) return 0;
  let response: f64 = 0;
  for (let part = slot; part !== NONE; part = constraints[part].nextTerm) {
    frame.measure(constraints[part]);
    frame.differentiate(constraints[part], 0, term);
    if (hold.measure === Measure.Point) frame.setDirection(term, hold.force / force, hold.forceY / force);
    response += ownResponseOf(term);
  }
  return response;
}

/** The error of a hold under its present force, in the tier that has it. */
export function stretchOf(slot: i32): f64 {
  const hold = constraints[slot];
  const assignment = assignmentOf(hold.bodyA, hold.bodyB);
  const force = length(hold.force, hold.forceY);
  if (!assignment.isPrimal) return force * holdResponseOf(slot) * jointGive() * softnessOf(assignment);
  const lever = hold.measure === Measure.Angle ? leverOf(hold) : 1;
  return (force * assignment.primalGive) / (lever * lever);
}

/** What a constraint's error is a share of: a radian, or the thickness of its thinner moving body, up to a length. */
export function sizeOf(constraint: Constraint, most: f64 = world.meter): f64 {
  const thickness = min(movingThicknessOf(constraint.bodyA), movingThicknessOf(constraint.bodyB));
  return abs(constraint.coefficient) * (constraint.measure === Measure.Angle ? 1 : min(thickness, most));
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
