// Finds the piece that hides a point of the ground at a seam. Neighbours are looked for as they are needed, so nothing
// is precomputed, and it works across bodies, chains and the parts of a concave shape.
import {
  Contact,
  Keys,
  List,
  NONE,
  PieceFlag,
  contactGraph,
  contacts,
  edgeOf,
  pieces,
  unset,
} from "../../../core/kernels";
import { Box, boxAt, grown } from "../broad/box";
import { findObstacles } from "../broad/spatial-index";
import { Search } from "../broad/tree";
import { findContact } from "../contacts/contacts";
import { mayCollide } from "../contacts/filter";
import { findClosestToPoint } from "./collide";
import { ClosestPoints } from "./gjk";
import { Hull } from "./hull";
import { composedPose, poseCos, poseSin, poseX, poseY, relativePose } from "./pose";
import { SEAM_GAP, SEAM_SLOPE } from "./tolerances";

/** A search of the spatial index costs about as much as trying this many of the mover's contacts. */
const MOST_WALKED: i32 = 8;

/** A contact, seen as a mover on ground that may have seams. Its geometry is in A's frame. */
@unmanaged
export class Seam {
  /** B's pose. */
  pose!: v128;
  contact: Contact = unset<Contact>();
  groundIsA: bool = false;
  /** What `findHidingNeighbour` found. */
  neighbour: Hull = new Hull();
  neighbourPose!: v128;
  candidates: List<i32> = new List<i32>();
  keys: Keys = new Keys();
  closest: ClosestPoints = new ClosestPoints();
  search: Search = new Search();

  get ground(): i32 {
    return this.groundIsA ? this.contact.pieceA : this.contact.pieceB;
  }

  get mover(): i32 {
    return this.groundIsA ? this.contact.pieceB : this.contact.pieceA;
  }

  /** Turns the manifold's normal into one that points out of the ground. */
  get side(): f32 {
    return this.groundIsA ? 1 : -1;
  }

  /** Whether the neighbour rises above the plane through a point. */
  @inline
  risesAbove(x: f32, y: f32, normalX: f32, normalY: f32): bool {
    const top = this.neighbour.vertex(this.neighbour.support(normalX, normalY));
    return this.neighbour.extreme - (x * normalX + y * normalY) > SEAM_SLOPE * (abs(top.x) + abs(top.y));
  }
}

/** Looks for a piece that touches a point of the ground and rises above the plane through it, as the seam's neighbour. */
export function findHidingNeighbour(seam: Seam, x: f32, y: f32, normalX: f32, normalY: f32): bool {
  // A chain's segments are made in turn, so one of these two usually is it, however many others are near.
  const ground = seam.ground;
  for (let slot = ground - 1; pieces[ground].is(PieceFlag.OneSided) && slot <= ground + 1; slot += 2) {
    if (isSegmentOf(pieces[ground].shape, slot) && tryNeighbour(slot, seam, x, y, normalX, normalY)) return true;
  }
  const candidates = listCandidates(seam, x, y);
  for (let i = 0; i < candidates.length; i++)
    if (tryNeighbour(candidates[i], seam, x, y, normalX, normalY)) return true;
  return false;
}

function isSegmentOf(shape: i32, slot: i32): bool {
  return slot >= 0 && slot < pieces.length && pieces[slot].is(PieceFlag.OneSided) && pieces[slot].shape === shape;
}

/** Makes a piece the seam's neighbour, and returns whether it hides the point. */
function tryNeighbour(slot: i32, seam: Seam, x: f32, y: f32, normalX: f32, normalY: f32): bool {
  const piece = pieces[slot];
  const ground = pieces[seam.ground];
  const movesWithGround = piece.body === ground.body || !(piece.isDynamic || ground.isDynamic);
  if (piece === ground || !movesWithGround || piece.is(PieceFlag.Sensor) || piece.rounding > 0) return false;
  if (piece.is(PieceFlag.OneWay) && !ground.is(PieceFlag.OneWay) && !bearsOn(seam.mover, slot)) return false;
  // By way of the ground, which the caller may have posed at another time.
  const pose = relativePose(ground, piece);
  seam.neighbourPose = seam.groundIsA ? pose : composedPose(seam.pose, pose);
  seam.neighbour.view(piece);
  seam.neighbour.place(seam.neighbourPose);
  findClosestToPoint(seam.neighbour, x, y, seam.closest);
  if (seam.closest.distance > SEAM_GAP * seam.contact.margin || !seam.risesAbove(x, y, normalX, normalY)) return false;
  return piece.shape === ground.shape || mayCollide(pieces[seam.mover], piece);
}

function bearsOn(mover: i32, piece: i32): bool {
  const slot = findContact(mover, piece);
  return slot !== NONE && contacts[slot].isLoaded;
}

/** Lists what else is near the mover, or where that is a lot, the static and kinematic pieces at a point of static ground. */
function listCandidates(seam: Seam, x: f32, y: f32): List<i32> {
  const ground = pieces[seam.ground];
  const mover = seam.mover;
  const candidates = seam.candidates;
  candidates.clear();
  const mostWalked = ground.is(PieceFlag.Static) ? MOST_WALKED : i32.MAX_VALUE;
  // Only its own pieces move with a dynamic body.
  const onlyBody = ground.isDynamic ? ground.body : NONE;
  let walked = 0;
  for (let half = contactGraph.first(pieces[mover].body); half !== NONE; half = contactGraph.next(half)) {
    if (++walked > mostWalked) return listObstaclesAt(seam, x, y);
    if (onlyBody !== NONE && contactGraph.across(half) !== onlyBody) continue;
    const other = contacts[edgeOf(half)];
    if (other.pieceA === mover || other.pieceB === mover) candidates.push(other.pieceA + other.pieceB - mover);
  }
  return candidates;
}

/** In the order of their slots, so that the choice does not depend on how the spatial index was built. */
function listObstaclesAt(seam: Seam, x: f32, y: f32): List<i32> {
  const found = findObstacles(grown(worldBoxAt(seam, x, y), SEAM_GAP * seam.contact.margin), seam.search);
  const keys = seam.keys;
  keys.clear();
  for (let i = 0; i < found.length; i++) if (pieces[found[i]].is(PieceFlag.Enabled)) keys.push(found[i]);
  keys.sort();
  keys.listItemsInto(seam.candidates);
  return seam.candidates;
}

function worldBoxAt(seam: Seam, pointX: f32, pointY: f32): Box {
  const ground = pieces[seam.ground];
  const pose = seam.pose;
  const dx = pointX - poseX(pose);
  const dy = pointY - poseY(pose);
  const x = seam.groundIsA ? pointX : poseCos(pose) * dx + poseSin(pose) * dy;
  const y = seam.groundIsA ? pointY : poseCos(pose) * dy - poseSin(pose) * dx;
  return boxAt(<f32>(ground.x + ground.cos * x - ground.sin * y), <f32>(ground.y + ground.sin * x + ground.cos * y));
}
