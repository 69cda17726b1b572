// The kernels' side of making, changing and removing bodies. TypeScript has checked the input.
import {
  forgetPairs,
  placePiece,
  placePieces,
  removeContactsOf,
  resetContactsOf,
  reviewContactsOf,
} from "../../../collision/kernels";
import {
  BodyFlag,
  BodyKind,
  List,
  NONE,
  PieceFlag,
  awakeBodySet,
  bodies,
  bodiesToWake,
  constraintGraph,
  constraints,
  contactGraph,
  edgeOf,
  motions,
  pieces,
  releaseDefinition,
  saved,
  setSlot,
  shapes,
  shareDefinition,
  world,
} from "../../../core/kernels";
import { clearAssignment, hastenSurvey, putToSleep, requestSurvey, wakeNewSleepersAt } from "../../../solvers/kernels";
import { clearActivity } from "../reports/activity";
import { workspace } from "../workspace";
import { refitHarnesses, removeHarnesses } from "./harness";
import { relinkJoint } from "./joints";
import { setMassTotal } from "./mass-totals";
import { stopSteering } from "./steering";

const editedBodies = saved(new List<i32>());

/** Takes the offset of a text that has just been stored. */
export function addBody(entity: i32, text: i32, borrowed: bool): i32 {
  const slot = bodies.allocate();
  const body = bodies[slot];
  body.entity = entity;
  // The ground has no entity, and no definition.
  if (entity !== 0) body.definition = shareDefinition(text);
  body.borrowed = borrowed;
  setSlot(entity, slot);
  body.resetRotation();
  body.firstPiece = body.firstShape = NONE;
  contactGraph.addBody(slot);
  constraintGraph.addBody(slot);
  awakeBodySet.makeRoomFor(slot);
  motions.extendTo(slot);
  clearAssignment(slot);
  clearActivity(slot);
  return slot;
}

/** Its shapes and joints must have been removed, and `setBodyFlags` must have cleared its flags, which the world counts. */
export function removeBody(slot: i32): void {
  removeHarnesses(slot);
  putToSleep(slot);
  stopSteering(slot);
  clearActivity(slot);
  world.dynamicBodies -= i32(bodies[slot].isDynamic);
  releaseDefinition(bodies[slot].definition);
  setMassTotal(slot, NONE);
  bodies.release(slot);
}

/** After a body has been given a new pose. */
export function finishTeleport(slot: i32): void {
  for (let piece = bodies[slot].firstPiece; piece !== NONE; piece = pieces[piece].next)
    wakeNewSleepersAt(piece, workspace.search);
  resetContactsOf(slot);
  placePieces(bodies[slot]);
  refitHarnesses(slot);
  relinkJointsOf(slot);
  disturbBody(slot);
}

/** After it has been given a new velocity. */
export function finishLaunch(slot: i32, isMoving: bool): void {
  stopSteering(slot);
  bodies[slot].stopAlong(bodies[slot].fixedAxes);
  placePieces(bodies[slot]);
  if (isMoving) disturbBody(slot);
  if (isMoving && constraintGraph.first(slot) !== NONE) hastenSurvey(slot);
}

/** Asks for a body to be woken, and gives it its full time before it sleeps. */
export function disturbBody(slot: i32): void {
  bodies[slot].stillTime = 0;
  if (!awakeBodySet.has(slot)) bodiesToWake.push(slot);
}

/** After any change to a body's kind, mass, shapes or filters: brings all that follows from them up to date. */
export function refreshBody(slot: i32): void {
  const body = bodies[slot];
  const isIdle = body.kind === BodyKind.Static || body.is(BodyFlag.Disabled);
  if (isIdle) putToSleep(slot);
  if (body.kind !== BodyKind.Kinematic) stopSteering(slot);
  if (!body.isDynamic) clearAssignment(slot);
  if (isIdle || !body.isDynamic) body.clearLoads();
  body.thickness = f32.MAX_VALUE;
  body.extent = 0;
  requestSurvey(slot);
  body.unmark(BodyFlag.Edited);
  refitHarnesses(slot);
  refreshPieces(slot, body.firstPiece, NONE);
  if (body.is(BodyFlag.Disabled)) removeContactsOf(slot, NONE);
  else reviewContactsOf(slot, NONE);
  relinkJointsOf(slot);
  disturbBody(slot);
}

/** Puts off refreshing a body that moves until the next step, so that an edit costs nothing for each of its other shapes. */
export function noteEdit(slot: i32): void {
  const body = bodies[slot];
  if (body.kind === BodyKind.Static) return;
  if (!body.is(BodyFlag.Edited)) editedBodies.push(slot);
  body.mark(BodyFlag.Edited);
  disturbBody(slot);
}

export function refreshEditedBodies(): void {
  for (let i = 0; i < editedBodies.length; i++)
    if (bodies[editedBodies[i]].is(BodyFlag.Edited)) refreshBody(editedBodies[i]);
  editedBodies.clear();
}

/** For a body's pieces from `first` to before `end`. */
export function refreshPieces(slot: i32, first: i32, end: i32): void {
  const body = bodies[slot];
  let flags = body.is(BodyFlag.Disabled) ? 0 : PieceFlag.Enabled;
  if (!body.isDynamic) flags |= body.kind === BodyKind.Static ? PieceFlag.Static : PieceFlag.Kinematic;
  if (body.kind !== BodyKind.Static && !awakeBodySet.has(slot)) flags |= PieceFlag.Asleep;
  if (body.firstPiece !== NONE && pieces[body.firstPiece].next !== NONE) flags |= PieceFlag.Compound;
  for (let index = first; index !== end; index = pieces[index].next) {
    const piece = pieces[index];
    piece.flags = <u16>((piece.flags & PieceFlag.Listings) | shapes[piece.shape].pieceFlags | flags);
    piece.reach = piece.radius + <f32>piece.offsetIn(body);
    body.extent = max(body.extent, piece.reach + piece.rounding);
    body.thickness = min(body.thickness, piece.thickness);
    forgetPairs(index);
    placePiece(index, body);
  }
}

function relinkJointsOf(slot: i32): void {
  for (let half = constraintGraph.first(slot); half !== NONE; half = constraintGraph.next(half)) {
    relinkJoint(constraints[edgeOf(half)].joint);
  }
}
