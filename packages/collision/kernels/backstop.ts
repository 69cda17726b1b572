// A body that another rams into a wall can sink a little further in each step, or be moved by impacts that no sweep
// has seen. However hard it is pushed, the centre of a piece does not enter static geometry, so it comes out on the
// side that it went in.
import { Motion, NONE, Piece, PieceFlag, bodies, length, motions, pieces, tally } from "../../core/kernels";
import { boxAt, grown, union } from "./box";
import { mayCollide, passesUsersFilter } from "./filter";
import { Flight } from "./flight";
import { Ray, Span } from "./ray";
import { isBehind, isPassing, isSolidTowards } from "./sides";
import { findObstacles, foundPieces } from "./spatial-index";
import { CENTER_CLEARANCE } from "./tolerances";

/** A turning body's pieces move on arcs, so a shortened move is checked again. After this many tries it is dropped. */
const MAX_TRIES: i32 = 3;

const path = new Ray();
const span = new Span();
const flight = new Flight();

/** Returns whether it had to shorten the body's motion. */
export function keepCentersOut(slot: i32): bool {
  const motion = motions[slot];
  for (let tries = 1; tries <= MAX_TRIES; tries++) {
    let share: f64 = 1;
    for (let piece = bodies[slot].firstPiece; piece !== NONE; piece = pieces[piece].next) {
      if (!pieces[piece].is(PieceFlag.Sensor)) share = min(share, clearShare(piece, motion));
    }
    if (share === 1) return tries > 1;
    motion.shorten(tries === MAX_TRIES ? 0 : share);
  }
  return true;
}

/** Whether the impact handler has looked at all that is along a piece's path, and the solver has not changed that path. */
export function wasFollowed(piece: Piece, motion: Motion): bool {
  return piece.is(PieceFlag.Bouncy) && motion.pushX === 0 && motion.pushY === 0 && !tally.impactsCapped;
}

/** Whether a piece whose straight way leads through a wall may have bounced round it. One that began astride it has not. */
function mayHaveGoneRound(piece: Piece, motion: Motion, wall: Piece, distance: f64): bool {
  if (motion.lastImpact === 0 || !wasFollowed(piece, motion)) return false;
  return !wall.is(PieceFlag.OneSided) && span.enter > piece.reach && distance - span.exit > piece.thickness / 2;
}

/** How much of its way a piece's centre can go. */
function clearShare(slot: i32, motion: Motion): f64 {
  const piece = pieces[slot];
  flight.launch(piece, motion.moveX + motion.shiftX, motion.moveY + motion.shiftY, motion.turn + motion.shiftAngle);
  const end = flight.poseAt(1);
  const distance = length(end.x - piece.x, end.y - piece.y);
  if (distance === 0) return 1;
  path.x = piece.x;
  path.y = piece.y;
  path.directionX = (end.x - piece.x) / distance;
  path.directionY = (end.y - piece.y) / distance;
  const clearance = CENTER_CLEARANCE * piece.thickness;
  findObstacles(grown(union(boxAt(<f32>piece.x, <f32>piece.y), boxAt(<f32>end.x, <f32>end.y)), clearance));
  let clear = distance;
  for (let i = 0; i < foundPieces.length; i++) {
    const wall = pieces[foundPieces[i]];
    if (!isWall(wall) || !span.measure(path, wall) || span.enter < 0 || span.enter > distance + 0.5 * clearance)
      continue;
    if (isBehind(wall, piece.x, piece.y) || !mayCollide(piece, wall) || !passesUsersFilter(piece, wall)) continue;
    if (wall.is(PieceFlag.OneWay) && (!entersSolidSide(wall) || isPassing(slot, foundPieces[i]))) continue;
    if (!mayHaveGoneRound(piece, motion, wall, distance)) clear = min(clear, max(0, span.enter - clearance));
  }
  return clear / distance;
}

function entersSolidSide(wall: Piece): bool {
  const x = <f32>span.enterNormalX;
  const y = <f32>span.enterNormalY;
  return isSolidTowards(wall, wall.cos * x - wall.sin * y, wall.sin * x + wall.cos * y);
}

function isWall(piece: Piece): bool {
  const wanted = PieceFlag.Static | PieceFlag.Enabled;
  return (piece.flags & (wanted | PieceFlag.Sensor)) === wanted;
}
