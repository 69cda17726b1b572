import type { Physics, Point, StepEventRecord } from "@saddle/core/3d";
import { contactEventsOf, hitEventsOf, touchesOf } from "../world/touches.js";
import { spatialOf } from "./state.js";

/** A place where two shapes meet. */
export interface ContactPlace {
  bodyA: number;
  bodyB: number;
  shapeA: number;
  shapeB: number;
  /** In the world, m. */
  point: Point;
  /** From A to B. */
  normal: Point;
}

/** Two shapes began or ended touching. Every begin gets one end, which may name something that has been destroyed. */
export interface ContactEvent extends ContactPlace {
  type: "begin" | "end";
  /** One of the shapes is a sensor. */
  sensor: boolean;
  /** Of the hit, along the normal: N s, and the closing speed, m/s. Both are 0 at an end. */
  impulse: number;
  speed: number;
}

/** Two shapes met, or were pushed together, harder than the `hitThreshold` of one. */
export interface HitEvent extends ContactPlace {
  /** Along the normal, beyond the load that they bore already, N s. */
  impulse: number;
  /** At which they closed, m/s. It is 0 if they only passed a blow on. */
  speed: number;
}

/** Where a body touches another. It is A. */
export interface Touch extends ContactPlace {
  /** One of the shapes is a sensor, and they overlap. */
  sensor: boolean;
  /** Along the normal, over the last step in which they were awake, N s. */
  impulse: number;
}

function placeOf({ bodyA, bodyB, shapeA, shapeB, x, y, z, normalX, normalY, normalZ }: StepEventRecord): ContactPlace {
  return { bodyA, bodyB, shapeA, shapeB, point: [x, y, z], normal: [normalX, normalY, normalZ] };
}

/** The begins and ends of the last `step`, or of all the steps of the last `advance`, in order. */
export function contactEvents(physics: Physics): ContactEvent[] {
  return contactEventsOf(spatialOf(physics), placeOf);
}

/** Likewise the hits on shapes that have a `hitThreshold`, also between those that were touching already. */
export function hitEvents(physics: Physics): HitEvent[] {
  return hitEventsOf(spatialOf(physics), placeOf);
}

/** What a body touches, as the last step found it. A mesh may have a touch for each of its slopes. */
export function listContacts(physics: Physics, body: number): Touch[] {
  return touchesOf(spatialOf(physics), body, placeOf);
}
