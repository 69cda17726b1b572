// The kernels note events in a list. Objects are made of them only for whoever asks.
import {
  type AnyEventRecord,
  type AnyPhysics,
  type AnyWorldRecord,
  EventKind,
  type RecordList,
} from "@saddle/core/shared";
import { engineOf } from "./state.js";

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

/** The reported events of some kinds, in order. */
export function eventsOf<Event extends AnyEventRecord>(
  { events, world }: { events: RecordList<Event>; world: AnyWorldRecord },
  kinds: readonly EventKind[],
): Event[] {
  const found: Event[] = [];
  for (let i = 0; i < world.reportedEvents; i++) if (kinds.includes(events.at(i).kind)) found.push(events.at(i));
  return found;
}

export function jointEvents(physics: AnyPhysics): JointEvent[] {
  const { jointBreaks, world } = engineOf(physics).kernels;
  return Array.from({ length: world.reportedBreaks }, (_, i) => {
    const { joint, bodyA, bodyB, force, torque } = jointBreaks.at(i);
    return { type: "break", joint, bodyA, bodyB, force, torque };
  });
}

export function bodyEvents(physics: AnyPhysics): BodyEvent[] {
  return eventsOf(engineOf(physics).kernels, [EventKind.BodyFailed]).map(({ bodyA }) => ({
    type: "non-finite",
    body: bodyA,
  }));
}
