// A body that another rams into a wall can sink a little further in each step, or be moved by impacts that no sweep
// has seen. However hard it is pushed, the centre of a piece does not enter static geometry, so it comes out on the
// side that it went in.
import { Motion, NONE, Piece, PieceFlag, bodies, counters, motions, pieces, world } from "../../../core/kernels";
import { Ray } from "../broad/ray";
import { findObstacles } from "../broad/spatial-index";
import { Search } from "../broad/tree";
import { mayCollide, passesUsersFilter } from "../contacts/filter";
import { ContactOffer, isAccepted } from "../contacts/modifier";
import { isPassing } from "../narrow/one-way";
import { entersSolidSide, hasBehind } from "../narrow/sides";
import { Span } from "../narrow/span";
import { CENTER_CLEARANCE } from "../tolerances";
import { Trajectory } from "./trajectory";

/** A turning body's pieces move on arcs, so a shortened move is checked again. After this many tries it is dropped. */
const MAX_TRIES: i32 = 3;

@unmanaged
export class Backstop {
  trajectory: Trajectory = new Trajectory();
  path: Ray = new Ray();
  span: Span = new Span();
  offer: ContactOffer = new ContactOffer();
  search: Search = new Search();
}

/** Returns whether it had to shorten the body's motion. */
export function keepCentersOut(slot: i32, backstop: Backstop): bool {
  const motion = motions[slot];
  for (let tries = 1; tries <= MAX_TRIES; tries++) {
    let share: f64 = 1;
    for (let piece = bodies[slot].firstPiece; piece !== NONE; piece = pieces[piece].next) {
      if (!pieces[piece].is(PieceFlag.Sensor)) share = min(share, clearShare(piece, motion, backstop));
    }
    if (share === 1) return tries > 1;
    motion.shorten(tries === MAX_TRIES ? 0 : share);
  }
  return true;
}

/** Whether the impact handler has looked at all that is along a piece's path, and the solver has not changed that path. */
export function wasFollowed(piece: Piece, motion: Motion): bool {
  return piece.is(PieceFlag.Bouncy) && !motion.isPushed && !counters.impactsCapped;
}

/** Whether a piece whose straight way leads through a wall may have bounced round it. One that began astride it has not. */
function mayHaveGoneRound(piece: Piece, motion: Motion, wall: Piece, span: Span, distance: f64): bool {
  if (motion.lastImpact === 0 || !wasFollowed(piece, motion)) return false;
  return !wall.is(PieceFlag.OneSided) && span.enter > piece.reach && distance - span.exit > piece.thickness / 2;
}

/** How much of its way a piece's centre can go. */
function clearShare(slot: i32, motion: Motion, backstop: Backstop): f64 {
  const piece = pieces[slot];
  const path = backstop.path;
  const span = backstop.span;
  backstop.trajectory.followMoveAndShift(piece, motion);
  path.join(piece, backstop.trajectory.poseAt(1));
  const distance = path.length;
  if (distance === 0) return 1;
  const clearance = CENTER_CLEARANCE * piece.thickness;
  const found = findObstacles(backstop.trajectory.boxOverCenter(clearance), backstop.search);
  let clear = distance;
  for (let i = 0; i < found.length; i++) {
    const wall = pieces[found[i]];
    if (!isWall(wall) || !span.measure(path, wall) || span.enter < 0 || span.enter > distance + 0.5 * clearance)
      continue;
    if (hasBehind(wall, piece) || !mayCollide(piece, wall) || !passesUsersFilter(piece, wall)) continue;
    if (wall.is(PieceFlag.OneWay) && (!entersSolidSide(span, wall) || isPassing(slot, found[i]))) continue;
    if (world.modifiesContacts) {
      span.placeEntry(backstop.offer, wall);
      backstop.offer.separation = <f32>span.enter - piece.thickness / 2;
      if (!isAccepted(backstop.offer, found[i], slot)) continue;
    }
    if (!mayHaveGoneRound(piece, motion, wall, span, distance)) clear = min(clear, max(0, span.enter - clearance));
  }
  return clear / distance;
}

function isWall(piece: Piece): bool {
  const wanted = PieceFlag.Static | PieceFlag.Enabled;
  return (piece.flags & (wanted | PieceFlag.Sensor)) === wanted;
}
