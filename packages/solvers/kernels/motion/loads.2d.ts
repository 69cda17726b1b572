import { BodyFlag, bodies, keepAwake } from "../../../core/kernels";
import { Term } from "../rows/term";

/** Adds to what acts on a body's centre of mass in the next step, and keeps it awake for that. */
export function addForce(slot: i32, x: f64, y: f64, torque: f64): void {
  const body = bodies[slot];
  if (!body.isDynamic || body.is(BodyFlag.Disabled) || (x === 0 && y === 0 && torque === 0)) return;
  body.forceX += x;
  body.forceY += y;
  body.torque += torque;
  keepAwake(slot);
}

/** The same for both bodies of a term, given a force along it. */
export function loadAlong(term: Term, force: f64): void {
  addForce(term.bodyA, -force * term.directionX, -force * term.directionY, -force * term.armA);
  addForce(term.bodyB, force * term.directionX, force * term.directionY, force * term.armB);
}
