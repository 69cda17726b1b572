// Reading a joint, pushing along it, and breaking it.
import {
  BodyFlag,
  Constraint,
  EventKind,
  Joint,
  List,
  Measure,
  NONE,
  Role,
  addEvent,
  awakeConstraintSet,
  bodies,
  breakableJointSet,
  constraintGraph,
  constraints,
  fixedRecord,
  jointColumns,
  joints,
  length,
  linkedConstraintSet,
  requestWake,
  tally,
} from "../../core/kernels";
import { Term, frame } from "./frame";
import { OVERLOAD } from "./tolerances";

/** @shared */
@unmanaged
export class JointState {
  position: f64 = 0;
  speed: f64 = 0;
  /** The reaction on B, at its anchor. */
  forceX: f64 = 0;
  forceY: f64 = 0;
  torque: f64 = 0;
  /** The largest gap in a rigid constraint on length. */
  error: f64 = 0;
}

export const jointState = new JointState();
const term = fixedRecord<Term>();
const breakable = new List<i32>();

/** Leaves the value and rate of a constraint, with its terms, in `jointState`. */
function measureCoordinate(first: i32): void {
  jointState.position = jointState.speed = 0;
  for (let slot = first; slot !== NONE; slot = constraints[slot].nextTerm) {
    frame.measure(constraints[slot]);
    frame.differentiate(constraints[slot], 0, term);
    const a = bodies[term.bodyA];
    const b = bodies[term.bodyB];
    jointState.position += frame.value(constraints[slot]);
    jointState.speed +=
      term.directionX * (b.vx - a.vx) + term.directionY * (b.vy - a.vy) + term.armB * b.spin - term.armA * a.spin;
  }
}

export function measureJoint(joint: i32): void {
  jointState.forceX = jointState.forceY = jointState.torque = jointState.error = 0;
  for (let slot = joints[joint].firstConstraint; slot !== NONE; slot = constraints[slot].next) {
    if (linkedConstraintSet.has(slot) && constraints[slot].role !== Role.Term) addReaction(slot);
  }
  measureCoordinate(joints[joint].firstConstraint);
}

function addReaction(slot: i32): void {
  const constraint = constraints[slot];
  frame.measure(constraint);
  if (constraint.measure === Measure.Point) {
    jointState.forceX += constraint.load;
    jointState.forceY += constraint.loadY;
    jointState.error = max(jointState.error, length(frame.gapX, frame.gapY));
    return;
  }
  if (constraint.measure === Measure.Angle) {
    jointState.torque += constraint.coefficient * constraint.load;
    return;
  }
  frame.differentiate(constraint, 0, term);
  jointState.forceX += term.directionX * constraint.load;
  jointState.forceY += term.directionY * constraint.load;
  if (constraint.role !== Role.Hold) return;
  measureCoordinate(slot);
  jointState.error = max(
    jointState.error,
    max(constraint.low - jointState.position, jointState.position - constraint.high),
  );
}

/**
 * Adds a force along a joint's coordinate, for the next step. If the joint has a rotor, that takes it: on links far
 * lighter than the rotor, it would give speeds that the dual solver cannot take back.
 */
export function pushJoint(joint: i32, effort: f64): void {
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
    frame.differentiate(constraints[slot], 0, term);
    addForce(term.bodyA, -effort * term.directionX, -effort * term.directionY, -effort * term.armA);
    addForce(term.bodyB, effort * term.directionX, effort * term.directionY, effort * term.armB);
  }
}

function rotorOf(joint: i32): i32 {
  for (let slot = joints[joint].firstConstraint; slot !== NONE; slot = constraints[slot].next) {
    if (constraints[slot].inertia > 0 && linkedConstraintSet.has(slot)) return slot;
  }
  return NONE;
}

/** Adds to what acts on a body's centre of mass in the next step, and keeps it awake for that. */
export function addForce(slot: i32, x: f64, y: f64, torque: f64): void {
  const body = bodies[slot];
  if (!body.isDynamic || body.is(BodyFlag.Disabled) || (x === 0 && y === 0 && torque === 0)) return;
  body.forceX += x;
  body.forceY += y;
  body.torque += torque;
  keepAwake(slot);
}

function keepAwake(slot: i32): void {
  if (!bodies[slot].isDynamic) return;
  bodies[slot].stillTime = 0;
  requestWake(slot);
}

/** Sets the force at which a hold gives way within a step, so that a joint that is about to break does not first stop what hit it. */
export function setStrength(hold: Constraint, joint: Joint): void {
  const limit = hold.measure === Measure.Angle ? joint.breakTorque : joint.breakForce;
  const strength = <f32>((OVERLOAD * limit) / abs(hold.coefficient));
  if (strength !== hold.strength) constraintGraph.revision++;
  hold.strength = strength;
}

/** Sends an event for each joint that is overloaded. TypeScript destroys the joint when it sees the event. */
export function reportBrokenJoints(): void {
  breakableJointSet.listInto(breakable);
  for (let i = 0; i < breakable.length; i++) {
    const joint = joints[breakable[i]];
    if (!awakeConstraintSet.has(joint.firstConstraint)) continue;
    measureJoint(breakable[i]);
    const force = length(jointState.forceX, jointState.forceY);
    if (!(force > joint.breakForce || abs(jointState.torque) > joint.breakTorque)) continue;
    tally.hasCasualties = true;
    const event = addEvent(EventKind.JointBroke);
    event.shapeA = joint.entity;
    event.bodyA = jointColumns.bodyA[joint.entity];
    event.bodyB = jointColumns.bodyB[joint.entity];
    event.impulse = force;
    event.speed = <f32>abs(jointState.torque);
  }
}
