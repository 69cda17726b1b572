// The kernels' side of making, changing and removing bodies and shapes. TypeScript has checked the input.
import {
  buildOutline,
  forgetPairs,
  placePiece,
  placePieces,
  releaseOutline,
  removeContactsOf,
  resetContactsOf,
  reviewContactsOf,
  shareOutline,
} from "../../collision/kernels";
import {
  Body,
  BodyFlag,
  BodyKind,
  NONE,
  PieceFlag,
  awakeBodySet,
  bodies,
  bodiesToWake,
  bodyColumns,
  constraintGraph,
  constraints,
  contactGraph,
  entitySlots,
  length,
  linkOf,
  motions,
  pieces,
  releaseDefinition,
  shapes,
  shareDefinition,
  world,
} from "../../core/kernels";
import { clearAssignment, hastenSurvey, putToSleep, requestSurvey } from "../../solvers/kernels";
import { relinkJoint } from "./joints";
import { stopSteering } from "./steering";

/** The flags that say which lists a piece's slot is still in. They outlive the piece. */
const LISTINGS = PieceFlag.Listed | PieceFlag.Moved;

export function setSlot(entity: i32, slot: i32): void {
  entitySlots.extendTo(entity);
  entitySlots[entity] = slot;
}

/** Takes the offset of a text that has just been stored. */
export function addBody(entity: i32, text: i32, borrowed: bool): i32 {
  const slot = bodies.allocate();
  const body = bodies[slot];
  body.entity = entity;
  // The ground has no entity, and no definition.
  if (entity !== 0) body.definition = shareDefinition(text);
  body.borrowed = borrowed;
  setSlot(entity, slot);
  body.cos = 1;
  body.firstPiece = body.firstShape = NONE;
  contactGraph.addBody(slot);
  constraintGraph.addBody(slot);
  awakeBodySet.makeRoomFor(slot);
  motions.extendTo(slot);
  clearAssignment(slot);
  return slot;
}

/** Its shapes and joints must have been removed. */
export function removeBody(slot: i32): void {
  putToSleep(slot);
  stopSteering(slot);
  world.dynamicBodies -= i32(bodies[slot].isDynamic);
  releaseDefinition(bodies[slot].definition);
  bodies.release(slot);
}

export function addShape(body: i32, entity: i32, pieceCount: i32): i32 {
  const slot = shapes.allocate();
  const shape = shapes[slot];
  shape.entity = entity;
  shape.body = body;
  if (pieceCount > 1) shape.pieceFlags = <u16>PieceFlag.Partial;
  setSlot(entity, slot);
  shape.next = bodies[body].firstShape;
  bodies[body].firstShape = slot;
  return slot;
}

/** Makes a piece from `vertexInput`. It takes part once its body has been refreshed. */
export function addPiece(shape: i32, rounding: f64): void {
  const slot = pieces.allocate();
  const piece = pieces[slot];
  const body = bodies[shapes[shape].body];
  buildOutline(piece, rounding);
  shareOutline(piece);
  piece.body = shapes[shape].body;
  piece.shape = shape;
  piece.next = body.firstPiece;
  body.firstPiece = slot;
  forgetPairs(slot);
}

export function removeShape(slot: i32): void {
  const shape = shapes[slot];
  const body = bodies[shape.body];
  removeContactsOf(shape.body, slot);
  removePiecesOf(body, slot);
  if (body.firstShape === slot) body.firstShape = shape.next;
  for (let other = body.firstShape; other !== NONE; other = shapes[other].next) {
    if (shapes[other].next === slot) shapes[other].next = shape.next;
  }
  releaseDefinition(shape.definition);
  shapes.release(slot);
}

/** As `removeShape` for each of a body's shapes, in linear time. */
export function removeAllShapes(slot: i32): void {
  const body = bodies[slot];
  removeContactsOf(slot, NONE);
  removePiecesOf(body, NONE);
  while (body.firstShape !== NONE) {
    const shape = body.firstShape;
    body.firstShape = shapes[shape].next;
    releaseDefinition(shapes[shape].definition);
    shapes.release(shape);
  }
}

function removePiecesOf(body: Body, shape: i32): void {
  let previous = NONE;
  for (let slot = body.firstPiece; slot !== NONE;) {
    const piece = pieces[slot];
    const next = piece.next;
    if (shape === NONE || piece.shape === shape) {
      if (previous === NONE) body.firstPiece = next;
      else pieces[previous].next = next;
      const listings = piece.flags & LISTINGS;
      releaseOutline(piece);
      forgetPairs(slot);
      pieces.release(slot);
      piece.flags = <u16>listings;
    } else {
      previous = slot;
    }
    slot = next;
  }
}

/** Works out the centre of mass and the rotation from a pose of the body's origin. */
export function poseBody(slot: i32, x: f64, y: f64, angle: f64): void {
  const body = bodies[slot];
  bodyColumns.x[body.entity] = x;
  bodyColumns.y[body.entity] = y;
  body.setAngle(angle);
  body.centerX = x - body.armX(0, 0);
  body.centerY = y - body.armY(0, 0);
}

export function teleportBody(slot: i32, x: f64, y: f64, angle: f64): void {
  poseBody(slot, x, y, angle);
  resetContactsOf(slot);
  placePieces(bodies[slot]);
  relinkJointsOf(slot);
  disturbBody(slot);
}

export function launchBody(slot: i32, vx: f64, vy: f64, spin: f64): void {
  const body = bodies[slot];
  const isNews = vx !== 0 || vy !== 0 || spin !== 0;
  stopSteering(slot);
  body.setVelocity(vx, vy, spin);
  placePieces(body);
  if (isNews) disturbBody(slot);
  if (isNews && constraintGraph.first(slot) !== NONE) hastenSurvey(slot);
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
  if (isIdle || !body.isDynamic) body.forceX = body.forceY = body.torque = 0;
  body.thickness = f32.MAX_VALUE;
  body.extent = 0;
  requestSurvey(slot);
  refreshPieces(slot, NONE);
  if (body.is(BodyFlag.Disabled)) removeContactsOf(slot, NONE);
  else reviewContactsOf(slot);
  relinkJointsOf(slot);
  disturbBody(slot);
}

/** For the pieces before `end` in the body's chain, which starts with the newest. */
export function refreshPieces(slot: i32, end: i32): void {
  const body = bodies[slot];
  let flags = body.is(BodyFlag.Disabled) ? 0 : PieceFlag.Enabled;
  if (!body.isDynamic) flags |= body.kind === BodyKind.Static ? PieceFlag.Static : PieceFlag.Kinematic;
  if (body.kind !== BodyKind.Static && !awakeBodySet.has(slot)) flags |= PieceFlag.Asleep;
  if (body.firstPiece !== NONE && pieces[body.firstPiece].next !== NONE) flags |= PieceFlag.Compound;
  for (let index = body.firstPiece; index !== end; index = pieces[index].next) {
    const piece = pieces[index];
    piece.flags = <u16>((piece.flags & LISTINGS) | shapes[piece.shape].pieceFlags | flags);
    piece.reach = piece.radius + <f32>length(piece.localX - body.localCenterX, piece.localY - body.localCenterY);
    body.extent = max(body.extent, piece.reach + piece.rounding);
    body.thickness = min(body.thickness, piece.thickness);
    forgetPairs(index);
    placePiece(index, body);
  }
}

function relinkJointsOf(slot: i32): void {
  for (let edge = constraintGraph.first(slot); edge !== NONE; edge = constraintGraph.next(edge)) {
    relinkJoint(constraints[linkOf(edge)].joint);
  }
}
