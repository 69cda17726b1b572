// How bodies move between impacts. An impact at time t changes the start velocity by Δv and the shift by −Δv t, so
// that one formula gives a body's path from its last impact on, and the solver need know nothing of impacts.
import { Trajectory } from "../../../collision/kernels";
import {
  Contact,
  Piece,
  Vec3,
  add,
  bodies,
  dot,
  floatIn,
  motions,
  plusScaled,
  scaled,
  sizeBound,
  sub,
  world,
  zeros,
} from "../../../core/kernels";
import { Term } from "../rows/term";
import { LEAST_BOUNCE } from "../tolerances";
import { isCenteredBall, timeOfTouch } from "./balls";
import { accelerationFactor } from "./supports";

function accelerationOf(body: i32): Vec3 {
  const gain = motions[body].end.minus(motions[body].start);
  return sizeBound(gain) === 0 ? zeros() : scaled(gain, <f32>accelerationFactor(body));
}

/** Puts a piece on its body's path. */
export function followPath(trajectory: Trajectory, piece: Piece): void {
  const motion = motions[piece.body];
  trajectory.launch(piece, motion.start.lanes, motion.start.angular.lanes);
  trajectory.shiftBy(motion);
  trajectory.acceleration = accelerationOf(piece.body);
}

/** The same for both pieces of a contact. */
export function followPaths(contact: Contact, a: Trajectory, b: Trajectory): void {
  followPath(a, contact.a);
  followPath(b, contact.b);
  a.focusOn(contact.part);
}

/** The rate at which a term's speed changes between impacts. */
export function accelerationAlong(term: Term): f64 {
  return dot(term.direction, sub(accelerationOf(term.bodyB), accelerationOf(term.bodyA)));
}

/** The same for the closing speed of a contact. */
export function closingAccelerationOf(contact: Contact): f64 {
  return dot(contact.normal, sub(accelerationOf(contact.a.body), accelerationOf(contact.b.body)));
}

/** How far two paths have opened a contact's point by a time. */
export function openedAlongPaths(contact: Contact, point: i32, a: Trajectory, b: Trajectory, time: f64): f64 {
  return time * floatIn(contact.openingsOf(sub(b.velocityAt(time / 2), a.velocityAt(time / 2)), a.spin, b.spin), point);
}

/**
 * Whether a bounce is not worth the search for its time, which takes GJK: one of a body that something bears, and that would
 * get less than a margin away in the step. The more elastic it is, the more its loss of energy in the cheap pass would show.
 */
export function isSlight(contact: Contact, closing: f64): bool {
  const restitution = contact.restitution;
  if (restitution * closing * world.dt >= (1 - restitution) * contact.margin) return false;
  return bodies[contact.a.body].wasPushed || bodies[contact.b.body].wasPushed;
}

/** Whether two pieces are balls about their centres of mass, and fall alike. Then one moves past the other in a straight line. */
export function areBallsInStep(a: Piece, b: Piece): bool {
  if (!isCenteredBall(a) || !isCenteredBall(b)) return false;
  return sizeBound(sub(accelerationOf(a.body), accelerationOf(b.body))) < LEAST_BOUNCE * world.meter;
}

/** As `timeOfImpact` for such balls. */
export function timeOfBallsImpact(a: Piece, b: Piece, from: f64, tolerance: f32): f64 {
  const first = motions[a.body];
  const second = motions[b.body];
  const velocity = second.start.minus(first.start);
  const offset = plusScaled(add(b.center.minus(a.center), second.shift.minus(first.shift)), velocity, <f32>from);
  return timeOfTouch(
    dot(offset, offset),
    -dot(offset, velocity),
    dot(velocity, velocity),
    a.rounding + b.rounding,
    from,
    tolerance,
  );
}
