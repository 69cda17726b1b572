import { saved } from "../storage/lifetime";
import { List } from "../storage/list";
import { EventPlace } from "./event-place";
import { world } from "./world";

/** @shared */
export const enum EventKind {
  Begin,
  End,
  BodyFailed,
  Hit,
}

/** Something that a step has to tell. It names entities, not slots, so it outlives what it names. @shared */
@unmanaged
export class StepEvent extends EventPlace {
  /** Along the normal. */
  impulse: f64 = 0;
  /** The closing speed of a hit. */
  speed: f32 = 0;
  /** For a body that failed, the first is that body. */
  bodyA: i32 = 0;
  bodyB: i32 = 0;
  shapeA: i32 = 0;
  shapeB: i32 = 0;
  kind: u8 = 0;
  sensor: bool = false;
}

/** A joint that was overloaded, with the sizes of its reaction. It too names entities. @shared */
@unmanaged
export class Overload {
  force: f64 = 0;
  torque: f32 = 0;
  joint: i32 = 0;
  bodyA: i32 = 0;
  bodyB: i32 = 0;
  isBroken: bool = false;
}

export const events: List<StepEvent> = saved(new List<StepEvent>());
export const overloads: List<Overload> = saved(new List<Overload>());

export function addEvent(kind: EventKind): StepEvent {
  events.extendTo(events.length);
  const event = events[events.length - 1];
  event.kind = <u8>kind;
  return event;
}

/** Drops the events that the user has had the chance to read. */
export function dropReportedEvents(): void {
  // A world that is built at rest begins all its touches in one step, and has no more use for that much room.
  if (events.length === 0) events.discard();
  events.dropFirst(world.reportedEvents);
  overloads.dropFirst(world.reportedOverloads);
  world.reportedEvents = world.reportedOverloads = 0;
}
