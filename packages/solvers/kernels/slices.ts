// Solving some islands in several shorter steps. Between two, their bodies really move and their contacts are collided
// again, so a slice is four times as stiff at half the length, and follows a surface that turns. At the end the bodies
// are put back, and each motion holds the whole of the step, as if one solve had made it.
import { margins, posePiece, unsettledContacts, updateContact } from "../../collision/kernels";
import {
  Body,
  ContactFlag,
  List,
  Motion,
  NONE,
  awakeBodySet,
  bodies,
  constraints,
  contactGraph,
  contacts,
  copyRecord,
  itemOf,
  linkOf,
  linkedContactSet,
  motions,
  pieces,
  sortKeys,
  tally,
  world,
} from "../../core/kernels";
import { Tier, slicesOf } from "./assignment";
import { DualSolver } from "./dual/solver";
import { Island, beginRound, markGathered, wasGathered } from "./island";
import { solveByPrimalSolver } from "./primal/solver";

/** A body as the step found it, and what the slices have made of its motion so far. */
@unmanaged
class Passenger extends Motion {
  centerX: f64 = 0;
  centerY: f64 = 0;
  angle: f64 = 0;
  vx: f64 = 0;
  vy: f64 = 0;
  spin: f64 = 0;
  /** What forces add to its velocity in a slice. */
  gainX: f64 = 0;
  gainY: f64 = 0;
  gainSpin: f64 = 0;

  board(body: Body, motion: Motion, share: f64): void {
    copyRecord<Motion>(this, motion);
    this.centerX = body.centerX;
    this.centerY = body.centerY;
    this.angle = body.angle;
    this.vx = body.vx;
    this.vy = body.vy;
    this.spin = body.spin;
    this.gainX = share * (motion.endX - motion.startX);
    this.gainY = share * (motion.endY - motion.startY);
    this.gainSpin = share * (motion.endSpin - motion.startSpin);
    this.endX = motion.startX;
    this.endY = motion.startY;
    this.endSpin = motion.startSpin;
    this.moveX = this.moveY = this.turn = 0;
  }

  /** Gives a motion the free flight of the next slice. */
  beginSlice(motion: Motion): void {
    motion.endX = (motion.startX = this.endX) + this.gainX;
    motion.endY = (motion.startY = this.endY) + this.gainY;
    motion.endSpin = (motion.startSpin = this.endSpin) + this.gainSpin;
    motion.pushX = motion.pushY = motion.pushSpin = 0;
    motion.flyFreely(world.dt);
  }

  endSlice(motion: Motion): void {
    this.endX = motion.endX;
    this.endY = motion.endY;
    this.endSpin = motion.endSpin;
    this.moveX += motion.moveX;
    this.moveY += motion.moveY;
    this.turn += motion.turn;
    this.pushX += motion.pushX;
    this.pushY += motion.pushY;
    this.pushSpin += motion.pushSpin;
    this.solver = motion.solver;
  }

  /** To where the slices so far have taken it. */
  advance(body: Body): void {
    body.setVelocity(this.endX, this.endY, this.endSpin);
    place(body, this.centerX + this.moveX, this.centerY + this.moveY, this.angle + this.turn);
  }

  alight(body: Body, motion: Motion): void {
    body.setVelocity(this.vx, this.vy, this.spin);
    place(body, this.centerX, this.centerY, this.angle);
    copyRecord<Motion>(motion, this);
  }
}

function place(body: Body, centerX: f64, centerY: f64, angle: f64): void {
  body.centerX = centerX;
  body.centerY = centerY;
  body.setAngle(angle);
  for (let slot = body.firstPiece; slot !== NONE; slot = pieces[slot].next) posePiece(pieces[slot], body);
}

/** What a link has borne in the slices so far. */
@unmanaged
class Burden {
  /** A contact's impulse, or a constraint's mean force. */
  x: f32 = 0;
  y: f32 = 0;
  effort: f32 = 0;
}

/** The bodies in order, with the kinematic ones that they touch, and every contact that a slice may find linked. */
const travellers = new List<i32>();
const keys = new List<u64>();
const nearContacts = new List<i32>();
const passengers = new List<Passenger>();
const contactBurdens = new List<Burden>();
const constraintBurdens = new List<Burden>();
const dual = new DualSolver();

/** For one island under the primal solver, or any number under the dual one. Returns whether that solver took every slice. */
export function solveInSlices(group: Island, tier: Tier, maxIterations: i32): bool {
  const count = slicesOf(tier.halvings);
  const before = tally.primalIterations;
  let isWhole: bool = true;
  tally.slicedBodies += group.bodies.length;
  listTravellers(group);
  board(group, 1.0 / count);
  scaleStep(1.0 / count);
  for (let slice = 0; slice < count; slice++) {
    if (slice > 0) advance(group);
    for (let i = 0; i < travellers.length; i++) passengers[i].beginSlice(motions[travellers[i]]);
    const isSolved = tier.isPrimal && solveByPrimalSolver(group, maxIterations - (tally.primalIterations - before));
    if (isSolved !== tier.isPrimal) isWhole = false;
    if (!isSolved) dual.solve(travellers, group.contacts, group.constraints);
    endSlice(group, 1.0 / count);
  }
  scaleStep(count);
  dual.roster.release();
  alight(group);
  return isWhole;
}

function scaleStep(factor: f64): void {
  world.scaleStep(factor);
  margins.dt = <f32>world.dt;
}

function listTravellers(group: Island): void {
  beginRound();
  keys.clear();
  nearContacts.clear();
  for (let i = 0; i < group.bodies.length; i++) addTraveller(group.bodies[i]);
  for (let i = 0; i < group.bodies.length; i++) {
    for (let edge = contactGraph.first(group.bodies[i]); edge !== NONE; edge = contactGraph.next(edge)) {
      const other = contactGraph.across(edge);
      if (bodies[other].isDynamic && (!wasGathered(other) || (edge & 1) === 1)) continue;
      // A bouncy contact that is not linked has been cleared by the impact handler.
      const isLeftOut = contacts[linkOf(edge)].is(ContactFlag.Sensor | ContactFlag.Lapsed | ContactFlag.Bouncy);
      if (isLeftOut && !linkedContactSet.has(linkOf(edge))) continue;
      nearContacts.push(linkOf(edge));
      addTraveller(other);
    }
  }
  for (let i = 0; i < group.constraints.length; i++) {
    for (let slot = group.constraints[i]; slot !== NONE; slot = constraints[slot].nextTerm) {
      addTraveller(constraints[slot].bodyA);
      addTraveller(constraints[slot].bodyB);
    }
  }
  sortKeys(keys);
  travellers.setLength(keys.length);
  for (let i = 0; i < keys.length; i++) travellers[i] = itemOf(keys[i]);
}

function addTraveller(body: i32): void {
  if (wasGathered(body) || !awakeBodySet.has(body)) return;
  markGathered(body);
  keys.push(body);
}

function board(group: Island, share: f64): void {
  passengers.setLength(travellers.length);
  for (let i = 0; i < travellers.length; i++) passengers[i].board(bodies[travellers[i]], motions[travellers[i]], share);
  contactBurdens.reset(nearContacts.length);
  constraintBurdens.reset(group.constraints.length);
  for (let i = 0; i < group.constraints.length; i++) {
    const constraint = constraints[group.constraints[i]];
    constraintBurdens[i].effort = constraint.effort;
    // The first slice counts it in, and has only its share of the mean.
    constraint.hit /= <f32>share;
    constraint.hitY /= <f32>share;
  }
}

function endSlice(group: Island, share: f64): void {
  for (let i = 0; i < travellers.length; i++) passengers[i].endSlice(motions[travellers[i]]);
  for (let i = 0; i < nearContacts.length; i++) contactBurdens[i].x += contacts[nearContacts[i]].impulse;
  for (let i = 0; i < group.constraints.length; i++) {
    constraintBurdens[i].x += <f32>share * constraints[group.constraints[i]].load;
    constraintBurdens[i].y += <f32>share * constraints[group.constraints[i]].loadY;
  }
}

function advance(group: Island): void {
  for (let i = 0; i < travellers.length; i++) passengers[i].advance(bodies[travellers[i]]);
  for (let i = 0; i < group.constraints.length; i++)
    constraints[group.constraints[i]].effort = constraintBurdens[i].effort;
  group.contacts.clear();
  for (let i = 0; i < nearContacts.length; i++) {
    const slot = nearContacts[i];
    // Until its last impact, a struck body is not on the line that the solver sees, and cannot be collided there.
    if (motions[contactGraph.bodyA(slot)].struck || motions[contactGraph.bodyB(slot)].struck) followMoves(slot, 1);
    else updateContact(slot, true);
    if (linkedContactSet.has(slot)) group.contacts.push(slot);
  }
}

/** Changes a contact's separations, to first order, by a multiple of its bodies' moves. */
function followMoves(slot: i32, multiple: f32): void {
  const contact = contacts[slot];
  const a = motions[contactGraph.bodyA(slot)];
  const b = motions[contactGraph.bodyB(slot)];
  contact.separation1 += multiple * contact.openedBy(a, b, contact.arm1A, contact.arm1B);
  contact.separation2 += multiple * contact.openedBy(a, b, contact.arm2A, contact.arm2B);
}

/** What comes after the solver takes a separation to be that at the start of the step, from which the moves lead on. */
function alight(group: Island): void {
  for (let i = 0; i < nearContacts.length; i++) followMoves(nearContacts[i], 1);
  for (let i = 0; i < travellers.length; i++) passengers[i].alight(bodies[travellers[i]], motions[travellers[i]]);
  for (let i = 0; i < nearContacts.length; i++) {
    const slot = nearContacts[i];
    followMoves(slot, -1);
    contacts[slot].impulse = contactBurdens[i].x;
    if (contactBurdens[i].x > 0 && !linkedContactSet.has(slot)) keepForReport(slot);
  }
  for (let i = 0; i < group.constraints.length; i++) {
    constraints[group.constraints[i]].load = constraintBurdens[i].x;
    constraints[group.constraints[i]].loadY = constraintBurdens[i].y;
  }
}

/** A contact that pushed, and then parted, has touched all the same. The next narrow phase lets it go. */
function keepForReport(slot: i32): void {
  linkedContactSet.add(slot);
  contacts[slot].unmark(ContactFlag.Reusable | ContactFlag.Apart);
  unsettledContacts.push(slot);
}
