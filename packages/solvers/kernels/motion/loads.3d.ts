import { BodyFlag, Vec3, bodies, keepAwake, xOf, yOf, zOf } from "../../../core/kernels";
import { Term } from "../rows/term";

/** Adds to what acts on a body's centre of mass in the next step, and keeps it awake for that. */
export function addForce(slot: i32, x: f64, y: f64, z: f64, torqueX: f64, torqueY: f64, torqueZ: f64): void {
  const body = bodies[slot];
  const size = abs(x) + abs(y) + abs(z) + abs(torqueX) + abs(torqueY) + abs(torqueZ);
  if (!body.isDynamic || body.is(BodyFlag.Disabled) || size === 0) return;
  body.load.set(body.forceX + x, body.forceY + y, body.forceZ + z);
  body.load.angular.set(body.torqueX + torqueX, body.torqueY + torqueY, body.torqueZ + torqueZ);
  keepAwake(slot);
}

/** The same for both bodies of a term, given a force along it. */
export function loadAlong(term: Term, force: f64): void {
  addLoad(term.bodyA, term.direction, term.armA, -force);
  addLoad(term.bodyB, term.direction, term.armB, force);
}

function addLoad(slot: i32, direction: Vec3, arm: Vec3, size: f64): void {
  addForce(
    slot,
    size * xOf(direction),
    size * yOf(direction),
    size * zOf(direction),
    size * xOf(arm),
    size * yOf(arm),
    size * zOf(arm),
  );
}
