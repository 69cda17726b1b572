import { EventKind, events, shapes } from "../../../core/kernels";
import { pairSize } from "../contacts/contacts";
import { passesUsersFilter } from "../contacts/filter";
import { addTouchEvent, shapesTouch } from "../contacts/touch";
import { Collider } from "../narrow/collider";
import { SWEEP_TOLERANCE } from "../tolerances";
import { NEVER, collideAt, timeOfImpact } from "./time-of-impact";
import { Trajectory, describeCrossing } from "./trajectory";

/**
 * Sends a begin and an end for a sensor that is entered and left within the step, which no contact would see. It sends
 * none if the same two shapes have an event from `firstEvent` on.
 */
export function reportCrossing(a: Trajectory, b: Trajectory, from: f64, firstEvent: i32, collider: Collider): void {
  const tolerance = SWEEP_TOLERANCE * pairSize(a.posed, b.posed);
  collideAt(a, b, from, tolerance, collider);
  if (collider.gap < 0) return;
  collideAt(a, b, 1, tolerance, collider);
  if (collider.gap < 0 || timeOfImpact(a, b, from, 1, -2 * tolerance, tolerance, collider) === NEVER) return;
  if (shapesTouch(a.posed, b.posed) || !passesUsersFilter(a.posed, b.posed)) return;
  if (wasReported(shapes[a.posed.shape].entity, shapes[b.posed.shape].entity, firstEvent)) return;
  describeCrossing(addTouchEvent(EventKind.Begin, a.posed, b.posed), collider, a, b);
  addTouchEvent(EventKind.End, a.posed, b.posed);
}

function wasReported(first: i32, second: i32, firstEvent: i32): bool {
  for (let i = firstEvent; i < events.length; i++) {
    const event = events[i];
    if (event.shapeA === first ? event.shapeB === second : event.shapeA === second && event.shapeB === first)
      return true;
  }
  return false;
}
