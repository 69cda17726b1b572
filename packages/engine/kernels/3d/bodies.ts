// What TypeScript says of a body in coordinates.
import { Body, bodies, bodyColumns, pieces, shapes, vec3 } from "../../../core/kernels";
import { finishLaunch, finishTeleport } from "../objects/bodies";
import { beginSteering } from "../objects/steering";

/** Of its largest moment. A needle is given this much about its axis, so that its inverse inertia fits in f32 at any angle. */
const LEAST_MOMENT: f64 = 1e-4;

/** Of the largest. Moments that differ by less are equal, which spares the step the gyroscopic term. */
const EQUAL_MOMENTS: f64 = 1e-9;

/** Works out the centre of mass from the pose in the columns. */
function poseBody(body: Body): void {
  const entity = body.entity;
  body.orientation.set(bodyColumns.qx[entity], bodyColumns.qy[entity], bodyColumns.qz[entity], bodyColumns.qw[entity]);
  body.rotation = body.orientation.lanes;
  body.orientation.rotate(body.localCenterX, body.localCenterY, body.localCenterZ, body.center);
  body.center.set(
    body.centerX + bodyColumns.x[entity],
    body.centerY + bodyColumns.y[entity],
    body.centerZ + bodyColumns.z[entity],
  );
  body.forgetPushes();
}

export function teleportBody(slot: i32, x: f64, y: f64, z: f64, qx: f64, qy: f64, qz: f64, qw: f64): void {
  bodies[slot].setPoseColumns(x, y, z, qx, qy, qz, qw);
  poseBody(bodies[slot]);
  finishTeleport(slot);
}

export function launchBody(slot: i32, vx: f64, vy: f64, vz: f64, wx: f64, wy: f64, wz: f64): void {
  bodies[slot].setVelocity(vx, vy, vz, wx, wy, wz);
  finishLaunch(slot, abs(vx) + abs(vy) + abs(vz) + abs(wx) + abs(wy) + abs(wz) > 0);
}

/**
 * Takes the principal moments, which are 0 if it cannot turn, the rotation of their axes, and the centre of mass. The origin
 * stays where it is, and every point of the body keeps its velocity.
 */
export function setMass(
  slot: i32,
  mass: f64,
  momentX: f64,
  momentY: f64,
  momentZ: f64,
  qx: f64,
  qy: f64,
  qz: f64,
  qw: f64,
  centerX: f64,
  centerY: f64,
  centerZ: f64,
): void {
  const body = bodies[slot];
  const entity = body.entity;
  const largest = max(momentX, max(momentY, momentZ));
  bodyColumns.mass[entity] = mass;
  body.inverseMass = mass > 0 ? 1 / mass : 0;
  body.ownInverseMoments = vec3(
    inverseMoment(momentX, largest),
    inverseMoment(momentY, largest),
    inverseMoment(momentZ, largest),
  );
  body.principalAxes = f32x4(<f32>qx, <f32>qy, <f32>qz, <f32>qw);
  body.resetInertia();

  const lever = body.center;
  body.orientation.rotate(centerX - body.localCenterX, centerY - body.localCenterY, centerZ - body.localCenterZ, lever);
  bodyColumns.vx[entity] += bodyColumns.wy[entity] * lever.z - bodyColumns.wz[entity] * lever.y;
  bodyColumns.vy[entity] += bodyColumns.wz[entity] * lever.x - bodyColumns.wx[entity] * lever.z;
  bodyColumns.vz[entity] += bodyColumns.wx[entity] * lever.y - bodyColumns.wy[entity] * lever.x;
  body.localCenter.set(centerX, centerY, centerZ);
  poseBody(body);
}

function inverseMoment(moment: f64, largest: f64): f32 {
  if (largest === 0) return 0;
  return <f32>(1 / (moment > (1 - EQUAL_MOMENTS) * largest ? largest : max(moment, LEAST_MOMENT * largest)));
}

export function setTarget(slot: i32, x: f64, y: f64, z: f64, qx: f64, qy: f64, qz: f64, qw: f64): void {
  const target = beginSteering(slot);
  target.position.set(x, y, z);
  target.orientation.set(qx, qy, qz, qw);
}

/** Of a shape's one piece. */
export function setVolume(shape: i32, volume: f32): void {
  pieces[shapes[shape].lastPiece].volume = volume;
}
