// The kernels note events in a list. Objects are made of them only for whoever asks.
import { EventKind, type Physics, type Point, type StepEventRecord } from "@saddle/core";
import { engineOf } from "./state.js";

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

/** A joint passed its `breakForce` or `breakTorque`, and has been destroyed. */
export interface JointEvent {
  type: "break";
  joint: number;
  bodyA: number;
  bodyB: number;
  /** The size of the reaction that broke it: N, and N m. */
  force: number;
  torque: number;
}

/** A body's motion stopped being finite. It has been disabled where it last was. */
export interface BodyEvent {
  type: "non-finite";
  body: number;
}

function eventsOf(physics: Physics, kinds: readonly EventKind[]): StepEventRecord[] {
  const { events, world } = engineOf(physics).kernels;
  const found: StepEventRecord[] = [];
  for (let i = 0; i < world.reportedEvents; i++) if (kinds.includes(events.at(i).kind)) found.push(events.at(i));
  return found;
}

/** The begins and ends of the last `step`, or of all the steps of the last `advance`, in order. */
export function contactEvents(physics: Physics): ContactEvent[] {
  return eventsOf(physics, [EventKind.Begin, EventKind.End]).map((event) => ({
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

/** The joints that broke in the last `step` or `advance`. */
export function jointEvents(physics: Physics): JointEvent[] {
  return eventsOf(physics, [EventKind.JointBroke]).map(({ shapeA, bodyA, bodyB, impulse, speed }) => ({
    type: "break",
    joint: shapeA,
    bodyA,
    bodyB,
    force: impulse,
    torque: speed,
  }));
}

/** The bodies that were set aside in the last `step` or `advance`. */
export function bodyEvents(physics: Physics): BodyEvent[] {
  return eventsOf(physics, [EventKind.BodyFailed]).map(({ bodyA }) => ({ type: "non-finite", body: bodyA }));
}
