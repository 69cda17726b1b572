// How bodies move between impacts. An impact at time t changes the start velocity by Δv and the shift by −Δv t, so
// that one formula gives a body's path from its last impact on, and the solver need know nothing of impacts.
import { Trajectory } from "../../../collision/kernels";
import { Contact, Piece, motions, world } from "../../../core/kernels";
import { Term } from "../rows/term";
import { LEAST_BOUNCE } from "../tolerances";
import { isCenteredBall, timeOfTouch } from "./balls";
import { accelerationFactor } from "./supports";

/** @inline */
function accelerationX(body: i32): f64 {
  const gain = motions[body].endX - motions[body].startX;
  return gain === 0 ? 0 : gain * accelerationFactor(body);
}

/** @inline */
function accelerationY(body: i32): f64 {
  const gain = motions[body].endY - motions[body].startY;
  return gain === 0 ? 0 : gain * accelerationFactor(body);
}

/** Puts a piece on its body's path. */
export function followPath(trajectory: Trajectory, piece: Piece): void {
  const motion = motions[piece.body];
  trajectory.launch(piece, motion.startX, motion.startY, motion.startSpin);
  trajectory.shiftBy(motion);
  trajectory.ax = accelerationX(piece.body);
  trajectory.ay = accelerationY(piece.body);
}

/** The same for both pieces of a contact. */
export function followPaths(contact: Contact, a: Trajectory, b: Trajectory): void {
  followPath(a, contact.a);
  followPath(b, contact.b);
}

/** The rate at which a term's speed changes between impacts. */
export function accelerationAlong(term: Term): f64 {
  const x = accelerationX(term.bodyB) - accelerationX(term.bodyA);
  return term.directionX * x + term.directionY * (accelerationY(term.bodyB) - accelerationY(term.bodyA));
}

/** The same for the closing speed of a contact. */
export function closingAccelerationOf(contact: Contact): f64 {
  const x = accelerationX(contact.a.body) - accelerationX(contact.b.body);
  return contact.normalX * x + contact.normalY * (accelerationY(contact.a.body) - accelerationY(contact.b.body));
}

/** How far two paths have opened a contact's point by a time. */
export function openedAlongPaths(contact: Contact, point: i32, a: Trajectory, b: Trajectory, time: f64): f64 {
  const x = b.velocityX(time / 2) - a.velocityX(time / 2);
  const y = b.velocityY(time / 2) - a.velocityY(time / 2);
  const linear = contact.normalX * x + contact.normalY * y;
  return time * (linear + contact.armBAt(point) * b.spin - contact.armAAt(point) * a.spin);
}

/** Whether two pieces are balls about their centres of mass, and fall alike. Then one moves past the other in a straight line. */
export function areBallsInStep(a: Piece, b: Piece): bool {
  if (!isCenteredBall(a) || !isCenteredBall(b)) return false;
  return (
    abs(accelerationX(a.body) - accelerationX(b.body)) + abs(accelerationY(a.body) - accelerationY(b.body)) <
    LEAST_BOUNCE * world.meter
  );
}

/** As `timeOfImpact` for such balls. */
export function timeOfBallsImpact(a: Piece, b: Piece, from: f64, tolerance: f32): f64 {
  const first = motions[a.body];
  const second = motions[b.body];
  const vx = second.startX - first.startX;
  const vy = second.startY - first.startY;
  const x = b.x - a.x + (second.shiftX - first.shiftX) + vx * from;
  const y = b.y - a.y + (second.shiftY - first.shiftY) + vy * from;
  return timeOfTouch(x * x + y * y, -(x * vx + y * vy), vx * vx + vy * vy, a.rounding + b.rounding, from, tolerance);
}

/** In the plane, the search for the time of any bounce is cheap enough. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Its twin in space needs them.
export function isSlight(contact: Contact, closing: f64): bool {
  return false;
}
