// Shapes that are solid from one side only: chains, and one-way platforms.
import { Piece, PieceFlag, shapes } from "../../../core/kernels";
import { vertexOf } from "../2d/hull";
import { Manifold } from "../2d/manifold";
import { ONE_WAY_COSINE } from "../tolerances";
import { Span } from "./span";

/** Whether `segment` is part of a chain, and a point is behind it. @inline */
export function isBehind(segment: Piece, x: f64, y: f64): bool {
  if (!segment.is(PieceFlag.OneSided)) return false;
  const face = vertexOf(segment, 0);
  const dx = <f32>(x - segment.x);
  const dy = <f32>(y - segment.y);
  return (
    face.normalX * (segment.cos * dx + segment.sin * dy) + face.normalY * (segment.cos * dy - segment.sin * dx) < 0
  );
}

/** The same for the centre of a piece. @inline */
export function hasBehind(segment: Piece, piece: Piece): bool {
  return isBehind(segment, piece.x, piece.y);
}

/** @inline */
export function eitherIsBehind(a: Piece, b: Piece): bool {
  return hasBehind(a, b) || hasBehind(b, a);
}

/** Whether a manifold of `a` and `b` is on the solid side of each that is one-way. */
export function meetsSolidSides(manifold: Manifold, a: Piece, b: Piece): bool {
  const normalX = manifold.worldNormalX(a);
  const normalY = manifold.worldNormalY(a);
  return isSolidTowards(a, normalX, normalY) && isSolidTowards(b, -normalX, -normalY);
}

/** Whether a line enters a piece on its solid side. */
export function entersSolidSide(span: Span, piece: Piece): bool {
  const x = <f32>span.enterNormalX;
  const y = <f32>span.enterNormalY;
  return isSolidTowards(piece, piece.cos * x - piece.sin * y, piece.sin * x + piece.cos * y);
}

function isSolidTowards(piece: Piece, x: f32, y: f32): bool {
  if (!piece.is(PieceFlag.OneWay)) return true;
  const shape = shapes[piece.shape];
  const along = shape.solidSideX * (piece.cos * x + piece.sin * y) + shape.solidSideY * (piece.cos * y - piece.sin * x);
  return along >= ONE_WAY_COSINE;
}
