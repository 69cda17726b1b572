// One impact, resolved at an instant. What the two bodies rest on and are joined to takes part, so that a ball bounces
// off a crate on the floor as off the floor. Newton's law of restitution is one row among the rest, solved by
// projected Gauss-Seidel.
import { RELEASE_GAP } from "../../../collision/kernels";
import {
  ContactFlag,
  List,
  NONE,
  Role,
  clamp,
  constraintGraph,
  constraints,
  contactGraph,
  contacts,
  edgeOf,
  linkedConstraintSet,
  linkedContactSet,
  motions,
  world,
} from "../../../core/kernels";
import { Island } from "../islands/island";
import { addConstraintRows, forceOf, partOf } from "../rows/constraint-rows";
import { addContactRows } from "../rows/contact-rows";
import { isSupport, sizeOf } from "../rows/deflection";
import { Row, RowKind, Rows } from "../rows/row";
import {
  HELD_IMPACT_TOLERANCE,
  IMPACT_TOLERANCE,
  LIMIT_REACH,
  MAX_IMPACT_BODIES,
  MAX_IMPACT_WORK,
} from "../tolerances";
import { accelerationAlong } from "./paths";
import { restitutionAt } from "./restitution";

/** A row's speed before the impact, as its start speed and as it really is at that time, and its mass. */
@unmanaged
class Before {
  startSpeed: f64 = 0;
  speed: f64 = 0;
  mass: f64 = 0;
}

/** How a row's impulse changed in the last pass, and the direction in which the passes have been taking it. */
@unmanaged
class Progress {
  change: f64 = 0;
  heading: f64 = 0;
}

/** An impulse that an impact has sent on through a contact. */
@unmanaged
export class PassedImpulse {
  contact: i32 = 0;
  impulse: f32 = 0;
}

/** The scratch of one impact, and what it did. */
@unmanaged
export class Impact {
  closingSpeed: f64 = 0;
  impulse: f64 = 0;
  /** In rows solved. */
  work: i32 = 0;
  /** The bodies that take part. */
  island: Island = new Island();
  rows: Rows = new Rows();
  /** The first so many are those of the contact that is hit. */
  hitRowCount: i32 = 0;
  befores: List<Before> = new List<Before>();
  progress: List<Progress> = new List<Progress>();
}

/** States the contact's points that are within `reach` as rows, and finds how fast they close. */
export function measureImpact(slot: i32, reach: f32, time: f64, impact: Impact): void {
  const rows = impact.rows;
  rows.empty();
  addContactRows(rows, slot, reach);
  impact.hitRowCount = rows.length;
  impact.closingSpeed = 0;
  for (let i = 0; i < rows.length; i++) {
    if (rows[i].kind === RowKind.Normal) impact.closingSpeed = max(impact.closingSpeed, -speedAt(rows[i], time));
  }
}

/**
 * For an impact that has been measured. It changes the motions of those that take part, and adds to `passed`. If a path
 * to the touch runs through a joint's limit, the stop at that limit is resolved in its place, and the result is false.
 */
export function resolveImpact(slot: i32, touchTime: f64, impact: Impact, passed: List<PassedImpulse>): bool {
  const rows = impact.rows;
  gatherRows(slot, touchTime, impact.island, rows);
  const time = firstStopBefore(touchTime, rows);
  for (let i = 0; time < touchTime && i < impact.hitRowCount; i++) rows[i].upper = 0;
  const restitution = restitutionAt(contacts[slot], impact.closingSpeed);
  setTargets(restitution, time, impact);
  iterate(impact);
  const share = shareThatAddsNoEnergy(rows, impact.befores, restitution);
  impact.impulse = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    row.push((share - 1) * row.impulse);
    row.impulse *= share;
    for (let j = 0; row.impulse !== 0 && j < row.termCount; j++) row.term(j).completePush(row.impulse, time);
    if (row.kind === RowKind.Joint) constraints[row.source].impactForces[partOf(row)] += forceOf(row);
    else if (row.kind === RowKind.Normal && i < impact.hitRowCount) impact.impulse += row.impulse;
    else if (row.kind === RowKind.Normal && row.impulse > 0) notePassed(row, passed.append());
  }
  return time === touchTime;
}

function isLimit(row: Row): bool {
  return row.kind === RowKind.Joint && row.lower === 0;
}

function reachOf(limit: Row): f64 {
  return LIMIT_REACH * sizeOf(constraints[limit.source]);
}

/** When the paths first reach a limit that they are well past by `time`. That time itself, if there is none. */
function firstStopBefore(time: f64, rows: Rows): f64 {
  let first = time;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const gap = max(0, row.error);
    if (isLimit(row) && gap + row.startSpeed * time < -reachOf(row)) first = min(first, -gap / row.startSpeed);
  }
  return first;
}

function notePassed(row: Row, passed: PassedImpulse): void {
  passed.contact = row.source;
  passed.impulse = <f32>row.impulse;
}

/** After the solver, which sets each contact's impulse to its own part. */
export function addPassedImpulses(passed: List<PassedImpulse>): void {
  for (let i = 0; i < passed.length; i++) {
    if (linkedContactSet.has(passed[i].contact)) contacts[passed[i].contact].impulse += passed[i].impulse;
  }
}

/** @inline */
function speedAt(row: Row, time: f64): f64 {
  return row.startSpeed + accelerationAlong(row) * time;
}

function gatherRows(hit: i32, time: f64, island: Island, rows: Rows): void {
  island.beginRound();
  island.clear();
  island.reach(contactGraph.bodyA(hit));
  island.reach(contactGraph.bodyB(hit));
  for (let i = 0; i < island.bodies.length; i++) {
    reachThroughContacts(i, hit, time, island, rows);
    reachThroughJoints(i, island);
  }
  for (let i = 0; i < island.constraints.length; i++) {
    const slot = island.constraints[i];
    if (constraints[slot].role === Role.Hold) addConstraintRows(rows, slot);
  }
}

/** Whether a link from the island's body at `index` is new, and leads to a body that there is room for. */
function mayFollow(index: i32, other: i32, island: Island): bool {
  if (!island.hasGathered(other)) return island.bodies.length < MAX_IMPACT_BODIES || motions[other].inverseMass === 0;
  for (let i = 0; i < index; i++) if (island.bodies[i] === other) return false;
  return true;
}

function reachThroughContacts(index: i32, hit: i32, time: f64, island: Island, rows: Rows): void {
  for (let half = contactGraph.first(island.bodies[index]); half !== NONE; half = contactGraph.next(half)) {
    const slot = edgeOf(half);
    const contact = contacts[slot];
    const other = contactGraph.across(half);
    // Bouncy neighbours that bear no load get impacts of their own, one after another, as in Newton's cradle.
    if (slot === hit || !linkedContactSet.has(slot) || (contact.is(ContactFlag.Bouncy) && !isSupport(contact)))
      continue;
    if (!mayFollow(index, other, island)) continue;
    const first = rows.length;
    const reach = RELEASE_GAP * contact.margin;
    addContactRows(rows, slot, reach);
    if (rows.length > first && openingBy(rows[first], time) < reach) island.reach(other);
    else rows.length = first;
  }
}

/** How far a row has opened since the start of the step. */
function openingBy(row: Row, time: f64): f64 {
  return row.shiftedBy + row.startSpeed * time;
}

function reachThroughJoints(index: i32, island: Island): void {
  for (let half = constraintGraph.first(island.bodies[index]); half !== NONE; half = constraintGraph.next(half)) {
    const slot = edgeOf(half);
    const constraint = constraints[slot];
    if (!linkedConstraintSet.has(slot) || !mayFollow(index, constraintGraph.across(half), island)) continue;
    if (constraint.coupled) {
      island.followCoupling(constraint.joint);
    } else if (constraint.role === Role.Hold) {
      island.reach(constraintGraph.across(half));
      island.constraints.push(slot);
    }
  }
}

/** Targets are for the rows' start speeds, which differ from the speeds at `time` by a constant. */
function setTargets(restitution: f64, time: f64, impact: Impact): void {
  const rows = impact.rows;
  const befores = impact.befores;
  befores.setLength(rows.length);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const before = befores[i];
    const response = row.response;
    before.startSpeed = row.startSpeed;
    before.speed = speedAt(row, time) - row.targetSpeed;
    before.mass = response > 0 ? 1 / response : 0;
    let after: f64 = 0;
    if (row.kind === RowKind.Normal && i < impact.hitRowCount) after = max(0, -restitution * before.speed);
    else if (row.kind === RowKind.Joint && row.lower < 0) after = before.speed;
    row.targetSpeed = before.startSpeed + after - before.speed;
    row.impulse = 0;
    if (row.kind !== RowKind.Joint) continue;
    const isOpen = isLimit(row) && row.error + before.startSpeed * time > reachOf(row);
    row.upper = isOpen ? 0 : constraints[row.source].strength * world.dt;
    row.lower = max(row.lower, -row.upper);
  }
}

function iterate(impact: Impact): void {
  const rows = impact.rows;
  const befores = impact.befores;
  const progress = impact.progress;
  const isHeld = rows.length > impact.hitRowCount;
  const tolerance = (isHeld ? HELD_IMPACT_TOLERANCE : IMPACT_TOLERANCE) * impact.closingSpeed;
  progress.reset(rows.length);
  impact.work = rows.length;
  for (
    let size: f64 = 0;
    solveEachRow(rows, befores, progress) > tolerance && impact.work < MAX_IMPACT_WORK;
    impact.work += rows.length
  ) {
    if (isHeld) size = runAhead(size, rows, befores, progress);
  }
}

/** One pass of Gauss-Seidel. Returns the greatest change in a row's speed. */
function solveEachRow(rows: Rows, befores: List<Before>, progress: List<Progress>): f64 {
  let largest: f64 = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const mass = befores[i].mass;
    if (row.friction > 0) rows.updateBounds(row);
    const change = clamp(row.impulse + mass * (row.targetSpeed - row.startSpeed), row.lower, row.upper) - row.impulse;
    progress[i].change = change;
    if (change === 0 || mass === 0) continue;
    row.impulse += change;
    row.push(change);
    largest = max(largest, abs(change) / mass);
  }
  return largest;
}

/**
 * The nonsmooth conjugate gradient method of Silcowitz, Niebe and Erleben. Passes alone take hundreds to pass a heavy
 * ball's blow down a light stack. Takes the squared size of the pass before the last, and returns that of the last.
 */
function runAhead(sizeBefore: f64, rows: Rows, befores: List<Before>, progress: List<Progress>): f64 {
  let size: f64 = 0;
  for (let i = 0; i < rows.length; i++)
    if (befores[i].mass > 0) size += (progress[i].change * progress[i].change) / befores[i].mass;
  const share = size < sizeBefore ? size / sizeBefore : 0;
  for (let i = 0; i < rows.length; i++) {
    const ahead = share * progress[i].heading;
    progress[i].heading = ahead + progress[i].change;
    rows[i].impulse += ahead;
    if (ahead !== 0) rows[i].push(ahead);
  }
  return size;
}

/**
 * Newton's law with friction can make energy, and so can an unfinished iteration. The impulses are cut back until it is
 * none, beyond what a restitution above 1 is meant to add.
 */
function shareThatAddsNoEnergy(rows: Rows, befores: List<Before>, restitution: f64): f64 {
  let taken: f64 = 0;
  let given: f64 = 0;
  for (let i = 0; i < rows.length; i++) {
    taken -= rows[i].impulse * befores[i].speed;
    given += (rows[i].impulse * (rows[i].startSpeed - befores[i].startSpeed)) / 2;
  }
  taken *= max(1, (1 + restitution) / 2);
  return given > taken ? max(0, taken / given) : 1;
}
