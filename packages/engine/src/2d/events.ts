import { EventKind, type Physics, type Point } from "@saddle/core";
import { eventsOf } from "../world/events.js";
import { planarOf } from "./state.js";

/** Two shapes began or ended touching. Every begin gets one end, which may name something that has been destroyed. */
export interface ContactEvent {
  type: "begin" | "end";
  bodyA: number;
  bodyB: number;
  shapeA: number;
  shapeB: number;
  /** One of the shapes is a sensor. */
  sensor: boolean;
  /** In the world, m. */
  point: Point;
  /** From A to B. */
  normal: Point;
  /** Of the hit, along the normal: N s, and the closing speed, m/s. Both are 0 at an end. */
  impulse: number;
  speed: number;
}

/** The begins and ends of the last `step`, or of all the steps of the last `advance`, in order. */
export function contactEvents(physics: Physics): ContactEvent[] {
  return eventsOf(planarOf(physics).kernels, [EventKind.Begin, EventKind.End]).map((event) => ({
    type: event.kind === EventKind.Begin ? "begin" : "end",
    bodyA: event.bodyA,
    bodyB: event.bodyB,
    shapeA: event.shapeA,
    shapeB: event.shapeB,
    sensor: event.sensor,
    point: [event.x, event.y],
    normal: [event.normalX, event.normalY],
    impulse: event.impulse,
    speed: event.speed,
  }));
}
