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
  linkOf,
  linkedConstraintSet,
  linkedContactSet,
  motions,
  world,
} from "../../../core/kernels";
import { Term } from "../frame";
import { isSupport } from "../give";
import { beginRound, island, wasGathered } from "../island";
import { Row, RowKind, clearRows, rows } from "../row";
import { addConstraintRows, addContactRows, forceAlongX, forceAlongY, frictionBound } from "../rows";
import { HELD_IMPACT_TOLERANCE, IMPACT_TOLERANCE, MAX_IMPACT_BODIES, MAX_IMPACT_WORK } from "../tolerances";
import { accelerationAlong } from "./paths";

/** A row's speed before the impact, as its start speed and as it really is at that time, and its mass. */
@unmanaged
class Before {
  startSpeed: f64 = 0;
  speed: f64 = 0;
  mass: f64 = 0;
}

/** How a row's impulse changed in the last sweep, and the direction in which the sweeps have been taking it. */
@unmanaged
class Progress {
  change: f64 = 0;
  heading: f64 = 0;
}

/** An impulse that a strike has sent through a contact. */
@unmanaged
class Passage {
  contact: i32 = 0;
  impulse: f32 = 0;
}

export const passages = new List<Passage>();
const befores = new List<Before>();
const progress = new List<Progress>();
let hitRowCount: i32 = 0;

/** What the last strike did. The bodies that took part are in `island`. */
@unmanaged
export class Strike {
  closingSpeed: f64 = 0;
  impulse: f64 = 0;
  work: i32 = 0;
}

export const strike = new Strike();

/** States the contact's points that are within `reach` as rows, and finds how fast they close. */
export function measureStrike(slot: i32, reach: f32, time: f64): void {
  clearRows();
  addContactRows(slot, reach);
  hitRowCount = rows.length;
  strike.closingSpeed = 0;
  for (let i = 0; i < hitRowCount; i++) {
    if (rows[i].kind === RowKind.Normal) strike.closingSpeed = max(strike.closingSpeed, -speedAt(rows[i], time));
  }
}

export function resolveStrike(slot: i32, time: f64): void {
  gatherRows(slot, time);
  setTargets(contacts[slot].restitution, time);
  iterate();
  const share = shareThatAddsNoEnergy();
  strike.impulse = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    row.push((share - 1) * row.impulse);
    row.impulse *= share;
    for (let j = 0; j < row.termCount; j++) completePush(row.term(j), row.impulse, time);
    if (row.kind === RowKind.Normal && i < hitRowCount) strike.impulse += row.impulse;
    else if (row.kind === RowKind.Normal && row.impulse > 0) notePassage(row);
    if (row.kind !== RowKind.Joint) continue;
    constraints[row.source].hit += forceAlongX(row);
    constraints[row.source].hitY += forceAlongY(row);
  }
}

function notePassage(row: Row): void {
  const passage = passages.append();
  passage.contact = row.source;
  passage.impulse = <f32>row.impulse;
}

/** After the solver, which sets each contact's impulse to its own part. */
export function reportPassedImpulses(): void {
  for (let i = 0; i < passages.length; i++) {
    if (linkedContactSet.has(passages[i].contact)) contacts[passages[i].contact].impulse += passages[i].impulse;
  }
  passages.clear();
}

function speedAt(row: Row, time: f64): f64 {
  return row.startSpeed + accelerationAlong(row) * time;
}

function gatherRows(hit: i32, time: f64): void {
  beginRound();
  island.clear();
  island.reach(contactGraph.bodyA(hit));
  island.reach(contactGraph.bodyB(hit));
  for (let i = 0; i < island.bodies.length; i++) {
    reachThroughContacts(i, hit, time);
    reachThroughJoints(i);
  }
  for (let i = 0; i < island.constraints.length; i++) {
    const slot = island.constraints[i];
    if (constraints[slot].role === Role.Hold) addConstraintRows(slot);
  }
}

/** Whether a link from the island's body at `index` is new, and leads to a body that there is room for. */
function mayFollow(index: i32, other: i32): bool {
  if (!wasGathered(other)) return island.bodies.length < MAX_IMPACT_BODIES || motions[other].inverseMass === 0;
  for (let i = 0; i < index; i++) if (island.bodies[i] === other) return false;
  return true;
}

function reachThroughContacts(index: i32, hit: i32, time: f64): void {
  for (let edge = contactGraph.first(island.bodies[index]); edge !== NONE; edge = contactGraph.next(edge)) {
    const slot = linkOf(edge);
    const contact = contacts[slot];
    const other = contactGraph.across(edge);
    // Bouncy neighbours that bear no load get impacts of their own, one after another, as in Newton's cradle.
    if (slot === hit || !linkedContactSet.has(slot) || (contact.is(ContactFlag.Bouncy) && !isSupport(contact)))
      continue;
    if (!mayFollow(index, other)) continue;
    const first = rows.length;
    const reach = RELEASE_GAP * contact.margin;
    addContactRows(slot, reach);
    if (rows.length > first && openingBy(rows[first], time) < reach) island.reach(other);
    else rows.length = first;
  }
}

/** How far a row has opened since the start of the step. */
function openingBy(row: Row, time: f64): f64 {
  const a = motions[row.bodyA];
  const b = motions[row.bodyB];
  const shifted = row.directionX * (b.shiftX - a.shiftX) + row.directionY * (b.shiftY - a.shiftY);
  return shifted + row.armB * b.shiftAngle - row.armA * a.shiftAngle + row.startSpeed * time;
}

function reachThroughJoints(index: i32): void {
  for (let edge = constraintGraph.first(island.bodies[index]); edge !== NONE; edge = constraintGraph.next(edge)) {
    const slot = linkOf(edge);
    const constraint = constraints[slot];
    if (!linkedConstraintSet.has(slot) || !mayFollow(index, constraintGraph.across(edge))) continue;
    if (constraint.coupled) {
      island.followCoupling(constraint.joint);
    } else if (constraint.role === Role.Hold) {
      island.reach(constraintGraph.across(edge));
      island.constraints.push(slot);
    }
  }
}

/** Targets are for the rows' start speeds, which differ from the speeds at `time` by a constant. */
function setTargets(restitution: f64, time: f64): void {
  befores.setLength(rows.length);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const before = befores[i];
    const response = row.response;
    before.startSpeed = row.startSpeed;
    before.speed = speedAt(row, time) - row.targetSpeed;
    before.mass = response > 0 ? 1 / response : 0;
    let after: f64 = 0;
    if (row.kind === RowKind.Normal && i < hitRowCount) after = max(0, -restitution * before.speed);
    else if (row.kind === RowKind.Joint && row.lower < 0) after = before.speed;
    else if (row.kind === RowKind.Joint && row.error > 0) after = -row.error / world.dt;
    row.targetSpeed = before.startSpeed + after - before.speed;
    row.impulse = 0;
    if (row.kind !== RowKind.Joint) continue;
    row.upper = constraints[row.source].strength * world.dt;
    row.lower = max(row.lower, -row.upper);
  }
}

function iterate(): void {
  const isHeld = rows.length > hitRowCount;
  const tolerance = (isHeld ? HELD_IMPACT_TOLERANCE : IMPACT_TOLERANCE) * strike.closingSpeed;
  progress.reset(rows.length);
  strike.work = rows.length;
  for (let size: f64 = 0; sweep() > tolerance && strike.work < MAX_IMPACT_WORK; strike.work += rows.length) {
    if (isHeld) size = runAhead(size);
  }
}

/** Returns the greatest change in a row's speed. */
function sweep(): f64 {
  let largest: f64 = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const mass = befores[i].mass;
    if (row.friction > 0) row.lower = -(row.upper = frictionBound(row));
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
 * The nonsmooth conjugate gradient method of Silcowitz, Niebe and Erleben. Sweeps alone take hundreds to pass a heavy
 * ball's blow down a light stack. Takes the squared size of the sweep before the last, and returns that of the last.
 */
function runAhead(sizeBefore: f64): f64 {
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

/** Newton's law with friction can make energy, and so can an unfinished iteration. The impulses are cut back until it is none. */
function shareThatAddsNoEnergy(): f64 {
  let taken: f64 = 0;
  let given: f64 = 0;
  for (let i = 0; i < rows.length; i++) {
    taken -= rows[i].impulse * befores[i].speed;
    given += (rows[i].impulse * (rows[i].startSpeed - befores[i].startSpeed)) / 2;
  }
  return given > taken ? max(0, taken / given) : 1;
}

/** The start velocities have their part of the impulse already. */
function completePush(term: Term, impulse: f64, time: f64): void {
  if (impulse === 0) return;
  completePushOn(term.bodyA, term, term.armA, -impulse, time);
  completePushOn(term.bodyB, term, term.armB, impulse, time);
}

function completePushOn(body: i32, term: Term, arm: f64, impulse: f64, time: f64): void {
  const motion = motions[body];
  const x = motion.inverseMass * impulse * term.directionX;
  const y = motion.inverseMass * impulse * term.directionY;
  const spin = motion.inverseInertia * impulse * arm;
  motion.endX += x;
  motion.endY += y;
  motion.endSpin += spin;
  motion.shiftX -= x * time;
  motion.shiftY -= y * time;
  motion.shiftAngle -= spin * time;
}
