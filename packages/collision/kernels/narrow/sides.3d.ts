// Shapes that are solid from one side only: meshes, and one-way platforms.
import { NONE, Piece, PieceFlag, Vec3, dot, neg, rotated, shapes, sub, unrotated } from "../../../core/kernels";
import { Manifold } from "../3d/manifold";
import { Mesh, meshOf } from "../3d/mesh";
import { placeIn } from "../3d/pose";
import { ONE_WAY_COSINE } from "../tolerances";
import { Span } from "./span";

/** Whether `triangle` stands for one of a mesh's, and the centre of a piece is behind it. @inline */
export function hasBehind(triangle: Piece, piece: Piece): bool {
  return triangle.part !== NONE && isBehind(meshOf(triangle), triangle.part, placeIn(triangle, piece));
}

function isBehind(mesh: Mesh, part: i32, point: Vec3): bool {
  return dot(mesh.normalOf(part), sub(point, mesh.vertex(mesh.triangle(part).first))) < 0;
}

/** @inline */
export function eitherIsBehind(a: Piece, b: Piece): bool {
  return hasBehind(a, b) || hasBehind(b, a);
}

/** Whether a manifold of `a` and `b` is on the solid side of each that is one-way. */
export function meetsSolidSides(manifold: Manifold, a: Piece, b: Piece): bool {
  const normal = manifold.worldNormal(a);
  return isSolidTowards(a, normal) && isSolidTowards(b, neg(normal));
}

/** Whether a line enters a piece on its solid side. */
export function entersSolidSide(span: Span, piece: Piece): bool {
  return isSolidTowards(piece, rotated(piece.rotation, span.enterNormal));
}

function isSolidTowards(piece: Piece, normal: Vec3): bool {
  if (!piece.is(PieceFlag.OneWay)) return true;
  const inBody = rotated(piece.localRotation, unrotated(piece.rotation, normal));
  return dot(shapes[piece.shape].solidSide, inBody) >= ONE_WAY_COSINE;
}
