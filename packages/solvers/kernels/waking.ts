import { activate, updateContact } from "../../collision/kernels";
import {
  BodyFlag,
  BodyKind,
  List,
  NONE,
  PieceFlag,
  awakeBodies,
  awakeBodySet,
  awakeConstraintSet,
  awakeContactSet,
  bodies,
  bodiesToWake,
  bodyColumns,
  constraintGraph,
  constraints,
  contactGraph,
  joints,
  linkOf,
  linkedConstraintSet,
  linkedContactSet,
  motions,
  pieces,
  requestWake,
} from "../../core/kernels";

const wokenContacts = new List<i32>();

/** Wakes the bodies that were asked for, and the sleepers linked to them. Adds them to the end of `awakeBodies`. */
export function wakeRequested(): void {
  wokenContacts.clear();
  while (bodiesToWake.length > 0) wake(bodiesToWake.pop());
}

/** As `wakeRequested`, once the narrow phase has passed the sleepers' contacts by. */
export function wakeWithinStep(): void {
  while (bodiesToWake.length > 0) {
    wakeRequested();
    for (let i = 0; i < wokenContacts.length; i++) updateContact(wokenContacts[i], false);
  }
}

function wake(slot: i32): void {
  const body = bodies[slot];
  if (awakeBodySet.has(slot) || body.kind === BodyKind.Static || body.is(BodyFlag.Disabled)) return;
  awakeBodySet.add(slot);
  awakeBodies.push(slot);
  bodyColumns.awake[body.entity] = 1;
  body.stillTime = 0;
  for (let piece = body.firstPiece; piece !== NONE; piece = pieces[piece].next) {
    pieces[piece].unmark(PieceFlag.Asleep);
    activate(piece);
  }
  for (let edge = contactGraph.first(slot); edge !== NONE; edge = contactGraph.next(edge)) {
    const contact = linkOf(edge);
    if (!awakeContactSet.has(contact)) wokenContacts.push(contact);
    awakeContactSet.add(contact);
    if (linkedContactSet.has(contact)) requestWake(contactGraph.across(edge));
  }
  for (let edge = constraintGraph.first(slot); edge !== NONE; edge = constraintGraph.next(edge)) {
    if (linkedConstraintSet.has(linkOf(edge))) wakeJoint(constraints[linkOf(edge)].joint);
  }
}

/** Asks for the bodies of a joint to be woken, and gives those that are awake their full time again. */
export function wakeJoint(joint: i32): void {
  for (let slot = joints[joint].firstConstraint; slot !== NONE; slot = constraints[slot].next) {
    const constraint = constraints[slot];
    awakeConstraintSet.add(slot);
    bodies[constraint.bodyA].stillTime = bodies[constraint.bodyB].stillTime = 0;
    requestWake(constraint.bodyA);
    requestWake(constraint.bodyB);
  }
}

/** Takes one body out of the step. */
export function putToSleep(slot: i32): void {
  const body = bodies[slot];
  awakeBodySet.delete(slot);
  bodyColumns.awake[body.entity] = 0;
  motions.zero(slot);
  for (let index = body.firstPiece; index !== NONE; index = pieces[index].next) {
    const piece = pieces[index];
    piece.mark(PieceFlag.Asleep);
    piece.vx = piece.vy = piece.spin = 0;
  }
  for (let edge = contactGraph.first(slot); edge !== NONE; edge = contactGraph.next(edge)) {
    // A contact without a manifold gets one more look, since its pieces have moved since the last.
    const isAtRest = linkedContactSet.has(linkOf(edge)) && !awakeBodySet.has(contactGraph.across(edge));
    if (isAtRest) awakeContactSet.delete(linkOf(edge));
  }
  for (let edge = constraintGraph.first(slot); edge !== NONE; edge = constraintGraph.next(edge)) {
    restJointIfIdle(constraints[linkOf(edge)].joint);
  }
}

function restJointIfIdle(joint: i32): void {
  const first = joints[joint].firstConstraint;
  for (let slot = first; slot !== NONE; slot = constraints[slot].next) {
    if (awakeBodySet.has(constraints[slot].bodyA) || awakeBodySet.has(constraints[slot].bodyB)) return;
  }
  for (let slot = first; slot !== NONE; slot = constraints[slot].next) awakeConstraintSet.delete(slot);
}

/** The islands system: settles which bodies this step moves. */
export function updateIslands(): void {
  wakeWithinStep();
  awakeBodySet.listInto(awakeBodies);
}
