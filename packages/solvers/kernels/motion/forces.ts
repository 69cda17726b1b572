// Free flight: where gravity, forces, damping and drag would take each body if nothing were in its way.
import { SAFE_TRAVEL } from "../../../collision/kernels";
import { Body, BodyFlag, List, Motion, NONE, UNSOLVED, bodies, motions, world } from "../../../core/kernels";
import { MOST_REHEARSALS } from "../tolerances";
import { accelerate, isSound } from "./newton-euler";

const TRAVEL_LOCKS: u8 = 0b111;

/** Starts the motions of some bodies, from an index on, and uses up the loads on them. */
export function predictMotions(slots: List<i32>, first: i32): void {
  for (let i = first; i < slots.length; i++) predictMotion(bodies[slots[i]], motions[slots[i]]);
}

function predictMotion(body: Body, motion: Motion): void {
  accelerate(body, motion);
  // A lock on turning is left to the solver, since its torque turns the body about the other axes too.
  if (body.is(BodyFlag.Locked)) motion.stopAlong(body.fixedAxes & TRAVEL_LOCKS);
  // Stopped here, one bad body cannot spoil the others through their contacts.
  if (!isSound(motion)) {
    body.mark(BodyFlag.Failed);
    motion.stop();
  }
  motion.flyFreely(world.dt);
  motion.lastImpact = 0;
  motion.safeTravel = body.is(BodyFlag.Pressed) ? 0 : SAFE_TRAVEL * body.thickness;
  motion.extent = body.extent;
  motion.solver = UNSOLVED;
  motion.wasHit = motion.stopped = false;
  if (MOST_REHEARSALS > 0) motion.wasPlaced = body.is(BodyFlag.Placed);
  motion.supports = <i8>NONE;
  body.clearLoads();
  body.unmark(BodyFlag.Pressed | BodyFlag.Corrected | BodyFlag.Placed);
}
