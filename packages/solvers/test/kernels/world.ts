// Fills core's tables directly. A body has one shape and one piece, whose slots and entities are the body's slot.
import {
  Body,
  Constraint,
  Motion,
  NONE,
  NO_POINT,
  World,
  allocateContact,
  awakeBodySet,
  bodies,
  bodyColumns,
  constraintGraph,
  constraints,
  contactGraph,
  contactMaterials,
  contacts,
  joints,
  linkedConstraintSet,
  linkedContactSet,
  motions,
  pieces,
  shapeColumns,
  shapes,
  world,
} from "../../../core/kernels";
import { assignments } from "../../kernels/tiers/assignment";
import { report } from "./mailbox";

export function worldAt(): World {
  return world;
}

export function bodyAt(slot: i32): Body {
  return bodies[slot];
}

export function motionAt(slot: i32): Motion {
  return motions[slot];
}

export function constraintAt(slot: i32): Constraint {
  return constraints[slot];
}

export function addBody(isAwake: bool, restitution: f64): i32 {
  const slot = bodies.allocate();
  pieces.allocate();
  shapes.allocate();
  bodies[slot].entity = shapes[slot].entity = pieces[slot].body = pieces[slot].shape = slot;
  motions.extendTo(slot);
  assignments.extendTo(slot);
  bodyColumns.angle.extendTo(slot);
  shapeColumns.restitution.push(restitution);
  contactGraph.addBody(slot);
  constraintGraph.addBody(slot);
  awakeBodySet.makeRoomFor(slot);
  awakeBodySet.include(slot, isAwake);
  return slot;
}

export function placeBody(slot: i32, x: f64, y: f64, angle: f64): void {
  bodies[slot].centerX = x;
  bodies[slot].centerY = y;
  bodies[slot].setAngle(angle);
}

/** It has no points yet. */
export function addContact(bodyA: i32, bodyB: i32, normalX: f32, normalY: f32, isLinked: bool): i32 {
  const slot = allocateContact(bodyA, bodyB);
  const contact = contacts[slot];
  contact.normalX = normalX;
  contact.normalY = normalY;
  contact.separation1 = contact.separation2 = NO_POINT;
  contact.size = 1;
  contact.margin = 0.02;
  linkedContactSet.include(slot, isLinked);
  contactMaterials.extendTo(slot);
  contact.material.restitution = max(contact.shapeA.restitution, contact.shapeB.restitution);
  return slot;
}

export function setPoint(slot: i32, point: i32, armA: f32, armB: f32, separation: f32, force: f32): void {
  const contact = contacts[slot];
  if (point === 0) {
    contact.arm1A = armA;
    contact.arm1B = armB;
  } else {
    contact.arm2A = armA;
    contact.arm2B = armB;
  }
  contact.separations[point] = separation;
  contact.forces[point] = force;
}

export function setFriction(slot: i32, friction: f32, armA: f32, armB: f32, force: f32): void {
  const contact = contacts[slot];
  contact.friction = friction;
  contact.tangentArmA = armA;
  contact.tangentArmB = armB;
  contact.frictionForce = force;
}

export function reportContactForces(slot: i32): void {
  report(contacts[slot].force1, contacts[slot].force2, contacts[slot].frictionForce);
}

/** It starts a joint, or else goes on with that of the constraint before it. */
export function addConstraint(bodyA: i32, bodyB: i32, startsJoint: bool, isLinked: bool): i32 {
  const slot = constraints.allocate();
  if (startsJoint) {
    joints.allocate();
    joints[joints.length - 1].firstConstraint = slot;
  } else {
    constraints[slot - 1].next = slot;
  }
  const constraint = constraints[slot];
  constraint.bodyA = bodyA;
  constraint.bodyB = bodyB;
  constraint.joint = joints.length - 1;
  constraint.next = NONE;
  constraintGraph.connect(slot, bodyA, bodyB);
  linkedConstraintSet.makeRoomFor(slot);
  linkedConstraintSet.include(slot, isLinked);
  return slot;
}
