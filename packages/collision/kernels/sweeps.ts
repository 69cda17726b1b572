// The last guard against tunnelling. Contacts have had their say; a body whose motion would still take it deep into
// static or kinematic geometry, or where one of two bodies is a bullet, is stopped where it touches and keeps its velocity, so
// that the next step meets the contact. Grazing is let through, or bodies would stop at every seam.
import {
  BodyFlag,
  EventKind,
  List,
  Motion,
  NONE,
  Piece,
  PieceFlag,
  awakeBodies,
  bodies,
  events,
  itemOf,
  motions,
  pieces,
  sortKeys,
  world,
} from "../../core/kernels";
import { keepCentersOut, wasFollowed } from "./backstop";
import { boxAround, grown, swept } from "./box";
import { isInOrder } from "./collide";
import { pairSize } from "./contacts";
import { isSensorPair, mayCollide, passesUsersFilter } from "./filter";
import { Flight, NEVER, collideAt, timeOfTouch, worldNormalX, worldNormalY } from "./flight";
import { manifold } from "./manifold";
import { eitherIsBehind, isPassing, meetsSolidSides } from "./sides";
import { findObstacles, findPieces, foundPieces, hasObstacles } from "./spatial-index";
import { SAFE_TRAVEL, SWEEP_TOLERANCE } from "./tolerances";
import { addTouchEvent, shapesTouch } from "./touch";

const enum Quarry {
  Movers,
  Obstacles,
  Sensors,
}

/** The earliest hit of the body being swept. */
@unmanaged
class Stop {
  /** As a share of the step. */
  time: f64 = 0;
  /** Takes the body back out to where it touches. */
  backX: f64 = 0;
  backY: f64 = 0;
  obstacle: i32 = 0;
  /** There was something near its path, hit or not. */
  wasNear: bool = false;
}

const stop = new Stop();
// Time runs from 0 to 1 over the step.
const mover = new Flight();
const target = new Flight();
const candidates = new List<u64>();

/** The bodies whose moves the last sweeps cut short. */
export const stoppedBodies = new List<i32>();

export function sweepFastBodies(): void {
  stoppedBodies.clear();
  const hasWork = hasObstacles() || world.bullets + world.sensorShapes > 0;
  for (let i = 0; hasWork && i < awakeBodies.length; i++) {
    const slot = awakeBodies[i];
    const motion = motions[slot];
    const travel =
      abs(motion.moveX) +
      abs(motion.moveY) +
      abs(motion.turn) * motion.extent +
      abs(motion.shiftX) +
      abs(motion.shiftY);
    if (travel > motion.safeTravel && travel < f32.MAX_VALUE) sweepBody(slot);
  }
}

function sweepBody(slot: i32): void {
  const body = bodies[slot];
  // Static geometry comes after the movers, so that it has the last word.
  if (body.isDynamic && world.bullets > 0 && !isFollowedDisc(slot)) stopAtFirstHit(slot, Quarry.Movers);
  if (body.isDynamic) stopAtFirstHit(slot, Quarry.Obstacles);
  if (body.isDynamic && (stop.wasNear || isShifted(motions[slot]))) stopAtWalls(slot);
  if (world.sensorShapes > 0) sweepPieces(slot, Quarry.Sensors);
}

function isFollowedDisc(slot: i32): bool {
  const first = bodies[slot].firstPiece;
  return (
    first !== NONE &&
    pieces[first].next === NONE &&
    pieces[first].vertexCount === 1 &&
    wasFollowed(pieces[first], motions[slot])
  );
}

/** A body that the backstop has to hold loses its speed into the wall, which no contact is taking from it. */
function stopAtWalls(slot: i32): void {
  const motion = motions[slot];
  const x = motion.moveX;
  const y = motion.moveY;
  if (!keepCentersOut(slot)) return;
  noteStopped(slot);
  const inward = (motion.endX * x + motion.endY * y) / (x * x + y * y);
  if (!(inward > 0) || motion.moveX !== 0 || motion.moveY !== 0) return;
  motion.endX -= inward * x;
  motion.endY -= inward * y;
}

function noteStopped(slot: i32): void {
  if (!motions[slot].stopped) stoppedBodies.push(slot);
  motions[slot].stopped = true;
}

function stopAtFirstHit(slot: i32, quarry: Quarry): void {
  stop.time = NEVER;
  stop.wasNear = false;
  sweepPieces(slot, quarry);
  if (stop.time === NEVER) return;
  // For the rest of the step it rides along with what it hit.
  const motion = motions[slot];
  const obstacle = motions[stop.obstacle];
  motion.moveX = stop.time * motion.moveX + (1 - stop.time) * obstacle.moveX + stop.backX;
  motion.moveY = stop.time * motion.moveY + (1 - stop.time) * obstacle.moveY + stop.backY;
  motion.turn *= stop.time;
  noteStopped(slot);
}

function launch(flight: Flight, piece: Piece): void {
  const motion = motions[piece.body];
  flight.launch(piece, motion.moveX, motion.moveY, motion.turn);
  flight.shift(motion.shiftX, motion.shiftY, motion.shiftAngle);
}

/** Before its last impact, a body was not on its present line. */
function startOf(piece: Piece): f64 {
  return isShifted(motions[piece.body]) ? min(1, motions[piece.body].lastImpact / world.dt) : 0;
}

function isShifted(motion: Motion): bool {
  return motion.shiftX !== 0 || motion.shiftY !== 0;
}

function sweepPieces(body: i32, quarry: Quarry): void {
  const firstEvent = events.length;
  for (let slot = bodies[body].firstPiece; slot !== NONE; slot = pieces[slot].next) {
    const piece = pieces[slot];
    launch(mover, piece);
    findCandidates(piece, quarry);
    for (let i = 0; i < candidates.length; i++) {
      const other = pieces[itemOf(candidates[i])];
      stop.wasNear = true;
      launch(target, other);
      const inOrder = isInOrder(piece, other);
      const a = inOrder ? mover : target;
      const b = inOrder ? target : mover;
      const from = max(startOf(piece), startOf(other));
      if (quarry === Quarry.Sensors) reportCrossing(a, b, from, firstEvent);
      else if (!isPassing(slot, itemOf(candidates[i]))) findHit(a, b, from);
    }
  }
}

/** Lists them by slot, so that ties do not depend on how the spatial index was built. */
function findCandidates(piece: Piece, quarry: Quarry): void {
  const left = 1 - startOf(piece);
  const path = swept(boxAround(mover.poseAt(1 - left)), <f32>(left * mover.vx), <f32>(left * mover.vy));
  const box = grown(path, <f32>min<f64>(mover.turningSpeed, 2 * piece.reach));
  if (quarry === Quarry.Obstacles) findObstacles(box);
  else findPieces(box);
  candidates.clear();
  for (let i = 0; i < foundPieces.length; i++) {
    const other = pieces[foundPieces[i]];
    const kind = isSensorPair(piece, other) ? Quarry.Sensors : other.isDynamic ? Quarry.Movers : Quarry.Obstacles;
    if (kind === Quarry.Movers && ((bodies[piece.body].flags | bodies[other.body].flags) & BodyFlag.Bullet) === 0)
      continue;
    if (kind === quarry && other.is(PieceFlag.Enabled) && mayCollide(piece, other)) candidates.push(foundPieces[i]);
  }
  sortKeys(candidates);
}

function findHit(a: Flight, b: Flight, from: f64): void {
  const size = pairSize(a.posed, b.posed);
  const tolerance = SWEEP_TOLERANCE * size;
  collideAt(a, b, from, tolerance);
  const startDepth = min<f32>(manifold.gap, 0);
  if (eitherIsBehind(a.posed, b.posed)) return;

  const depth = min(-SAFE_TRAVEL * size, startDepth - 2 * tolerance);
  const time = timeOfTouch(a, b, from, min(1, stop.time), depth, tolerance);
  if (time >= stop.time || !meetsSolidSides(a.posed, b.posed) || !passesUsersFilter(a.posed, b.posed)) return;
  const back = (startDepth - manifold.gap) * (b === mover ? 1 : -1);
  stop.time = time;
  stop.backX = back * worldNormalX(a.posed);
  stop.backY = back * worldNormalY(a.posed);
  stop.obstacle = target.posed.body;
}

/** Sends a begin and an end for a sensor that is entered and left within the step, which no contact would see. */
function reportCrossing(a: Flight, b: Flight, from: f64, firstEvent: i32): void {
  const tolerance = SWEEP_TOLERANCE * pairSize(a.posed, b.posed);
  collideAt(a, b, from, tolerance);
  if (manifold.gap < 0) return;
  collideAt(a, b, 1, tolerance);
  if (manifold.gap < 0 || timeOfTouch(a, b, from, 1, -2 * tolerance, tolerance) === NEVER) return;
  if (isReportedByTarget() || shapesTouch(a.posed, b.posed) || !passesUsersFilter(a.posed, b.posed)) return;

  const begin = addTouchEvent(EventKind.Begin, a.posed, b.posed);
  begin.normalX = <f32>worldNormalX(a.posed);
  begin.normalY = <f32>worldNormalY(a.posed);
  begin.speed = <f32>(max(0, begin.normalX * (a.vx - b.vx) + begin.normalY * (a.vy - b.vy)) / world.dt);
  for (let i = firstEvent; i < events.length - 1; i++) {
    // Another piece of the same shape has been crossed already.
    if (min(events[i].shapeA, events[i].shapeB) !== min(begin.shapeA, begin.shapeB)) continue;
    if (max(events[i].shapeA, events[i].shapeB) !== max(begin.shapeA, begin.shapeB)) continue;
    events.length--;
    return;
  }
  addTouchEvent(EventKind.End, a.posed, b.posed);
}

/** When both are fast, the sweep of the one in the lower slot tells. */
function isReportedByTarget(): bool {
  const motion = motions[target.posed.body];
  return target.posed.body < mover.posed.body && abs(motion.moveX) + abs(motion.moveY) > motion.safeTravel;
}
