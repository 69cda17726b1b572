// The kernels note events in a list. Objects are made of them only for whoever asks.
import {
  Activity,
  type AnyEventRecord,
  type AnyPhysics,
  type AnyWorldRecord,
  EventKind,
  type RecordList,
} from "@saddle/core/shared";
import { engineOf } from "./state.js";

/** A joint passed its `overloadForce` or `overloadTorque`; or its `breakForce` or `breakTorque`, and has been destroyed. */
export interface JointEvent {
  type: "break" | "overload";
  joint: number;
  bodyA: number;
  bodyB: number;
  /** The size of its reaction: N, and N m. */
  force: number;
  torque: number;
}

/** A body's motion stopped being finite. It has been disabled where it last was. */
export interface BodyEvent {
  type: "non-finite";
  body: number;
}

/** The entity ids of the bodies that were awake, that fell asleep, and that woke or were made, in the order of `listBodies`. */
export interface BodyActivity {
  moved: number[];
  slept: number[];
  woke: number[];
}

/** The reported events of some kinds, in order. */
export function eventsOf<Event extends AnyEventRecord>(
  {
    kernels: { events, world },
    hiddenEvents,
  }: { kernels: { events: RecordList<Event>; world: AnyWorldRecord }; hiddenEvents: number },
  kinds: readonly EventKind[],
): Event[] {
  const found: Event[] = [];
  for (let i = hiddenEvents; i < world.reportedEvents; i++)
    if (kinds.includes(events.at(i).kind)) found.push(events.at(i));
  return found;
}

/** The joints that broke or were overloaded in the last `step` or `advance`. */
export function jointEvents(physics: AnyPhysics): JointEvent[] {
  const { kernels, hiddenOverloads } = engineOf(physics);
  return Array.from({ length: kernels.world.reportedOverloads - hiddenOverloads }, (_, i) => {
    const { isBroken, joint, bodyA, bodyB, force, torque } = kernels.overloads.at(hiddenOverloads + i);
    return { type: isBroken ? "break" : "overload", joint, bodyA, bodyB, force, torque };
  });
}

/** The bodies that were set aside in the last `step` or `advance`. */
export function bodyEvents(physics: AnyPhysics): BodyEvent[] {
  return eventsOf(engineOf(physics), [EventKind.BodyFailed]).map(({ bodyA }) => ({
    type: "non-finite",
    body: bodyA,
  }));
}

/** The bodies that moved, fell asleep and woke over the last `step` or `advance`. A change between two counts for the next. */
export function bodyActivity(physics: AnyPhysics): BodyActivity {
  const { listActivity, listing } = engineOf(physics).kernels;
  const [moved, slept, woke] = [Activity.Moved, Activity.Slept, Activity.Woke].map((activity) => {
    listActivity(activity);
    return Array.from(listing.items.subarray(0, listing.length));
  });
  return { moved, slept, woke };
}
