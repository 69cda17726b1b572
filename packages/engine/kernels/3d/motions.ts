// What a solver or a force field in TypeScript asks of the step's motions.
import { Twist, awakeBodies, bodies, motions, threadPrivate, world } from "../../../core/kernels";
import { completeFreeFlight, dragRateOf } from "../../../solvers/kernels/3d";

/** A solver's answer for one body. */
const answer = threadPrivate(new Twist());

/** A user's solver does not know the gyroscopic term, which a body with a joint still awaits. */
export function completeFreeFlights(): void {
  for (let i = 0; i < awakeBodies.length; i++) completeFreeFlight(bodies[awakeBodies[i]], motions[awakeBodies[i]]);
}

export function takeVelocity(body: i32, vx: f64, vy: f64, vz: f64, wx: f64, wy: f64, wz: f64): void {
  const motion = motions[body];
  answer.set(vx, vy, vz);
  answer.angular.set(wx, wy, wz);
  if (answer.distanceTo(motion.end) + answer.angular.distanceTo(motion.end.angular) !== 0)
    motion.setImplicit(answer, world.dt);
}

export function addShift(body: i32, x: f64, y: f64, z: f64, turnX: f64, turnY: f64, turnZ: f64): void {
  answer.set(x, y, z);
  answer.angular.set(turnX, turnY, turnZ);
  motions[body].shift.addTwist(answer);
}

export function measureDrag(body: i32): f64 {
  return dragRateOf(bodies[body]);
}
