// Finds the piece that hides a point of the ground at a seam.
import { PieceFlag, pieces } from "../../../core/kernels";
import { Box, boxAt, grown } from "../broad/box";
import { Neighbourhood } from "../narrow/neighbourhood";
import { SEAM_GAP } from "../tolerances";
import { findClosestToPoint } from "./collide";
import { ClosestPoints } from "./gjk";
import { Hull } from "./hull";
import { composedPose, poseCos, poseSin, poseX, poseY, relativePose } from "./pose";
import { SEAM_SLOPE } from "./tolerances";

/** A contact, seen as a mover on ground that may have seams. Its geometry is in A's frame. */
@unmanaged
export class Seam extends Neighbourhood {
  /** B's pose. */
  pose!: v128;
  /** What `findHidingNeighbour` found. */
  neighbourPose!: v128;
  neighbour: Hull = new Hull();
  closest: ClosestPoints = new ClosestPoints();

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
  if (!seam.listNearMover()) seam.listObstaclesIn(grown(worldBoxAt(seam, x, y), SEAM_GAP * seam.contact.margin));
  const candidates = seam.candidates;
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
  if (!seam.isPartOfGround(slot)) return false;
  // By way of the ground, which the caller may have posed at another time.
  const pose = relativePose(ground, piece);
  seam.neighbourPose = seam.groundIsA ? pose : composedPose(seam.pose, pose);
  seam.neighbour.view(piece);
  seam.neighbour.place(seam.neighbourPose);
  findClosestToPoint(seam.neighbour, x, y, seam.closest);
  if (seam.closest.distance > SEAM_GAP * seam.contact.margin || !seam.risesAbove(x, y, normalX, normalY)) return false;
  return seam.stopsMover(slot);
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
