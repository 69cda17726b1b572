import { Piece, Rotation, Vec3, composed, inverseOf, unrotated } from "../../../core/kernels";

/** The centre of one piece in the frame of another. @inline */
export function placeIn(frame: Piece, piece: Piece): Vec3 {
  return unrotated(frame.rotation, piece.center.minus(frame.center));
}

/** @inline */
export function rotationIn(frame: Piece, piece: Piece): Rotation {
  return composed(inverseOf(frame.rotation), piece.rotation);
}
