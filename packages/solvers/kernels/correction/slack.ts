// Error that no load explains: overlap that bodies were made in, a joint that is out of true, or the sag of a softer
// tier. A solver that saw it would turn it into speed. So it is hidden, as slack, and the correction removes it.
// Slack is measured only when something casts doubt on a link. From then on only the correction changes it, so the
// ordinary give of a moving pile never feeds it.
import { SETTLED_ERROR } from "../../../collision/kernels";
import {
  Contact,
  ContactFlag,
  List,
  Measure,
  NONE,
  Role,
  awakeConstraintSet,
  awakeContactSet,
  clamp,
  constraintGraph,
  constraints,
  contactGraph,
  contacts,
  doubtContact,
  fadingConstraintSet,
  length,
  lesser,
  linkOf,
  linkedConstraintSet,
  linkedContactSet,
  misplacedConstraintSet,
  misplacedContactSet,
  world,
} from "../../../core/kernels";
import { assignmentOf } from "../assignment";
import { depthOf, isSupport, sizeOf, stretchOf } from "../give";
import { Island } from "../island";
import { clearRows } from "../row";
import { addMeasureRow } from "../rows";
import { FADED_SAG, SETTLED_JOINT_ERROR, SLIGHT_ERROR } from "../tolerances";

/** Holds that the primal solver has found further out than it will close by speed. */
export const strayHolds = new List<i32>();
const slots = new List<i32>();

/** Works out the slack of the doubted links, before the solver runs. */
export function hideErrors(): void {
  misplacedContactSet.listCommonInto(awakeContactSet, slots);
  for (let i = 0; i < slots.length; i++) {
    if (contacts[slots[i]].is(ContactFlag.Doubted)) hideOverlap(slots[i], false);
  }
  misplacedConstraintSet.listCommonInto(awakeConstraintSet, slots);
  for (let i = 0; i < slots.length; i++)
    if (constraints[slots[i]].isDoubted) hideJointError(slots[i], false, SETTLED_JOINT_ERROR);
}

/** The same for all of an island that has changed tier. A slight sag is left to fade. */
export function hideErrorsOf(island: Island): void {
  for (let i = 0; i < island.contacts.length; i++) {
    hideOverlap(island.contacts[i], !misplacedContactSet.has(island.contacts[i]));
  }
  for (let i = 0; i < island.constraints.length; i++) {
    if (isActingHold(island.constraints[i])) hideJointError(island.constraints[i], false, FADED_SAG);
  }
}

/** For a body that an impact or a sweep has taken off the path that the solver found: hides what that does to its joints. */
export function hideComingErrorsOf(body: i32): void {
  for (let edge = constraintGraph.first(body); edge !== NONE; edge = constraintGraph.next(edge)) {
    if (isActingHold(linkOf(edge))) hideJointError(linkOf(edge), true, SLIGHT_ERROR);
  }
}

export function hideStrayHolds(): void {
  while (strayHolds.length > 0) hideJointError(strayHolds.pop(), true, SLIGHT_ERROR);
}

/**
 * After a body has been shifted. The slack of its contacts was kept up to first order, which a long move outruns.
 * A short one misses little. That matters where it removed an error and no load soaks it up, and where nothing has weight.
 */
export function doubtContactsOf(body: i32, isLong: bool): void {
  for (let edge = contactGraph.first(body); edge !== NONE; edge = contactGraph.next(edge)) {
    const slot = linkOf(edge);
    if (!linkedContactSet.has(slot)) continue;
    if (isLong || world.gravity === 0 || (misplacedContactSet.has(slot) && !isSupport(contacts[slot])))
      doubtContact(slot);
  }
}

function isActingHold(slot: i32): bool {
  return constraints[slot].role === Role.Hold && linkedConstraintSet.has(slot);
}

/** For a user's solver, which is shown every error and deals with them in its own way. */
export function revealErrors(): void {
  misplacedContactSet.listInto(slots);
  for (let i = 0; i < slots.length; i++) {
    setSlack(contacts[slots[i]], 0, 0);
    misplacedContactSet.delete(slots[i]);
  }
  misplacedConstraintSet.listInto(slots);
  for (let i = 0; i < slots.length; i++) {
    constraints[slots[i]].slack = constraints[slots[i]].slackY = 0;
    misplacedConstraintSet.delete(slots[i]);
  }
}

function hideOverlap(slot: i32, isSag: bool): void {
  const contact = contacts[slot];
  const excess1 = contact.separation1 + contact.slack1 + depthOf(contact, contact.force1, contact.arm1A, contact.arm1B);
  const excess2 = contact.separation2 + contact.slack2 + depthOf(contact, contact.force2, contact.arm2A, contact.arm2B);
  setSlack(contact, lesser<f32>(excess1, 0), lesser<f32>(excess2, 0));
  contact.unmark(ContactFlag.Doubted);
  reviewContact(slot, isSag);
}

export function setSlack(contact: Contact, slack1: f32, slack2: f32): void {
  contact.separation1 += contact.slack1 - slack1;
  contact.separation2 += contact.slack2 - slack2;
  contact.slack1 = slack1;
  contact.slack2 = slack2;
  if (slack1 !== 0 || slack2 !== 0) contact.mark(ContactFlag.Slack);
}

/** What slack a contact has when it is let go fades. A load soaks up the speed that that gives, so a loaded one goes sooner. */
export function reviewContact(slot: i32, isSag: bool): void {
  const contact = contacts[slot];
  const tolerance = isSag ? FADED_SAG : isSupport(contact) ? SLIGHT_ERROR : SETTLED_ERROR;
  if (lesser(contact.slack1, contact.slack2) < -tolerance * contact.size) misplacedContactSet.add(slot);
  else if (!contact.is(ContactFlag.Doubted)) misplacedContactSet.delete(slot);
}

/** At the present pose, or at the one that the step leads to. */
function hideJointError(slot: i32, isAhead: bool, tolerance: f64): void {
  const hold = constraints[slot];
  // A hold that has yet to bear a force may have been saved under a load, and would sag as far again.
  const isUnloaded =
    hold.isDoubted && hold.force === 0 && hold.forceY === 0 && !assignmentOf(hold.bodyA, hold.bodyB).isPrimal;
  const stretch = isUnloaded && world.gravity > 0 ? SLIGHT_ERROR * sizeOf(hold) : stretchOf(slot);
  hold.slack = excessOf(slot, 0, stretch, isAhead);
  hold.slackY = hold.measure === Measure.Point ? excessOf(slot, 1, stretch, isAhead) : 0;
  hold.isDoubted = false;
  reviewHold(slot, tolerance);
}

function excessOf(slot: i32, part: i32, stretch: f64, isAhead: bool): f32 {
  clearRows();
  const value = addMeasureRow(slot, part, isAhead).error;
  return <f32>(value - clamp(value, constraints[slot].low - stretch, constraints[slot].high + stretch));
}

/** What slack a hold has when it is let go fades. */
export function reviewHold(slot: i32, tolerance: f64): void {
  const hold = constraints[slot];
  const slack = length(hold.slack, hold.slackY);
  const isMisplaced = hold.isDoubted || slack > tolerance * sizeOf(hold);
  misplacedConstraintSet.include(slot, isMisplaced);
  fadingConstraintSet.include(slot, !isMisplaced && slack > 0);
}
