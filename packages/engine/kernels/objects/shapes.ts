// The kernels' side of making and removing shapes, and their pieces.
import { buildOutline, forgetPairs, releaseOutline, removeContactsOf, shareOutline } from "../../../collision/kernels";
import { Body, List, NONE, PieceFlag, bodies, pieces, releaseDefinition, setSlot, shapes } from "../../../core/kernels";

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

/** Takes the coordinates of its core. It takes part once its body has been refreshed. */
export function addPieceFrom(coordinates: List<f64>, shape: i32, rounding: f64): void {
  const slot = pieces.allocate();
  const piece = pieces[slot];
  const body = bodies[shapes[shape].body];
  buildOutline(piece, coordinates, rounding);
  shareOutline(piece);
  piece.body = shapes[shape].body;
  piece.shape = shape;
  piece.next = body.firstPiece;
  body.firstPiece = slot;
  forgetPairs(slot);
}

/** `setPieceFlags` must have cleared its flags, which the world counts. */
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
      const listings = piece.flags & PieceFlag.Listings;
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
