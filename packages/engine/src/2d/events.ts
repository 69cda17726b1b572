import { EntityKind, EventKind, type Physics, type Point, type StepEventRecord, plus, slotOf } from "@saddle/core";
import { eventsOf } from "../world/events.js";
import { planarOf } from "./state.js";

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

function placeOf({ bodyA, bodyB, shapeA, shapeB, x, y, normalX, normalY }: StepEventRecord): ContactPlace {
  return { bodyA, bodyB, shapeA, shapeB, point: [x, y], normal: [normalX, normalY] };
}

/** The begins and ends of the last `step`, or of all the steps of the last `advance`, in order. */
export function contactEvents(physics: Physics): ContactEvent[] {
  return eventsOf(planarOf(physics), [EventKind.Begin, EventKind.End]).map((event) => ({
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

/** Likewise the hits on shapes that have a `hitThreshold`, also between those that were touching already. */
export function hitEvents(physics: Physics): HitEvent[] {
  return eventsOf(planarOf(physics), [EventKind.Hit]).map((event) => ({
    ...placeOf(event),
    impulse: event.impulse,
    speed: event.speed,
  }));
}

/** What a body touches, as the last step found it. A concave shape or a chain has a touch for each part that touches. */
export function listContacts(physics: Physics, body: number): Touch[] {
  const state = planarOf(physics);
  state.kernels.listTouchesOf(slotOf(state, body, EntityKind.Body));
  return state.kernels.touchListing.map((record) => {
    const touch = { ...placeOf(record), sensor: record.sensor, impulse: record.impulse };
    const { bodyA, shapeA, shapeB, normal } = touch;
    if (bodyA === body) return touch;
    return { ...touch, bodyA: body, bodyB: bodyA, shapeA: shapeB, shapeB: shapeA, normal: plus([0, 0], normal, -1) };
  });
}
