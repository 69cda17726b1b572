// Error that no load explains: overlap that bodies were made in, a joint that is out of true, or the sag of a softer
// tier. A solver that saw it would turn it into speed. So it is hidden, as slack, and the correction removes it.
// Slack is measured only when something makes it stale. From then on only the correction changes it, so the
// ordinary deflection of a moving pile never feeds it.
import {
  ContactFlag,
  DIMENSIONS,
  List,
  MAX_POINTS,
  NONE,
  Role,
  awakeConstraintSet,
  awakeContactSet,
  clamp,
  constraintGraph,
  constraints,
  contactGraph,
  contacts,
  edgeOf,
  fadingConstraintSet,
  invalidateContactSlack,
  lesser,
  linkedConstraintSet,
  linkedContactSet,
  violatedConstraintSet,
  violatedContactSet,
  world,
} from "../../../core/kernels";
import { Group } from "../islands/island";
import { valueOf } from "../rows/constraint-rows";
import { isSupport, pointDepthOf, sizeOf, stretchOf } from "../rows/deflection";
import { Frame } from "../rows/frame";
import { assignmentOf } from "../tiers/assignment";
import { FADED_SAG, LEAST_SLACK, SETTLED_ERROR, SETTLED_JOINT_ERROR, SLACK_FADE, SLIGHT_ERROR } from "../tolerances";

/** Works out the slack that is stale, before the solver runs. `slots` is scratch, here and below. */
export function hideErrors(slots: List<i32>, frame: Frame): void {
  violatedContactSet.listCommonInto(awakeContactSet, slots);
  for (let i = 0; i < slots.length; i++) {
    if (contacts[slots[i]].is(ContactFlag.StaleSlack)) hideOverlap(slots[i], false);
  }
  violatedConstraintSet.listCommonInto(awakeConstraintSet, slots);
  for (let i = 0; i < slots.length; i++)
    if (constraints[slots[i]].hasStaleSlack) hideJointError(slots[i], false, SETTLED_JOINT_ERROR, frame);
}

/** The same for all of an island that has changed tier. A slight sag is left to fade. */
export function hideErrorsOf(island: Group, frame: Frame): void {
  for (let i = 0; i < island.contacts.length; i++) {
    hideOverlap(island.contacts[i], !violatedContactSet.has(island.contacts[i]));
  }
  for (let i = 0; i < island.constraints.length; i++) {
    if (isActingHold(island.constraints[i])) hideJointError(island.constraints[i], false, FADED_SAG, frame);
  }
}

/** For a body that an impact or a sweep has taken off the path that the solver found: hides what that does to its joints. */
export function hideComingErrorsOf(body: i32, frame: Frame): void {
  for (let half = constraintGraph.first(body); half !== NONE; half = constraintGraph.next(half)) {
    if (isActingHold(edgeOf(half))) hideJointError(edgeOf(half), true, SLIGHT_ERROR, frame);
  }
}

/** The same for holds that the primal solver has left an error to. It empties the list. */
export function hideStrayHolds(holds: List<i32>, frame: Frame): void {
  while (holds.length > 0) hideJointError(holds.pop(), true, SLIGHT_ERROR, frame);
}

/** Once a step. That of contacts fades in contact-update.ts. */
export function fadeJointSlack(slots: List<i32>): void {
  fadingConstraintSet.listCommonInto(awakeConstraintSet, slots);
  for (let i = 0; i < slots.length; i++) {
    const hold = constraints[slots[i]];
    let size: f32 = 0;
    for (let part = 0; part < DIMENSIONS; part++) size += abs(hold.slacks[part]);
    const isGone = size < LEAST_SLACK * sizeOf(hold);
    for (let part = 0; part < DIMENSIONS; part++) hold.slacks[part] *= isGone ? 0 : SLACK_FADE;
    if (isGone) fadingConstraintSet.delete(slots[i]);
  }
}

/**
 * After a body has been shifted. The slack of its contacts was kept up to first order, which a long move outruns.
 * A short one misses little. That matters where it removed an error and no load soaks it up, and where nothing has weight.
 */
export function invalidateSlackAround(body: i32, isLong: bool): void {
  for (let half = contactGraph.first(body); half !== NONE; half = contactGraph.next(half)) {
    const slot = edgeOf(half);
    if (!linkedContactSet.has(slot)) continue;
    if (isLong || world.gravity === 0 || (violatedContactSet.has(slot) && !isSupport(contacts[slot])))
      invalidateContactSlack(slot);
  }
}

function isActingHold(slot: i32): bool {
  return constraints[slot].role === Role.Hold && linkedConstraintSet.has(slot);
}

/** For a user's solver, which is shown every error and deals with them in its own way. */
export function revealErrors(slots: List<i32>): void {
  violatedContactSet.listInto(slots);
  for (let i = 0; i < slots.length; i++) {
    for (let point = 0; point < MAX_POINTS; point++) contacts[slots[i]].setSlack(point, 0);
    violatedContactSet.delete(slots[i]);
  }
  violatedConstraintSet.listInto(slots);
  for (let i = 0; i < slots.length; i++) {
    constraints[slots[i]].clearSlack();
    violatedConstraintSet.delete(slots[i]);
  }
}

function hideOverlap(slot: i32, isSag: bool): void {
  const contact = contacts[slot];
  for (let point = 0; point < MAX_POINTS; point++) {
    const excess = contact.separations[point] + contact.slacks[point] + pointDepthOf(contact, point);
    contact.setSlack(point, lesser<f32>(excess, 0));
  }
  contact.unmark(ContactFlag.StaleSlack);
  reviewContact(slot, isSag);
}

/**
 * Makes a contact violated if its slack is too much to leave to fading, and else lets it go. A load soaks up the speed that
 * fading gives, so a loaded one is let go sooner.
 */
export function reviewContact(slot: i32, isSag: bool): void {
  const contact = contacts[slot];
  const tolerance = isSag ? FADED_SAG : isSupport(contact) ? SLIGHT_ERROR : SETTLED_ERROR;
  if (contact.leastSlack < -tolerance * contact.size) violatedContactSet.add(slot);
  else if (!contact.is(ContactFlag.StaleSlack)) violatedContactSet.delete(slot);
}

/** At the present pose, or at the one that the step leads to. */
function hideJointError(slot: i32, isAhead: bool, tolerance: f64, frame: Frame): void {
  const hold = constraints[slot];
  // A hold that has yet to bear a force may have been saved under a load, and would sag as far again.
  const isUnloaded = hold.hasStaleSlack && !hold.isLoaded && !assignmentOf(hold.bodyA, hold.bodyB).isPrimal;
  const stretch = isUnloaded && world.gravity > 0 ? SLIGHT_ERROR * sizeOf(hold) : stretchOf(slot, frame);
  for (let part = 0; part < hold.partCount; part++) {
    const value = valueOf(slot, part, isAhead, frame);
    hold.slacks[part] = <f32>(value - clamp(value, hold.low - stretch, hold.high + stretch));
  }
  hold.hasStaleSlack = false;
  reviewHold(slot, tolerance);
}

/** Makes a hold violated if its slack is over the tolerance, and else leaves that to fade. */
export function reviewHold(slot: i32, tolerance: f64): void {
  const hold = constraints[slot];
  const slack = hold.slackSize;
  const isViolated = hold.hasStaleSlack || slack > tolerance * sizeOf(hold);
  violatedConstraintSet.include(slot, isViolated);
  fadingConstraintSet.include(slot, !isViolated && slack > 0);
}
