// The equations of motion of one body.
import { widthAcross } from "../../../collision/kernels/2d";
import { Body, BodyFlag, Motion, bodyColumns, length, world } from "../../../core/kernels";
import { MAX_SPEED } from "../tolerances";
import { damped } from "./damping";

/** Gives a motion the body's inertia, the velocity that it has, and the one that it would end the step with if it were free. */
export function accelerate(body: Body, motion: Motion): void {
  const dt = world.dt;
  motion.startX = body.vx;
  motion.startY = body.vy;
  motion.startSpin = body.spin;
  motion.endX = motion.startX + dt * (body.gravityScale * world.gravityX + body.inverseMass * body.forceX);
  motion.endY = motion.startY + dt * (body.gravityScale * world.gravityY + body.inverseMass * body.forceY);
  motion.endSpin = motion.startSpin + dt * body.inverseInertia * body.torque;
  if (body.is(BodyFlag.Resisted)) resist(body, motion);
  motion.shiftX = motion.shiftY = motion.shiftAngle = 0;
  motion.pushX = motion.pushY = motion.pushSpin = 0;
  motion.inverseMass = body.inverseMass;
  motion.inverseInertia = body.inverseInertia;
}

/** In the plane, nothing of it is left for later. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Its twin in space needs them.
export function completeFreeFlight(body: Body, motion: Motion): void {}

/** Gives a body the pose and velocity that its motion ends with. Returns false, and changes nothing, if they are not finite. */
export function applyMotion(body: Body, motion: Motion): bool {
  const dx = motion.moveX + motion.shiftX;
  const dy = motion.moveY + motion.shiftY;
  const turn = motion.turn + motion.shiftAngle;
  if (!isSound(motion) || !isFinite(dx + dy + turn)) return false;
  body.centerX += dx;
  body.centerY += dy;
  if (turn !== 0) body.setAngle(body.angle + turn);
  bodyColumns.x[body.entity] = body.centerX + body.leverX(0, 0);
  bodyColumns.y[body.entity] = body.centerY + body.leverY(0, 0);
  body.setVelocity(motion.endX, motion.endY, motion.endSpin);
  return true;
}

export function isSound(motion: Motion): bool {
  return abs(motion.endX) + abs(motion.endY) < MAX_SPEED * world.meter && abs(motion.endSpin) < MAX_SPEED;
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
