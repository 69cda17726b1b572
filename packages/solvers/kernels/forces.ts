// Free flight: where gravity, forces, damping and drag would take each body if nothing were in its way.
import { SAFE_TRAVEL, widthAcross } from "../../collision/kernels";
import { Body, BodyFlag, Motion, NONE, awakeBodies, bodies, length, motions, world } from "../../core/kernels";
import { splitSharedBounds } from "./drives";
import { MAX_SPEED } from "./tolerances";

export function applyForces(): void {
  predictMotionsFrom(0);
  splitSharedBounds();
}

/** For the awake bodies from an index on. */
export function predictMotionsFrom(first: i32): void {
  for (let i = first; i < awakeBodies.length; i++) predictMotion(bodies[awakeBodies[i]], motions[awakeBodies[i]]);
}

function predictMotion(body: Body, motion: Motion): void {
  const dt = world.dt;
  motion.startX = body.vx;
  motion.startY = body.vy;
  motion.startSpin = body.spin;
  motion.endX = motion.startX + dt * (body.gravityScale * world.gravityX + body.inverseMass * body.forceX);
  motion.endY = motion.startY + dt * (body.gravityScale * world.gravityY + body.inverseMass * body.forceY);
  motion.endSpin = motion.startSpin + dt * body.inverseInertia * body.torque;
  if (body.is(BodyFlag.Resisted)) resist(body, motion);
  // Stopped here, one bad body cannot spoil the others through their contacts.
  if (!isSound(motion)) {
    body.mark(BodyFlag.Failed);
    motion.startX = motion.startY = motion.startSpin = motion.endX = motion.endY = motion.endSpin = 0;
  }
  motion.flyFreely(dt);
  motion.shiftX = motion.shiftY = motion.shiftAngle = 0;
  motion.pushX = motion.pushY = motion.pushSpin = 0;
  motion.inverseMass = body.inverseMass;
  motion.inverseInertia = body.inverseInertia;
  motion.lastImpact = 0;
  motion.safeTravel = body.is(BodyFlag.Pressed) ? 0 : SAFE_TRAVEL * body.thickness;
  motion.extent = body.extent;
  motion.solver = 0;
  motion.struck = motion.stopped = false;
  motion.supports = <i8>NONE;
  body.forceX = body.forceY = body.torque = 0;
  body.unmark(BodyFlag.Pressed | BodyFlag.Corrected | BodyFlag.Placed);
}

export function isSound(motion: Motion): bool {
  return abs(motion.endX) + abs(motion.endY) < MAX_SPEED * world.meter && abs(motion.endSpin) < MAX_SPEED;
}

/** The exact end velocity under a constant force and a damping rate, given what it would be without the damping. */
function damped(start: f64, undamped: f64, rate: f64): f64 {
  if (rate === 0) return undamped;
  const lost = -NativeMath.expm1(-rate * world.dt);
  return start - start * lost + ((undamped - start) * lost) / (rate * world.dt);
}

function resist(body: Body, motion: Motion): void {
  motion.endX = damped(motion.startX, motion.endX, body.linearDamping);
  motion.endY = damped(motion.startY, motion.endY, body.linearDamping);
  motion.endSpin = damped(motion.startSpin, motion.endSpin, body.angularDamping);
  const flowX = motion.startX - world.windX;
  const flowY = motion.startY - world.windY;
  const speed = length(flowX, flowY);
  if (body.drag === 0 || speed === 0) return;
  // Implicit in one factor of the speed: stable at any step, and exact when coasting and at terminal speed.
  const width = widthAcross(body, flowX / speed, flowY / speed);
  const kept = 1 / (1 + 0.5 * world.airDensity * body.drag * width * speed * body.inverseMass * world.dt);
  motion.endX = world.windX + (motion.endX - world.windX) * kept;
  motion.endY = world.windY + (motion.endY - world.windY) * kept;
}
