// Continuous collision. Contacts have had their say; a body whose motion would still take it deep into
// static or kinematic geometry, or where one of two bodies is a bullet, is stopped where it touches and keeps its
// velocity, so that the next step meets the contact. Grazing is let through, or bodies would stop at every seam.
import {
  BodyFlag,
  Keys,
  List,
  Motion,
  NONE,
  Piece,
  PieceFlag,
  Vector,
  bodies,
  events,
  itemOf,
  motions,
  pieces,
  world,
} from "../../../core/kernels";
import { Box } from "../broad/box";
import { findObstacles, findPieces, hasObstacles } from "../broad/spatial-index";
import { Search } from "../broad/tree";
import { isInOrder, pairSize } from "../contacts/contacts";
import { isSensorPair, mayCollide, passesUsersFilter } from "../contacts/filter";
import { isAccepted } from "../contacts/modifier";
import { Collider } from "../narrow/collider";
import { isPassing } from "../narrow/one-way";
import { eitherIsBehind, meetsSolidSides } from "../narrow/sides";
import { SAFE_TRAVEL, SWEEP_TOLERANCE } from "../tolerances";
import { Backstop, keepCentersOut, wasFollowed } from "./backstop";
import { reportCrossing } from "./crossings";
import { MeshBackstop } from "./mesh-backstop";
import { Parts } from "./parts";
import { NEVER, collideAt, timeOfImpact } from "./time-of-impact";
import { Trajectory, readNormal } from "./trajectory";

/** What a body is swept against. */
const enum Targets {
  DynamicBodies,
  Obstacles,
  Sensors,
}

/** The scratch of the sweeps, in which time runs from 0 to 1 over the step. */
@unmanaged
export class Sweep {
  /** The bodies whose moves were cut short in this step. */
  stoppedBodies: List<i32> = new List<i32>();
  /** Of those that this step's sweeps have sent. */
  firstEvent: i32 = 0;
  mover: Trajectory = new Trajectory();
  target: Trajectory = new Trajectory();
  candidates: Keys = new Keys();
  parts: Parts = new Parts();
  search: Search = new Search();
  collider: Collider = new Collider();
  backstop: Backstop = new Backstop();
  meshBackstop: MeshBackstop = new MeshBackstop();
  /** The move that the backstop was given. */
  move: Vector = new Vector();

  /** The earliest hit of the body being swept, and the way back out to where it touches. */
  hitTime: f64 = 0;
  hitBody: i32 = 0;
  back: Vector = new Vector();
}

/** Shortens the motions of those of some bodies that would pass through something. */
export function sweepBodies(slots: List<i32>, sweep: Sweep): void {
  sweep.stoppedBodies.clear();
  sweep.firstEvent = events.length;
  const hasWork = hasObstacles() || world.bullets + world.sensorShapes > 0;
  for (let i = 0; hasWork && i < slots.length; i++) if (isFast(motions[slots[i]])) sweepBody(slots[i], sweep);
}

/** @inline */
function isFast(motion: Motion): bool {
  const travel = motion.pathBound(motion.extent);
  return travel > motion.safeTravel && travel < f32.MAX_VALUE;
}

function sweepBody(slot: i32, sweep: Sweep): void {
  const body = bodies[slot];
  // Static geometry comes after the dynamic bodies, so that it has the last word.
  if (body.isDynamic && world.bullets > 0 && !isFollowedBall(slot)) stopAtFirstHit(slot, Targets.DynamicBodies, sweep);
  const isNearObstacle = body.isDynamic && stopAtFirstHit(slot, Targets.Obstacles, sweep);
  if (isNearObstacle && sweep.meshBackstop.keepInFront(slot)) noteStopped(slot, sweep.stoppedBodies);
  if (body.isDynamic && (isNearObstacle || motions[slot].isShifted)) stopAtWalls(slot, sweep);
  if (world.sensorShapes > 0) sweepPieces(slot, Targets.Sensors, sweep);
}

function isFollowedBall(slot: i32): bool {
  const first = bodies[slot].firstPiece;
  return (
    first !== NONE &&
    pieces[first].next === NONE &&
    pieces[first].vertexCount === 1 &&
    wasFollowed(pieces[first], motions[slot])
  );
}

/** A body that the backstop has to hold loses its speed into the wall, which no contact is taking from it. */
function stopAtWalls(slot: i32, sweep: Sweep): void {
  const motion = motions[slot];
  motion.readMove(sweep.move);
  if (!keepCentersOut(slot, sweep.backstop)) return;
  noteStopped(slot, sweep.stoppedBodies);
  if (motion.moveBound === 0) motion.loseSpeedTowards(sweep.move);
}

function noteStopped(slot: i32, stoppedBodies: List<i32>): void {
  if (!motions[slot].stopped) stoppedBodies.push(slot);
  motions[slot].stopped = true;
}

/** Returns whether any target is near its path, hit or not. @inline */
function stopAtFirstHit(slot: i32, targets: Targets, sweep: Sweep): bool {
  sweep.hitTime = NEVER;
  const isAnyNear = sweepPieces(slot, targets, sweep);
  if (sweep.hitTime === NEVER) return isAnyNear;
  motions[slot].stopAt(sweep.hitTime, motions[sweep.hitBody], sweep.back);
  noteStopped(slot, sweep.stoppedBodies);
  return true;
}

/** Before its last impact, a body was not on its present line. @inline */
function startOf(piece: Piece): f64 {
  return motions[piece.body].isShifted ? min(1, motions[piece.body].lastImpact / world.dt) : 0;
}

/** Returns whether any target is near their paths. */
function sweepPieces(body: i32, targets: Targets, sweep: Sweep): bool {
  let isAnyNear = false;
  const firstEvent = events.length;
  const mover = sweep.mover;
  const target = sweep.target;
  for (let slot = bodies[body].firstPiece; slot !== NONE; slot = pieces[slot].next) {
    const piece = pieces[slot];
    mover.followMove(piece, motions[body]);
    const box = mover.boxOverLast(1 - startOf(piece));
    const candidates = listCandidates(piece, box, targets, sweep);
    for (let i = 0; i < candidates.length; i++) {
      const otherSlot = itemOf(candidates[i]);
      const other = pieces[otherSlot];
      target.followMove(other, motions[other.body]);
      for (let part = sweep.parts.list(target, mover, box) - 1; part >= 0; part--) {
        isAnyNear = true;
        sweep.parts.choose(part, target);
        sweepPair(slot, otherSlot, targets, firstEvent, sweep);
      }
    }
  }
  return isAnyNear;
}

/** For the two pieces that the sweep's trajectories follow. `firstEvent` is the first that the mover's body has sent. */
function sweepPair(slot: i32, otherSlot: i32, targets: Targets, firstEvent: i32, sweep: Sweep): void {
  const piece = pieces[slot];
  const other = pieces[otherSlot];
  const inOrder = isInOrder(piece, other);
  const a = inOrder ? sweep.mover : sweep.target;
  const b = inOrder ? sweep.target : sweep.mover;
  const from = max(startOf(piece), startOf(other));
  if (targets === Targets.Sensors) {
    // A fast body in a lower slot has been swept already, and may have reported this crossing itself.
    const wasSwept = other.body < piece.body && isFast(motions[other.body]);
    reportCrossing(a, b, from, wasSwept ? sweep.firstEvent : firstEvent, sweep.collider);
  } else if (!isPassing(slot, otherSlot)) {
    findHit(a, b, inOrder ? slot : otherSlot, inOrder ? otherSlot : slot, from, sweep);
  }
}

/** By slot, so that ties do not depend on how the spatial index was built. */
function listCandidates(piece: Piece, box: Box, targets: Targets, sweep: Sweep): Keys {
  const found = targets === Targets.Obstacles ? findObstacles(box, sweep.search) : findPieces(box, sweep.search);
  const candidates = sweep.candidates;
  candidates.clear();
  for (let i = 0; i < found.length; i++) {
    const other = pieces[found[i]];
    if (isTarget(piece, other, targets) && other.is(PieceFlag.Enabled) && mayCollide(piece, other))
      candidates.push(found[i]);
  }
  candidates.sort();
  return candidates;
}

function isTarget(piece: Piece, other: Piece, targets: Targets): bool {
  if (isSensorPair(piece, other)) return targets === Targets.Sensors;
  if (!other.isDynamic) return targets === Targets.Obstacles;
  const hasBullet = ((bodies[piece.body].flags | bodies[other.body].flags) & BodyFlag.Bullet) !== 0;
  return targets === Targets.DynamicBodies && hasBullet;
}

/** Makes it the sweep's hit, if it is the earliest so far. */
function findHit(a: Trajectory, b: Trajectory, slotA: i32, slotB: i32, from: f64, sweep: Sweep): void {
  const collider = sweep.collider;
  const size = pairSize(a.posed, b.posed);
  const tolerance = SWEEP_TOLERANCE * size;
  collideAt(a, b, from, tolerance, collider);
  const startGap = collider.gap;
  const startDepth = min<f32>(startGap, 0);
  if (eitherIsBehind(a.posed, b.posed)) return;

  const depth = min(-SAFE_TRAVEL * size, startDepth - 2 * tolerance);
  const time = timeOfImpact(a, b, from, min(1, sweep.hitTime), depth, tolerance, collider);
  if (time >= sweep.hitTime) return;
  if (!meetsSolidSides(collider, a.posed, b.posed) || !passesUsersFilter(a.posed, b.posed)) return;
  if (world.modifiesContacts) {
    collider.offer.separation = startGap;
    if (!isAccepted(collider.placeOffer(a.posed), slotA, slotB)) return;
  }
  const back = (startDepth - collider.gap) * (b === sweep.mover ? 1 : -1);
  sweep.hitTime = time;
  sweep.hitBody = sweep.target.posed.body;
  readNormal(collider, a, back, sweep.back);
  sweep.parts.turnWithTarget(sweep.target, sweep.mover, 1 - time, sweep.back);
}
