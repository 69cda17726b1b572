// What TypeScript says of a body in coordinates.
import { bodies, bodyColumns, motions, world } from "../../../core/kernels";
import { finishLaunch, finishTeleport } from "../objects/bodies";
import { beginSteering } from "../objects/steering";

/** Works out the centre of mass and the rotation from a pose of the body's origin. */
function poseBody(slot: i32, x: f64, y: f64, angle: f64): void {
  const body = bodies[slot];
  bodyColumns.x[body.entity] = x;
  bodyColumns.y[body.entity] = y;
  body.setAngle(angle);
  body.centerX = x - body.leverX(0, 0);
  body.centerY = y - body.leverY(0, 0);
}

export function teleportBody(slot: i32, x: f64, y: f64, angle: f64): void {
  poseBody(slot, x, y, angle);
  finishTeleport(slot);
}

export function launchBody(slot: i32, vx: f64, vy: f64, spin: f64): void {
  bodies[slot].setVelocity(vx, vy, spin);
  finishLaunch(slot, vx !== 0 || vy !== 0 || spin !== 0);
}

/** The origin stays where it is, and every point of the body keeps its velocity. */
export function setMass(slot: i32, mass: f64, inertia: f64, centerX: f64, centerY: f64): void {
  const body = bodies[slot];
  const entity = body.entity;
  const spin = bodyColumns.angularVelocity[entity];
  if (spin !== 0) {
    bodyColumns.vx[entity] -= spin * body.leverY(centerX, centerY);
    bodyColumns.vy[entity] += spin * body.leverX(centerX, centerY);
  }
  bodyColumns.mass[entity] = mass;
  bodyColumns.inertia[entity] = inertia;
  body.inverseMass = mass > 0 ? 1 / mass : 0;
  body.inverseInertia = inertia > 0 ? 1 / inertia : 0;
  body.localCenterX = centerX;
  body.localCenterY = centerY;
  poseBody(slot, bodyColumns.x[entity], bodyColumns.y[entity], bodyColumns.angle[entity]);
}

export function setTarget(slot: i32, x: f64, y: f64, angle: f64): void {
  const target = beginSteering(slot);
  target.x = x;
  target.y = y;
  target.angle = angle;
}

/** Takes a user's solver's answer for a body. */
export function takeSolution(body: i32, vx: f64, vy: f64, spin: f64, shiftX: f64, shiftY: f64, shiftAngle: f64): void {
  const motion = motions[body];
  if (vx !== motion.endX || vy !== motion.endY || spin !== motion.endSpin) motion.setImplicit(vx, vy, spin, world.dt);
  motion.shiftX += shiftX;
  motion.shiftY += shiftY;
  motion.shiftAngle += shiftAngle;
}
