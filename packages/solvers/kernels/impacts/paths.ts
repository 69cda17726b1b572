// How bodies move between impacts. An impact at time t changes the start velocity by Δv and the shift by −Δv t, so
// that one formula gives a body's path from its last impact on, and the solver need know nothing of impacts.
import { Flight, NEVER } from "../../../collision/kernels";
import {
  Motion,
  NONE,
  Piece,
  constraintGraph,
  contactGraph,
  contacts,
  linkOf,
  linkedConstraintSet,
  linkedContactSet,
  motions,
  world,
} from "../../../core/kernels";
import { Term } from "../frame";
import { isSupport } from "../give";
import { LEAST_BOUNCE } from "../tolerances";

/** Counts, once in a step, what a body bears on or is joined to. */
function countSupports(body: i32): Motion {
  const motion = motions[body];
  if (motion.supports !== <i8>NONE) return motion;
  let supports = 0;
  let dynamic = 0;
  for (let edge = contactGraph.first(body); edge !== NONE; edge = contactGraph.next(edge)) {
    if (!linkedContactSet.has(linkOf(edge)) || !isSupport(contacts[linkOf(edge)])) continue;
    supports++;
    dynamic += i32(motions[contactGraph.across(edge)].inverseMass > 0);
  }
  for (let edge = constraintGraph.first(body); edge !== NONE; edge = constraintGraph.next(edge)) {
    supports += i32(linkedConstraintSet.has(linkOf(edge)));
  }
  motion.supports = <i8>min(supports, i8.MAX_VALUE);
  motion.dynamicSupports = <i8>min(dynamic, i8.MAX_VALUE);
  return motion;
}

/** Whether a body bears on other loose bodies, or they on it. */
export function isInCrowd(body: i32): bool {
  return motions[body].inverseMass > 0 && countSupports(body).dynamicSupports > 0;
}

export function isHeld(body: i32): bool {
  return motions[body].inverseMass > 0 && countSupports(body).supports > 0;
}

/** Multiplies a body's free change of velocity into its acceleration. What is held up does not fall meanwhile. */
function accelerationFactor(body: i32): f64 {
  return motions[body].inverseMass === 0 || isHeld(body) ? 0 : 1 / world.dt;
}

export function accelerationX(body: i32): f64 {
  const gain = motions[body].endX - motions[body].startX;
  return gain === 0 ? 0 : gain * accelerationFactor(body);
}

export function accelerationY(body: i32): f64 {
  const gain = motions[body].endY - motions[body].startY;
  return gain === 0 ? 0 : gain * accelerationFactor(body);
}

export function launch(flight: Flight, piece: Piece): void {
  const motion = motions[piece.body];
  flight.launch(piece, motion.startX, motion.startY, motion.startSpin);
  flight.shift(motion.shiftX, motion.shiftY, motion.shiftAngle);
  flight.ax = accelerationX(piece.body);
  flight.ay = accelerationY(piece.body);
}

/** The rate at which a term's speed changes between impacts. */
export function accelerationAlong(term: Term): f64 {
  const x = accelerationX(term.bodyB) - accelerationX(term.bodyA);
  return term.directionX * x + term.directionY * (accelerationY(term.bodyB) - accelerationY(term.bodyA));
}

/** Whether two pieces are discs about their centres of mass, and fall alike. Then one moves past the other in a straight line. */
export function areDiscsInStep(a: Piece, b: Piece): bool {
  if (!isCentredDisc(a) || !isCentredDisc(b)) return false;
  return (
    abs(accelerationX(a.body) - accelerationX(b.body)) + abs(accelerationY(a.body) - accelerationY(b.body)) <
    LEAST_BOUNCE * world.meter
  );
}

function isCentredDisc(piece: Piece): bool {
  return piece.vertexCount === 1 && piece.armX === 0 && piece.armY === 0;
}

/** As `timeOfTouch` for such discs, from the roots of a quadratic. */
export function timeOfDiscsTouch(a: Piece, b: Piece, from: f64, tolerance: f32): f64 {
  const first = motions[a.body];
  const second = motions[b.body];
  const vx = second.startX - first.startX;
  const vy = second.startY - first.startY;
  const x = b.x - a.x + (second.shiftX - first.shiftX) + vx * from;
  const y = b.y - a.y + (second.shiftY - first.shiftY) + vy * from;
  const approach = -(x * vx + y * vy);
  if (approach <= 0) return NEVER;
  const radii: f64 = a.rounding + b.rounding;
  if (x * x + y * y <= (radii + tolerance) * (radii + tolerance)) return from;
  const excess = x * x + y * y - radii * radii;
  const discriminant = approach * approach - (vx * vx + vy * vy) * excess;
  const time = from + excess / (approach + sqrt(discriminant));
  return time <= world.dt ? time : NEVER;
}
