// Once a step's impacts are over, their contacts are made fit for the solver, which knows nothing of them.
import { NEVER, NarrowPhase, Trajectory, passesUsersCode } from "../../../collision/kernels";
import {
  Contact,
  ContactFlag,
  List,
  MAX_POINTS,
  NONE,
  contactGraph,
  contacts,
  edgeOf,
  isAtA,
  linkedContactSet,
  motions,
  requestWake,
  unlinkContact,
} from "../../../core/kernels";
import { recollide } from "../contact-update";
import { isSupport } from "../rows/deflection";
import { closingGainOf, startClosingOf } from "./closing";
import { openedAlongPaths } from "./paths";
import { thresholdOf } from "./restitution";
import { Schedule } from "./schedule";
import { isHeld } from "./supports";

/**
 * Gives the solver each manifold of a body as it is after the last impact, with the separation that the new path starts
 * from. Adds the bouncy ones to `offered`.
 */
export function restateContactsOf(body: i32, schedule: Schedule, narrow: NarrowPhase, offered: List<i32>): void {
  for (let half = contactGraph.first(body); half !== NONE; half = contactGraph.next(half)) {
    const slot = edgeOf(half);
    const contact = contacts[slot];
    const other = contactGraph.across(half);
    if (contact.is(ContactFlag.Sensor | ContactFlag.Disjoint) || (motions[other].wasHit && !isAtA(half))) continue;
    narrow.touchCandidates.push(slot);
    if (isClearInFlight(slot, schedule)) {
      unlinkContact(slot);
      continue;
    }
    const time = max(motions[body].lastImpact, motions[other].lastImpact);
    schedule.followPathsOf(contact);
    recollide(slot, schedule.a.poseAt(time), schedule.b.poseAt(time), narrow);
    contact.unmark(ContactFlag.Reusable);
    if (linkedContactSet.has(slot) && !passesUsersCode(slot, schedule.a.posed, narrow.collider.offer))
      unlinkContact(slot);
    if (contact.is(ContactFlag.Bouncy)) offered.push(slot);
    if (!linkedContactSet.has(slot)) continue;
    for (let point = 0; point < MAX_POINTS; point++) takeBackToStart(contact, point, schedule.a, schedule.b, time);
    requestWake(other);
  }
}

/** For a contact of a body that was hit: whether its pieces are known not to touch again, on paths that nothing holds. */
function isClearInFlight(slot: i32, schedule: Schedule): bool {
  const contact = contacts[slot];
  if (!contact.is(ContactFlag.Bouncy) || isSupport(contact) || !schedule.touchesAt(slot, NEVER)) return false;
  return !isHeld(contact.a.body) && !isHeld(contact.b.body);
}

/** Run backwards, a bounce goes through what it bounced off. That overlap never was, so it is not shown. */
function takeBackToStart(contact: Contact, point: i32, a: Trajectory, b: Trajectory, time: f64): void {
  const separation = contact.separations[point] - contact.slacks[point];
  const opened = <f32>openedAlongPaths(contact, point, a, b, time);
  contact.separations[point] = max(separation - opened, min<f32>(separation, 0));
}

/** A fast contact that is known not to touch in this step is hidden from the solver, which would brake it early. */
export function releaseIfClear(slot: i32, schedule: Schedule, touchCandidates: List<i32>): void {
  const contact = contacts[slot];
  if (!schedule.touchesAt(slot, NEVER) || !linkedContactSet.has(slot) || isSupport(contact)) return;
  if (startClosingOf(contact) + closingGainOf(contact) < thresholdOf(contact)) return;
  unlinkContact(slot);
  touchCandidates.push(slot);
}
