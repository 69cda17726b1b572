// Contact events and lists. Each space says how a record's point and normal are read.
import { type AnyEventRecord, EntityKind, EventKind, type RecordList, slotOf } from "@saddle/core/shared";
import { eventsOf } from "./events.js";
import type { EngineState } from "./state.js";

type ContactRecord = AnyEventRecord & { sensor: boolean; impulse: number; speed: number };

type StateWith<Event> = Omit<EngineState, "kernels"> & {
  kernels: Omit<EngineState["kernels"], "events"> & {
    events: RecordList<Event>;
    touchListing: RecordList<Event>;
    listTouchesOf(body: number): void;
  };
};

type Place<Point> = Omit<AnyEventRecord, "kind"> & { point: Point; normal: Point };
type Blow = Pick<ContactRecord, "impulse" | "speed">;

type PlaceOf<Event, Point> = (event: Event) => Place<Point>;

export function contactEventsOf<Event extends ContactRecord, Point>(
  state: StateWith<Event>,
  placeOf: PlaceOf<Event, Point>,
): (Place<Point> & Blow & { type: "begin" | "end"; sensor: boolean })[] {
  return eventsOf(state, [EventKind.Begin, EventKind.End]).map((event) => {
    const { bodyA, bodyB, shapeA, shapeB, point, normal } = placeOf(event);
    const { kind, sensor, impulse, speed } = event;
    const type = kind === EventKind.Begin ? "begin" : "end";
    return { type, bodyA, bodyB, shapeA, shapeB, sensor, point, normal, impulse, speed };
  });
}

export function hitEventsOf<Event extends ContactRecord, Point>(
  state: StateWith<Event>,
  placeOf: PlaceOf<Event, Point>,
): (Place<Point> & Blow)[] {
  return eventsOf(state, [EventKind.Hit]).map((event) => ({
    ...placeOf(event),
    impulse: event.impulse,
    speed: event.speed,
  }));
}

/** With the body as A. */
export function touchesOf<Event extends ContactRecord, Point extends number[]>(
  state: StateWith<Event>,
  body: number,
  placeOf: PlaceOf<Event, Point>,
): (Place<Point> & { sensor: boolean; impulse: number })[] {
  state.kernels.listTouchesOf(slotOf(state, body, EntityKind.Body));
  return state.kernels.touchListing.map((record) => {
    const touch = { ...placeOf(record), sensor: record.sensor, impulse: record.impulse };
    const { bodyA, shapeA, shapeB } = touch;
    if (bodyA === body) return touch;
    const normal = touch.normal.map((part) => 0 - part) as Point;
    return { ...touch, bodyA: body, bodyB: bodyA, shapeA: shapeB, shapeB: shapeA, normal };
  });
}
