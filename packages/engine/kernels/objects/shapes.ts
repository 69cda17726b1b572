// The kernels' side of making, changing and removing shapes, and their pieces. None of it looks at a body's other shapes.
import {
  OutlineInput,
  buildOutline,
  forgetPairs,
  passOnContacts,
  releaseOutline,
  removeContactsOf,
  reviewContactsOf,
  shareOutline,
} from "../../../collision/kernels";
import { NONE, PieceFlag, Shape, bodies, pieces, releaseDefinition, setSlot, shapes } from "../../../core/kernels";
import { wakeNewSleepersAt } from "../../../solvers/kernels";
import { workspace } from "../workspace";
import { noteEdit, refreshPieces } from "./bodies";

export function addShape(body: i32, entity: i32): i32 {
  const slot = shapes.allocate();
  const shape = shapes[slot];
  shape.entity = entity;
  shape.body = body;
  setSlot(entity, slot);
  shape.previous = shape.lastPiece = NONE;
  shape.next = bodies[body].firstShape;
  if (shape.next !== NONE) shapes[shape.next].previous = slot;
  bodies[body].firstShape = slot;
  return slot;
}

/** For a shape without pieces, the piece that would follow them. */
export function firstPieceOf(slot: i32): i32 {
  const shape = shapes[slot];
  return shape.previous === NONE ? bodies[shape.body].firstPiece : pieces[shapes[shape.previous].lastPiece].next;
}

function setFirstPiece(shape: Shape, piece: i32): void {
  if (shape.previous === NONE) bodies[shape.body].firstPiece = piece;
  else pieces[shapes[shape.previous].lastPiece].next = piece;
}

/** It takes part once its shape or body has been refreshed. */
export function addPieceFrom(input: OutlineInput, shapeSlot: i32, rounding: f64): void {
  const slot = pieces.allocate();
  const piece = pieces[slot];
  const shape = shapes[shapeSlot];
  buildOutline(piece, input, rounding);
  shareOutline(piece);
  piece.body = shape.body;
  piece.shape = shapeSlot;
  piece.next = firstPieceOf(shapeSlot);
  setFirstPiece(shape, slot);
  if (shape.lastPiece === NONE) shape.lastPiece = slot;
  if (shape.lastPiece !== slot || piece.isMesh) shape.pieceFlags |= <u16>PieceFlag.Partial;
  forgetPairs(slot);
}

/** After a shape has been added or changed. With `reviewsContacts`, what it touches is woken and mixed anew. */
export function refreshShape(slot: i32, reviewsContacts: bool): void {
  const shape = shapes[slot];
  refreshPieces(shape.body, firstPieceOf(slot), pieces[shape.lastPiece].next);
  if (reviewsContacts) reviewContactsOf(shape.body, slot);
  noteEdit(shape.body);
}

/** Takes a shape's pieces out of its body, and returns the first of them, from which the others are chained. */
export function detachPieces(slot: i32): i32 {
  const shape = shapes[slot];
  const first = firstPieceOf(slot);
  setFirstPiece(shape, pieces[shape.lastPiece].next);
  pieces[shape.lastPiece].next = NONE;
  shape.lastPiece = NONE;
  shape.pieceFlags &= ~(<u16>PieceFlag.Partial);
  return first;
}

/** For a shape that has been given new pieces in place of those that were detached. The caller then refreshes it. */
export function supersedePieces(slot: i32, detached: i32): void {
  const first = firstPieceOf(slot);
  refreshPieces(shapes[slot].body, first, pieces[shapes[slot].lastPiece].next);
  passOnContacts(slot, first, detached);
  releasePieces(detached);
}

/** `setPieceFlags` must have cleared its flags, which the world counts. */
export function removeShape(slot: i32): void {
  const shape = shapes[slot];
  removeContactsOf(shape.body, slot);
  releasePieces(detachPieces(slot));
  if (shape.previous === NONE) bodies[shape.body].firstShape = shape.next;
  else shapes[shape.previous].next = shape.next;
  if (shape.next !== NONE) shapes[shape.next].previous = shape.previous;
  noteEdit(shape.body);
  releaseDefinition(shape.definition);
  shapes.release(slot);
}

/** As `removeShape` for each of a body's shapes, with one walk over its contacts. */
export function removeAllShapes(slot: i32): void {
  const body = bodies[slot];
  removeContactsOf(slot, NONE);
  releasePieces(body.firstPiece);
  body.firstPiece = NONE;
  while (body.firstShape !== NONE) {
    const shape = body.firstShape;
    body.firstShape = shapes[shape].next;
    releaseDefinition(shapes[shape].definition);
    shapes.release(shape);
  }
}

function releasePieces(first: i32): void {
  for (let slot = first; slot !== NONE;) {
    const piece = pieces[slot];
    const next = piece.next;
    const listings = piece.flags & PieceFlag.Listings;
    wakeNewSleepersAt(slot, workspace.search);
    releaseOutline(piece);
    forgetPairs(slot);
    pieces.release(slot);
    piece.flags = <u16>listings;
    slot = next;
  }
}
