// The impact handler. Bounces that can be seen are resolved at their times of impact, in order, within the step. Those
// in a crowd, and all once the step's work is spent, are left to the solver and then to the restitution pass.
import {
  Collider,
  NarrowPhase,
  Search,
  amendManifold,
  beginTouch,
  collideAt,
  coverPath,
  endTouch,
  margins,
  meetingSpotOf,
  pairAtOnce,
  passesUsersCode,
  sendHit,
} from "../../../collision/kernels";
import {
  ContactFlag,
  Keys,
  List,
  NONE,
  Piece,
  awakeBodies,
  awakeBodySet,
  awakeContactSet,
  bodies,
  contactGraph,
  contacts,
  counters,
  edgeOf,
  linkedContactSet,
  motions,
  pieces,
  requestWake,
  world,
} from "../../../core/kernels";
import { wakeWithinStep } from "../islands/waking";
import { predictMotions } from "../motion/forces";
import { isSupport } from "../rows/deflection";
import { FLAT_HIT, MAX_LOSSY_BOUNCES, SEARCH_WORK, STEP_WORK, STEP_WORK_PER_BODY } from "../tolerances";
import { closingGainOf, isSeen, mostClosingGainOf, startClosingOf } from "./closing";
import { Impact, PassedImpulse, addPassedImpulses, measureImpact, resolveImpact } from "./impact";
import { followPath } from "./paths";
import { releaseIfClear, restateContactsOf } from "./restatement";
import { restituteContacts, thresholdOf } from "./restitution";
import { Schedule, touchToleranceOf } from "./schedule";

/** Pieces that touch without closing are looked at again this many times in a step, as turning may yet close them. */
const LOOKS_PER_STEP: f64 = 8;

/** Its scratch, and the lists that it leaves for the rest of the step. */
@unmanaged
export class ImpactHandler {
  schedule: Schedule = new Schedule();
  impact: Impact = new Impact();
  pairs: Keys = new Keys();
  search: Search = new Search();
  /** The bodies whose paths the impacts have changed. */
  hitBodies: List<i32> = new List<i32>();
  /** The bouncy contacts that may be fast enough for the restitution pass. */
  offered: List<i32> = new List<i32>();
  passed: List<PassedImpulse> = new List<PassedImpulse>();
}

/** For the bouncy contacts that the narrow phase has listed. */
export function handleImpacts(handler: ImpactHandler, narrow: NarrowPhase): void {
  const schedule = handler.schedule;
  const queue = schedule.queue;
  handler.offered.clear();
  handler.passed.clear();
  handler.hitBodies.clear();
  if (narrow.bouncyContacts.length === 0) return;
  schedule.begin();
  for (let i = 0; i < narrow.bouncyContacts.length; i++) offer(narrow.bouncyContacts[i], handler, narrow.collider);
  const allowance = STEP_WORK + STEP_WORK_PER_BODY * awakeBodies.length;
  while (!queue.isEmpty && schedule.work < allowance) {
    const time = queue.first.time;
    const slot = queue.first.contact;
    queue.removeFirst();
    if (schedule.touchesAt(slot, time)) meet(slot, time, handler, narrow);
  }
  counters.impactsCapped = !queue.isEmpty;
  for (let i = 0; i < handler.hitBodies.length; i++)
    restateContactsOf(handler.hitBodies[i], schedule, narrow, handler.offered);
  wakeAndPredict(narrow);
  for (let i = 0; i < schedule.followed.length; i++)
    releaseIfClear(schedule.followed[i], schedule, narrow.touchCandidates);
  schedule.end();
}

/** The part that comes after the solver. */
export function finishHandlingImpacts(handler: ImpactHandler): void {
  restituteContacts(handler.offered);
  addPassedImpulses(handler.passed);
  handler.offered.clear();
  handler.passed.clear();
}

/** For a bouncy contact at the start of the step. */
function offer(slot: i32, handler: ImpactHandler, collider: Collider): void {
  const contact = contacts[slot];
  if (!linkedContactSet.has(slot)) {
    if (contact.is(ContactFlag.Bouncy) && awakeContactSet.has(slot)) follow(slot, 0, handler.schedule, collider);
    return;
  }
  const threshold = thresholdOf(contact);
  const atStart = startClosingOf(contact);
  if (atStart + mostClosingGainOf(contact) < threshold) return;
  const closing = atStart + closingGainOf(contact);
  if (closing < threshold) return;
  handler.offered.push(slot);
  if (isSeen(contact, closing)) handler.schedule.add(slot, 0, collider);
}

function follow(slot: i32, from: f64, schedule: Schedule, collider: Collider): void {
  const contact = contacts[slot];
  const speed = motions[contact.a.body].startSpeedPast(motions[contact.b.body]);
  if (isSeen(contact, speed)) schedule.add(slot, from, collider);
  else schedule.leaveToSolver(slot);
}

/** The pieces of a contact touch: they bounce, or are too slow to, or do not really meet. */
function meet(slot: i32, time: f64, handler: ImpactHandler, narrow: NarrowPhase): void {
  const contact = contacts[slot];
  const schedule = handler.schedule;
  const impact = handler.impact;
  if (!measureTouchAt(slot, time, handler, narrow.collider))
    return schedule.add(slot, time + world.dt / LOOKS_PER_STEP, narrow.collider);
  schedule.leaveToSolver(slot);
  const isCrushed = schedule.bouncesOf(slot) * (1 - contact.restitution) > MAX_LOSSY_BOUNCES;
  if (impact.closingSpeed < thresholdOf(contact) || isCrushed) return;

  requestWake(contactGraph.bodyA(slot));
  requestWake(contactGraph.bodyB(slot));
  if (wakeAndPredict(narrow)) return meet(slot, time, handler, narrow);
  const hasBounced = resolveImpact(slot, time, impact, handler.passed);
  schedule.charge(contact, impact.work);
  schedule.countBounce(slot);
  counters.impacts++;
  if (hasBounced) reportBounce(slot, schedule.a.posed, impact);
  followNewPaths(impact.island.bodies, time, handler, narrow.collider);
}

/** Gives a contact its manifold at a time, and measures the impact there. Returns whether there is one. */
function measureTouchAt(slot: i32, time: f64, handler: ImpactHandler, collider: Collider): bool {
  const contact = contacts[slot];
  const schedule = handler.schedule;
  schedule.charge(contact, SEARCH_WORK);
  schedule.followPathsOf(contact);
  collideAt(schedule.a, schedule.b, time, touchToleranceOf(contact), collider);
  collider.completeManifold();
  amendManifold(contact, schedule.a.posed, schedule.b.posed, collider);
  if (collider.pointCount === 0) return false;
  collider.storeManifold(contact, schedule.a.posed, schedule.b.posed);
  // The manifold is no longer that of the start of the step, so it must be restated, bounce or not.
  const body = contact.b.isDynamic ? contact.b.body : contact.a.body;
  if (motions[body].inverseMass > 0) noteHit(body, handler.hitBodies);
  contact.unmark(ContactFlag.Reusable);
  if (!passesUsersCode(slot, schedule.a.posed, collider.offer)) return false;
  measureImpact(slot, collider.separation + FLAT_HIT * contact.margin, time, handler.impact);
  return handler.impact.closingSpeed > 0;
}

function noteHit(body: i32, hitBodies: List<i32>): void {
  if (!motions[body].wasHit) hitBodies.push(body);
  motions[body].wasHit = true;
}

/** Returns whether any body woke. */
function wakeAndPredict(narrow: NarrowPhase): bool {
  const first = awakeBodies.length;
  wakeWithinStep(narrow);
  predictMotions(awakeBodies, first);
  if (awakeBodies.length === first) return false;
  // The dual solver needs them in order.
  awakeBodySet.listInto(awakeBodies);
  return true;
}

/** `a` is the contact's first piece, at the time of the impact. */
function reportBounce(slot: i32, a: Piece, impact: Impact): void {
  const contact = contacts[slot];
  endTouch(slot);
  const event = beginTouch(slot);
  if (event !== null) {
    event.placeOn(contact, meetingSpotOf(contact), a);
    event.speed = <f32>impact.closingSpeed;
    event.impulse = impact.impulse;
  }
  if (contact.is(ContactFlag.Watched)) sendHit(contact, meetingSpotOf(contact), a, impact.impulse, impact.closingSpeed);
  endTouch(slot);
  contact.mark(ContactFlag.Bounced);
  contact.clearForces();
}

/** For the bodies of an impact: finds what lies along their new paths, and when they will meet it. */
function followNewPaths(changed: List<i32>, time: f64, handler: ImpactHandler, collider: Collider): void {
  for (let i = 0; i < changed.length; i++) {
    const body = changed[i];
    motions[body].flyFreely(world.dt);
    motions[body].lastImpact = <f32>time;
    noteHit(body, handler.hitBodies);
    for (let piece = bodies[body].firstPiece; piece !== NONE; piece = pieces[piece].next)
      pairAlongPath(piece, time, handler);
  }
  for (let i = 0; i < changed.length; i++) {
    for (let half = contactGraph.first(changed[i]); half !== NONE; half = contactGraph.next(half)) {
      const contact = contacts[edgeOf(half)];
      if (contact.is(ContactFlag.Bouncy) && !contact.is(ContactFlag.Disjoint) && !isSupport(contact))
        follow(edgeOf(half), time, handler.schedule, collider);
    }
  }
}

function pairAlongPath(piece: i32, time: f64, handler: ImpactHandler): void {
  const path = handler.schedule.a;
  followPath(path, pieces[piece]);
  if (coverPath(piece, path.poseAt(time), <f32>(world.dt - time), margins.lead))
    pairAtOnce(piece, handler.pairs, handler.search);
}
