// Kinematic bodies that are moved by target pose. Each gets the velocity that takes it there in one step, so that
// friction carries its riders, and stops once it has arrived.
import { placePieces } from "../../../collision/kernels";
import { List, SlotSet, bodies, bodiesToWake, saved } from "../../../core/kernels";
import { TargetPose } from "./target-pose";

/** @shared @readonly */
@unmanaged
export class Target extends TargetPose {
  isReached: bool = false;
}

/** By body slot. */
export const targets: List<Target> = saved(new List<Target>());
export const steeredSet = saved(new SlotSet());

/** Returns the target, for its pose to be filled in. */
export function beginSteering(slot: i32): Target {
  targets.extendTo(slot);
  steeredSet.makeRoomFor(slot);
  steeredSet.add(slot);
  targets[slot].isReached = false;
  return targets[slot];
}

export function isSteered(slot: i32): bool {
  return slot < targets.length && steeredSet.has(slot);
}

export function stopSteering(slot: i32): void {
  if (slot < targets.length) steeredSet.delete(slot);
}

/** Sets its velocity for the coming step. */
export function steerBody(slot: i32): void {
  const body = bodies[slot];
  const target = targets[slot];
  if (target.isReached) {
    steeredSet.delete(slot);
    body.stop();
  } else {
    target.isReached = true;
    if (target.setVelocityOf(body)) bodiesToWake.push(slot);
  }
  placePieces(body);
}
