// The impact handler. Bounces that can be seen are resolved at their times of impact, in order, within the step. Those
// in a crowd, and all once the step's work is spent, are left to the solver and then to the restitution pass.
import {
  Flight,
  NEVER,
  TOUCH_GAP,
  amendManifold,
  beginTouch,
  bouncyContacts,
  collideAt,
  computeManifold,
  coverPath,
  endTouch,
  fatBoxes,
  locate,
  manifold,
  margins,
  pairAtOnce,
  passesUsersFilter,
  pose,
  storeManifold,
  timeOfTouch,
  unlinkContact,
  unsettledContacts,
} from "../../../collision/kernels";
import {
  Contact,
  ContactFlag,
  List,
  NONE,
  awakeBodies,
  awakeBodySet,
  awakeContactSet,
  bodies,
  clamp,
  contactGraph,
  contacts,
  greater,
  length,
  linkOf,
  linkedContactSet,
  motions,
  pieces,
  requestWake,
  tally,
  world,
} from "../../../core/kernels";
import { predictMotionsFrom } from "../forces";
import { isSupport } from "../give";
import { island } from "../island";
import {
  ELASTIC_RANGE,
  FLAT_HIT,
  LEAST_CHARGE,
  MAX_LOSSY_BOUNCES,
  SEARCH_WORK,
  STEP_WORK,
  STEP_WORK_PER_BODY,
} from "../tolerances";
import { wakeWithinStep } from "../waking";
import { accelerationX, accelerationY, areDiscsInStep, isHeld, isInCrowd, launch, timeOfDiscsTouch } from "./paths";
import { Queue } from "./queue";
import { offeredContacts, thresholdOf } from "./restitution";
import { measureStrike, passages, resolveStrike, strike } from "./strike";

/** Stands for a contact that the handler leaves to the solver. */
const LEFT: f64 = -1;
/** Pieces that touch without closing are looked at again this many times in a step, as turning may yet close them. */
const LOOKS_PER_STEP: f64 = 8;

const queue = new Queue();
/** By contact, for those in `watched`: the time of its next touch, NEVER or LEFT. */
const fates = new List<f64>();
/** By contact: how often it has bounced in this step. */
const bounceCounts = new List<i32>();
const watched = new List<i32>();
/** The bodies whose paths this step's impacts have changed. */
export const struckBodies = new List<i32>();
const changedBodies = new List<i32>();
const flightA = new Flight();
const flightB = new Flight();
let work: f64 = 0;

export function resolveImpacts(): void {
  offeredContacts.clear();
  passages.clear();
  struckBodies.clear();
  if (bouncyContacts.length === 0) return;
  queue.clear();
  watched.clear();
  work = 0;
  for (let i = 0; i < bouncyContacts.length; i++) offer(bouncyContacts[i]);
  const allowance = STEP_WORK + STEP_WORK_PER_BODY * awakeBodies.length;
  while (!queue.isEmpty && work < allowance) {
    const time = queue.first.time;
    const slot = queue.first.contact;
    queue.removeFirst();
    if (fates[slot] === time) meet(slot, time);
  }
  tally.impactsCapped = !queue.isEmpty;
  for (let i = 0; i < struckBodies.length; i++) restateContactsOf(struckBodies[i]);
  wakeAndPredict();
  for (let i = 0; i < watched.length; i++) {
    releaseIfClear(watched[i]);
    bounceCounts[watched[i]] = 0;
    fates[watched[i]] = LEFT;
  }
}

function launchBoth(contact: Contact): void {
  launch(flightA, contact.a);
  launch(flightB, contact.b);
}

/** Of its faster point, at the start of the step. */
function startClosingOf(contact: Contact): f64 {
  const a = motions[contact.a.body];
  const b = motions[contact.b.body];
  const first = contact.closingSpeed(a, b, contact.arm1A, contact.arm1B, false);
  return greater(first, contact.closingSpeed(a, b, contact.arm2A, contact.arm2B, false));
}

/** What the step's forces add to that at most. */
function closingGainOf(contact: Contact): f64 {
  const x = accelerationX(contact.a.body) - accelerationX(contact.b.body);
  const y = accelerationY(contact.a.body) - accelerationY(contact.b.body);
  return greater<f64>(0, (contact.normalX * x + contact.normalY * y) * world.dt);
}

/** A bound on the gain that does not ask which bodies are held up, and so dismisses most of a pile at once. */
function mostClosingGainOf(contact: Contact): f64 {
  const a = motions[contact.a.body];
  const b = motions[contact.b.body];
  const pullA = contact.normalX * (a.endX - a.startX) + contact.normalY * (a.endY - a.startY);
  const pullB = contact.normalX * (b.startX - b.endX) + contact.normalY * (b.startY - b.endY);
  return greater<f64>(pullA, 0) + greater<f64>(pullB, 0);
}

/** For a bouncy contact at the start of the step. */
function offer(slot: i32): void {
  const contact = contacts[slot];
  if (!linkedContactSet.has(slot)) {
    if (contact.is(ContactFlag.Bouncy) && awakeContactSet.has(slot)) follow(slot, 0);
    return;
  }
  const threshold = thresholdOf(contact);
  const atStart = startClosingOf(contact);
  if (atStart + mostClosingGainOf(contact) < threshold) return;
  const closing = atStart + closingGainOf(contact);
  if (closing < threshold) return;
  offeredContacts.push(slot);
  if (isSeen(contact, closing)) schedule(slot, 0);
}

function follow(slot: i32, from: f64): void {
  const contact = contacts[slot];
  if (isSeen(contact, relativeSpeedOf(contact))) schedule(slot, from);
  else setFate(slot, LEFT);
}

function relativeSpeedOf(contact: Contact): f64 {
  const a = motions[contact.a.body];
  const b = motions[contact.b.body];
  return length(a.startX - b.startX, a.startY - b.startY);
}

/** Whether a bounce stands out: it is between bodies that are on their own, or it lifts one clear of a crowd. */
function isSeen(contact: Contact, closing: f64): bool {
  const crowded = i32(isInCrowd(contact.a.body)) + i32(isInCrowd(contact.b.body));
  if (crowded === 0) return true;
  const rebound = contact.restitution * closing;
  return (
    crowded === 1 && contact.a.isDynamic && contact.b.isDynamic && rebound * rebound > 2 * world.gravity * contact.size
  );
}

/** The cheap pass loses energy, which shows more the more elastic a contact is. So work on such a contact counts for less. */
function charge(contact: Contact, rowCount: i32): void {
  work += rowCount * clamp<f64>((1 - contact.restitution) / ELASTIC_RANGE, LEAST_CHARGE, 1);
}

function toleranceOf(contact: Contact): f32 {
  return TOUCH_GAP * contact.margin;
}

function nextTouchOf(contact: Contact, from: f64): f64 {
  if (areDiscsInStep(contact.a, contact.b)) return timeOfDiscsTouch(contact.a, contact.b, from, toleranceOf(contact));
  launchBoth(contact);
  return timeOfTouch(flightA, flightB, from, world.dt, 0, toleranceOf(contact));
}

function setFate(slot: i32, fate: f64): void {
  fates.extendTo(slot);
  bounceCounts.extendTo(slot);
  fates[slot] = fate;
}

function schedule(slot: i32, from: f64): void {
  const contact = contacts[slot];
  charge(contact, SEARCH_WORK);
  const time = from > world.dt ? NEVER : nextTouchOf(contact, from);
  setFate(slot, time);
  watched.push(slot);
  if (time !== NEVER) queue.add(time, slot);
}

/** The pieces of a contact touch: they bounce, or are too slow to, or do not really meet. */
function meet(slot: i32, time: f64): void {
  const contact = contacts[slot];
  charge(contact, SEARCH_WORK);
  launchBoth(contact);
  collideAt(flightA, flightB, time, toleranceOf(contact));
  amendManifold(slot, flightA.posed, flightB.posed);
  if (manifold.pointCount === 0 || !passesUsersFilter(contact.a, contact.b))
    return schedule(slot, time + world.dt / LOOKS_PER_STEP);
  storeManifold(contact, flightA.posed, flightB.posed);
  noteRestated(slot);
  measureStrike(slot, manifold.separation + FLAT_HIT * contact.margin, time);
  if (strike.closingSpeed <= 0) return schedule(slot, time + world.dt / LOOKS_PER_STEP);
  fates[slot] = LEFT;
  if (strike.closingSpeed < thresholdOf(contact) || bounceCounts[slot] * (1 - contact.restitution) > MAX_LOSSY_BOUNCES)
    return;

  requestWake(contactGraph.bodyA(slot));
  requestWake(contactGraph.bodyB(slot));
  if (wakeAndPredict()) return meet(slot, time);
  resolveStrike(slot, time);
  charge(contacts[slot], strike.work);
  tally.impacts++;
  bounceCounts[slot] += 1;
  reportBounce(slot);
  followStrike(time);
}

/** Returns whether any body woke. */
function wakeAndPredict(): bool {
  const first = awakeBodies.length;
  wakeWithinStep();
  predictMotionsFrom(first);
  if (awakeBodies.length === first) return false;
  // The dual solver needs them in order.
  awakeBodySet.listInto(awakeBodies);
  return true;
}

function reportBounce(slot: i32): void {
  const contact = contacts[slot];
  endTouch(slot);
  const event = beginTouch(slot);
  if (event !== null) {
    locate(event, contact, flightA.posed);
    event.speed = <f32>strike.closingSpeed;
    event.impulse = strike.impulse;
  }
  endTouch(slot);
  contact.mark(ContactFlag.Bounced);
  contact.clearForces();
}

/** The bodies of the last strike have new paths: finds what lies along them, and when they will meet it. */
function followStrike(time: f64): void {
  changedBodies.clear();
  for (let i = 0; i < island.bodies.length; i++) changedBodies.push(island.bodies[i]);
  for (let i = 0; i < changedBodies.length; i++) {
    const body = changedBodies[i];
    const motion = motions[body];
    motion.flyFreely(world.dt);
    motion.lastImpact = <f32>time;
    if (!motion.struck) struckBodies.push(body);
    motion.struck = true;
    for (let piece = bodies[body].firstPiece; piece !== NONE; piece = pieces[piece].next) pairAlongPath(piece, time);
  }
  for (let i = 0; i < changedBodies.length; i++) {
    for (let edge = contactGraph.first(changedBodies[i]); edge !== NONE; edge = contactGraph.next(edge)) {
      const contact = contacts[linkOf(edge)];
      if (contact.is(ContactFlag.Bouncy) && !contact.is(ContactFlag.Lapsed) && !isSupport(contact))
        follow(linkOf(edge), time);
    }
  }
}

function pairAlongPath(piece: i32, time: f64): void {
  const before = fatBoxes[piece];
  launch(flightA, pieces[piece]);
  coverPath(piece, flightA.poseAt(time), <f32>(world.dt - time), margins.lead);
  if (v128.any_true(f32x4.ne(before, fatBoxes[piece]))) pairAtOnce(piece);
}

/** A manifold that was stored at a time of touch must be made fit for the solver again. */
function noteRestated(slot: i32): void {
  const body = contacts[slot].b.isDynamic ? contactGraph.bodyB(slot) : contactGraph.bodyA(slot);
  if (!motions[body].struck && motions[body].inverseMass > 0) struckBodies.push(body);
  if (motions[body].inverseMass > 0) motions[body].struck = true;
  contacts[slot].unmark(ContactFlag.Reusable);
}

/** Gives the solver each manifold as it is after the last impact, with the separation that the new path starts from. */
function restateContactsOf(body: i32): void {
  for (let edge = contactGraph.first(body); edge !== NONE; edge = contactGraph.next(edge)) {
    const slot = linkOf(edge);
    const contact = contacts[slot];
    const other = contactGraph.across(edge);
    if (contact.is(ContactFlag.Sensor | ContactFlag.Lapsed) || (motions[other].struck && (edge & 1) === 1)) continue;
    unsettledContacts.push(slot);
    if (isClearInFlight(slot)) {
      unlinkContact(slot);
      continue;
    }
    const time = max(motions[body].lastImpact, motions[other].lastImpact);
    launchBoth(contact);
    pose.set(flightA.poseAt(time), flightB.poseAt(time));
    computeManifold(slot, flightA.posed, flightB.posed);
    contact.unmark(ContactFlag.Reusable);
    if (contact.is(ContactFlag.Bouncy)) offeredContacts.push(slot);
    if (linkedContactSet.has(slot) && !passesUsersFilter(contact.a, contact.b)) unlinkContact(slot);
    if (!linkedContactSet.has(slot)) continue;
    contact.separation1 = separationAtStart(
      contact,
      contact.separation1 - contact.slack1,
      contact.arm1A,
      contact.arm1B,
      time,
    );
    contact.separation2 = separationAtStart(
      contact,
      contact.separation2 - contact.slack2,
      contact.arm2A,
      contact.arm2B,
      time,
    );
    requestWake(other);
  }
}

/** For a contact of a struck body: whether its pieces are known not to touch again, on paths that nothing holds. */
function isClearInFlight(slot: i32): bool {
  const contact = contacts[slot];
  if (!contact.is(ContactFlag.Bouncy) || isSupport(contact) || fates[slot] !== NEVER) return false;
  return !isHeld(contact.a.body) && !isHeld(contact.b.body);
}

/** Run backwards, a bounce goes through what it bounced off. That overlap never was, so it is not shown. */
function separationAtStart(contact: Contact, separation: f32, armA: f32, armB: f32, time: f64): f32 {
  const x = flightB.velocityX(time / 2) - flightA.velocityX(time / 2);
  const y = flightB.velocityY(time / 2) - flightA.velocityY(time / 2);
  const opened = time * (contact.normalX * x + contact.normalY * y + armB * flightB.spin - armA * flightA.spin);
  return max(separation - <f32>opened, min<f32>(separation, 0));
}

/** A fast contact that is known not to touch in this step is hidden from the solver, which would brake it early. */
function releaseIfClear(slot: i32): void {
  const contact = contacts[slot];
  if (fates[slot] !== NEVER || !linkedContactSet.has(slot) || isSupport(contact)) return;
  if (startClosingOf(contact) + closingGainOf(contact) < thresholdOf(contact)) return;
  unlinkContact(slot);
  unsettledContacts.push(slot);
}
