// Shapes that are solid from one side only: chains, and one-way platforms.
import {
  Contact,
  ContactFlag,
  NONE,
  Piece,
  PieceFlag,
  contactGraph,
  contacts,
  linkOf,
  pieces,
  shapes,
} from "../../core/kernels";
import { findContact } from "./contacts";
import { passesUsersFilter } from "./filter";
import { Hull } from "./hull";
import { manifold } from "./manifold";
import { ONE_WAY_COSINE } from "./tolerances";

const hull = new Hull();

/** Whether `segment` is part of a chain, and the point is on its solid side. */
export function isBehind(segment: Piece, x: f64, y: f64): bool {
  if (!segment.is(PieceFlag.OneSided)) return false;
  hull.view(segment);
  const face = hull.vertex(0);
  const dx = <f32>(x - segment.x);
  const dy = <f32>(y - segment.y);
  return (
    face.normalX * (segment.cos * dx + segment.sin * dy) + face.normalY * (segment.cos * dy - segment.sin * dx) < 0
  );
}

export function eitherIsBehind(a: Piece, b: Piece): bool {
  return isBehind(a, b.x, b.y) || isBehind(b, a.x, a.y);
}

/** Whether `manifold`, of `a` and `b`, is on the solid side of each that is one-way. */
export function meetsSolidSides(a: Piece, b: Piece): bool {
  const normalX = a.cos * manifold.normalX - a.sin * manifold.normalY;
  const normalY = a.sin * manifold.normalX + a.cos * manifold.normalY;
  return isSolidTowards(a, normalX, normalY) && isSolidTowards(b, -normalX, -normalY);
}

export function isSolidTowards(piece: Piece, x: f32, y: f32): bool {
  if (!piece.is(PieceFlag.OneWay)) return true;
  const shape = shapes[piece.shape];
  const along = shape.solidSideX * (piece.cos * x + piece.sin * y) + shape.solidSideY * (piece.cos * y - piece.sin * x);
  return along >= ONE_WAY_COSINE;
}

/** Whether one of two pieces is one-way, and the other is on its way through it. */
export function isPassing(first: i32, second: i32): bool {
  if (((pieces[first].flags | pieces[second].flags) & PieceFlag.OneWay) === 0) return false;
  const slot = findContact(first, second);
  return slot !== NONE && contacts[slot].is(ContactFlag.Passing);
}

/** Whether another piece of the same body is inside the same one-way piece. A body passes whole, or it would hang by its chin. */
export function isRestOfBodyPassing(contact: Contact): bool {
  const platform = contact.a.is(PieceFlag.OneWay) ? contact.pieceA : contact.pieceB;
  const mover = pieces[contact.pieceA + contact.pieceB - platform];
  if (!mover.is(PieceFlag.Compound) || contact.isLoaded) return false;
  for (let edge = contactGraph.first(mover.body); edge !== NONE; edge = contactGraph.next(edge)) {
    const other = contacts[linkOf(edge)];
    if (other === contact || (other.pieceA !== platform && other.pieceB !== platform)) continue;
    if (other.is(ContactFlag.Entered) && passesUsersFilter(other.a, other.b)) return true;
  }
  return false;
}
