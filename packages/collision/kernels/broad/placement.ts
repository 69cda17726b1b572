// Keeps each piece's pose, velocity and fat box in step with its body.
import { Body, BodyFlag, NONE, Piece, PieceFlag, pieces } from "../../../core/kernels";
import { margins } from "../margins";
import { coverPath } from "./fat-box";

/** Poses the pieces of a body where it is. */
export function placePieces(body: Body): void {
  for (let slot = body.firstPiece; slot !== NONE; slot = pieces[slot].next) placePiece(slot, body);
}

export function placePiece(slot: i32, body: Body): void {
  const piece = pieces[slot];
  piece.follow(body);
  coverNextStep(slot, piece, body);
}

/** For a piece that has followed its body. */
export function coverNextStep(slot: i32, piece: Piece, body: Body): void {
  if (piece.is(PieceFlag.Enabled))
    coverPath(slot, piece, margins.dt, body.is(BodyFlag.Sliced) ? f32.MAX_VALUE : margins.lead);
}
