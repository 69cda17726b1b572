// The equations of motion of one body.
import { shownArea } from "../../../collision/kernels/3d";
import { Body, BodyFlag, Motion, Vector, directionOf, sizeBound, sub, vec3, world, zeros } from "../../../core/kernels";
import { MAX_SPEED } from "../tolerances";
import { balanceEnergy, beginPrecession, completePrecession, notePush, takeInertia } from "./3d/precession";
import { damped } from "./damping";

/** Gives a motion the body's inertia, the velocity that it has, and the one that it would end the step with if it were free. */
export function accelerate(body: Body, motion: Motion): void {
  const dt = world.dt;
  motion.inverseMass = body.inverseMass;
  body.readVelocity(motion.start);
  takeInertia(body, motion);
  motion.end.setSum(motion.start, world.gravityVector, dt * body.gravityScale);
  motion.end.add(body.load, dt * body.inverseMass);
  motion.end.angular.setOffset(motion.start.angular, motion.inverseInertia.times(body.load.angular.lanes), dt);
  if (body.is(BodyFlag.Resisted)) resist(body, motion);
  beginPrecession(body, motion, 1);
  motion.shift.clearTwist();
  motion.push = motion.pushSpin = zeros();
}

/** Adds what was left for the dual solver to work out, if that has not. @inline */
export function completeFreeFlight(body: Body, motion: Motion): void {
  if (motion.awaitsPrecession) completePrecession(body, motion);
}

/** Gives a body the pose and velocity that its motion ends with. Returns false, and changes nothing, if they are not finite. */
export function applyMotion(body: Body, motion: Motion): bool {
  completeFreeFlight(body, motion);
  const move = motion.move;
  const shift = motion.shift;
  if (!isSound(motion) || !isFinite(sizeBound(motion.displacement) + sizeBound(motion.turn))) return false;
  body.center.add(move);
  body.center.add(shift);
  body.orientation.turnBy(
    move.angular.x + shift.angular.x,
    move.angular.y + shift.angular.y,
    move.angular.z + shift.angular.z,
  );
  balanceEnergy(body, motion, body.orientation.lanes);
  body.publishPose();
  body.takeVelocity(motion.end);
  notePush(body, motion.pushSpin);
  body.wasPushed = motion.isPushed;
  return true;
}

export function isSound(motion: Motion): bool {
  return motion.end.sizeBound < MAX_SPEED * world.meter && motion.end.angular.sizeBound < MAX_SPEED;
}

/** Times the square of a body's speed through the air, this is the deceleration that drag gives it as it now lies and moves. */
export function dragRateOf(body: Body): f64 {
  if (body.drag === 0) return 0;
  const flow = directionOf(sub(body.velocity, world.wind.lanes), directionOf(world.gravityVector.lanes, vec3(0, 1, 0)));
  return 0.5 * world.airDensity * body.drag * shownArea(body, flow) * body.inverseMass;
}

function resist(body: Body, motion: Motion): void {
  damp(motion.start, motion.end, body.linearDamping);
  damp(motion.start.angular, motion.end.angular, body.angularDamping);
  if (body.drag === 0) return;
  // Implicit in one factor of the speed: stable at any step, and exact when coasting and at terminal speed.
  const kept = 1 / (1 + dragRateOf(body) * motion.start.distanceTo(world.wind) * world.dt);
  motion.end.scale(kept);
  motion.end.add(world.wind, 1 - kept);
}

function damp(start: Vector, end: Vector, rate: f64): void {
  end.set(damped(start.x, end.x, rate), damped(start.y, end.y, rate), damped(start.z, end.z, rate));
}
