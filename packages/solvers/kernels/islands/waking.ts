import { NarrowPhase, Search, activate, fatBoxes, findPieces } from "../../../collision/kernels";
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
  edgeOf,
  joints,
  linkedConstraintSet,
  linkedContactSet,
  motions,
  pieces,
  requestWake,
  world,
} from "../../../core/kernels";
import { updateListedContacts } from "../contact-update";
import { releaseMass } from "../dual/bodies";

/**
 * Wakes the bodies that were asked for, and the sleepers linked to them, and adds them to the end of `awakeBodies`.
 * Fills `wokenContacts`.
 */
export function wakeBodies(wokenContacts: List<i32>): void {
  wokenContacts.clear();
  while (bodiesToWake.length > 0) wake(bodiesToWake.pop(), wokenContacts);
}

/** The same once the narrow phase has passed the sleepers' contacts by. */
export function wakeWithinStep(narrow: NarrowPhase): void {
  while (bodiesToWake.length > 0) {
    wakeBodies(narrow.slots);
    updateListedContacts(narrow.slots, false, narrow);
  }
}

function wake(slot: i32, wokenContacts: List<i32>): void {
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
  for (let half = contactGraph.first(slot); half !== NONE; half = contactGraph.next(half)) {
    const contact = edgeOf(half);
    if (!awakeContactSet.has(contact)) wokenContacts.push(contact);
    awakeContactSet.add(contact);
    if (linkedContactSet.has(contact)) requestWake(contactGraph.across(half));
  }
  for (let half = constraintGraph.first(slot); half !== NONE; half = constraintGraph.next(half)) {
    if (linkedConstraintSet.has(edgeOf(half))) wakeJoint(constraints[edgeOf(half)].joint);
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

/** For a piece that is about to go: wakes those near it that have slept from the start, and so have no contact to be woken by. */
export function wakeNewSleepersAt(piece: i32, search: Search): void {
  if (!world.hasNewSleepers) return;
  const found = findPieces(fatBoxes[piece], search);
  for (let i = 0; i < found.length; i++) {
    const body = pieces[found[i]].body;
    if (bodies[body].wasPutToSleep) requestWake(body);
  }
}

/** Takes one body out of the step. */
export function putToSleep(slot: i32): void {
  const body = bodies[slot];
  awakeBodySet.delete(slot);
  bodyColumns.awake[body.entity] = 0;
  motions.zero(slot);
  releaseMass(slot);
  for (let index = body.firstPiece; index !== NONE; index = pieces[index].next) {
    const piece = pieces[index];
    piece.mark(PieceFlag.Asleep);
    piece.stop();
  }
  for (let half = contactGraph.first(slot); half !== NONE; half = contactGraph.next(half)) {
    // A contact without a manifold gets one more look, since its pieces have moved since the last.
    const isAtRest = linkedContactSet.has(edgeOf(half)) && !awakeBodySet.has(contactGraph.across(half));
    if (isAtRest) awakeContactSet.delete(edgeOf(half));
  }
  for (let half = constraintGraph.first(slot); half !== NONE; half = constraintGraph.next(half)) {
    restJointIfIdle(constraints[edgeOf(half)].joint);
  }
}

function restJointIfIdle(joint: i32): void {
  const first = joints[joint].firstConstraint;
  for (let slot = first; slot !== NONE; slot = constraints[slot].next) {
    if (awakeBodySet.has(constraints[slot].bodyA) || awakeBodySet.has(constraints[slot].bodyB)) return;
  }
  for (let slot = first; slot !== NONE; slot = constraints[slot].next) awakeConstraintSet.delete(slot);
}
