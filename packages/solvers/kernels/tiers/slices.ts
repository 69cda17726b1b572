// Solving some islands in several shorter steps. Between two, their bodies really move and their contacts are collided
// again, so a slice is four times as stiff at half the length, and follows a surface that turns. At the end the bodies
// are put back, and each motion holds the whole of the step, as if one solve had made it.
import { NarrowPhase, margins } from "../../../collision/kernels";
import {
  ContactFlag,
  DIMENSIONS,
  Keys,
  List,
  MAX_POINTS,
  NONE,
  awakeBodySet,
  bodies,
  constraints,
  contactGraph,
  contacts,
  counters,
  edgeOf,
  isAtA,
  linkedContactSet,
  motions,
  world,
} from "../../../core/kernels";
import { updateListedContacts } from "../contact-update";
import { DualSolver } from "../dual/solver";
import { Group, Marks } from "../islands/island";
import { PrimalSolver, solveIsland } from "../primal/solver";
import { Tier, slicesOf } from "./assignment";
import { SlicedMotion } from "./sliced-motion";

@unmanaged
export class Slicer {
  /** A group's bodies in order, with the kinematic ones that they touch. */
  members: List<i32> = new List<i32>();
  motions: List<SlicedMotion> = new List<SlicedMotion>();
  /** Every contact that a slice may find linked, and the impulse that each has borne so far. */
  nearContacts: List<i32> = new List<i32>();
  impulses: List<f32> = new List<f32>();
  /** For the group's constraints: the effort on each, and `DIMENSIONS` parts of its mean force so far. */
  efforts: List<f32> = new List<f32>();
  loads: List<f32> = new List<f32>();
  listed: Marks = new Marks();
  keys: Keys = new Keys();
}

/**
 * For one island under the primal solver, or any number under the dual one. Returns whether that solver took every
 * slice. While it runs, the world's step is that of a slice.
 */
export function solveInSlices(
  group: Group,
  tier: Tier,
  slicer: Slicer,
  primal: PrimalSolver,
  dual: DualSolver,
  narrow: NarrowPhase,
): bool {
  const count = slicesOf(tier.halvings);
  const members = slicer.members;
  let isWhole: bool = true;
  counters.slicedBodies += group.bodies.length;
  listMembers(group, slicer);
  begin(group, 1.0 / count, slicer);
  scaleStep(1.0 / count);
  for (let slice = 0; slice < count; slice++) {
    if (slice > 0) advance(group, slicer, narrow);
    for (let i = 0; i < members.length; i++) slicer.motions[i].beginSlice(motions[members[i]]);
    const isSolved = tier.isPrimal && solveIsland(group, primal);
    if (isSolved !== tier.isPrimal) isWhole = false;
    if (!isSolved) dual.solve(members, group.contacts, group.constraints);
    endSlice(group, 1.0 / count, slicer);
  }
  scaleStep(count);
  dual.releaseBodies();
  finish(group, slicer, narrow.touchCandidates);
  return isWhole;
}

function scaleStep(factor: f64): void {
  world.scaleStep(factor);
  margins.dt = <f32>world.dt;
}

function listMembers(group: Group, slicer: Slicer): void {
  slicer.listed.clear(bodies.length);
  slicer.keys.clear();
  slicer.nearContacts.clear();
  for (let i = 0; i < group.bodies.length; i++) addMember(group.bodies[i], slicer);
  for (let i = 0; i < group.bodies.length; i++) {
    for (let half = contactGraph.first(group.bodies[i]); half !== NONE; half = contactGraph.next(half)) {
      const other = contactGraph.across(half);
      if (bodies[other].isDynamic && (!slicer.listed.has(other) || !isAtA(half))) continue;
      // A bouncy contact that is not linked has been cleared by the impact handler.
      const isLeftOut = contacts[edgeOf(half)].is(ContactFlag.Sensor | ContactFlag.Disjoint | ContactFlag.Bouncy);
      if (isLeftOut && !linkedContactSet.has(edgeOf(half))) continue;
      slicer.nearContacts.push(edgeOf(half));
      addMember(other, slicer);
    }
  }
  for (let i = 0; i < group.constraints.length; i++) {
    for (let slot = group.constraints[i]; slot !== NONE; slot = constraints[slot].nextTerm) {
      addMember(constraints[slot].bodyA, slicer);
      addMember(constraints[slot].bodyB, slicer);
    }
  }
  slicer.keys.sort();
  slicer.keys.listItemsInto(slicer.members);
}

function addMember(body: i32, slicer: Slicer): void {
  if (slicer.listed.has(body) || !awakeBodySet.has(body)) return;
  slicer.listed.add(body);
  slicer.keys.push(body);
}

function begin(group: Group, share: f64, slicer: Slicer): void {
  const members = slicer.members;
  slicer.motions.setLength(members.length);
  for (let i = 0; i < members.length; i++) slicer.motions[i].begin(bodies[members[i]], motions[members[i]], share);
  slicer.impulses.reset(slicer.nearContacts.length);
  slicer.efforts.setLength(group.constraints.length);
  slicer.loads.reset(DIMENSIONS * group.constraints.length);
  for (let i = 0; i < group.constraints.length; i++) {
    const constraint = constraints[group.constraints[i]];
    slicer.efforts[i] = constraint.effort;
    // The first slice counts it in, and has only its share of the mean.
    for (let part = 0; part < DIMENSIONS; part++) constraint.impactForces[part] /= <f32>share;
  }
}

function endSlice(group: Group, share: f64, slicer: Slicer): void {
  for (let i = 0; i < slicer.members.length; i++) slicer.motions[i].endSlice(motions[slicer.members[i]]);
  for (let i = 0; i < slicer.nearContacts.length; i++) slicer.impulses[i] += contacts[slicer.nearContacts[i]].impulse;
  for (let i = 0; i < group.constraints.length; i++) {
    const loads = constraints[group.constraints[i]].loads;
    for (let part = 0; part < DIMENSIONS; part++) slicer.loads[DIMENSIONS * i + part] += <f32>share * loads[part];
  }
}

/** Moves the bodies on, and lists the group's contacts anew. */
function advance(group: Group, slicer: Slicer, narrow: NarrowPhase): void {
  for (let i = 0; i < slicer.members.length; i++) slicer.motions[i].advance(bodies[slicer.members[i]]);
  for (let i = 0; i < group.constraints.length; i++) constraints[group.constraints[i]].effort = slicer.efforts[i];
  const near = slicer.nearContacts;
  narrow.slots.clear();
  for (let i = 0; i < near.length; i++) {
    const slot = near[i];
    // Until its last impact, a body that was hit is not on the line that the solver sees, and cannot be collided there.
    if (motions[contactGraph.bodyA(slot)].wasHit || motions[contactGraph.bodyB(slot)].wasHit) followMoves(slot, 1);
    else narrow.slots.push(slot);
  }
  updateListedContacts(narrow.slots, true, narrow);
  group.contacts.clear();
  for (let i = 0; i < near.length; i++) group.contacts.pushIf(linkedContactSet.has(near[i]), near[i]);
}

/** Changes a contact's separations, to first order, by a multiple of its bodies' moves. */
function followMoves(slot: i32, multiple: f32): void {
  const contact = contacts[slot];
  const a = motions[contactGraph.bodyA(slot)];
  const b = motions[contactGraph.bodyB(slot)];
  for (let point = 0; point < MAX_POINTS; point++)
    contact.separations[point] += multiple * contact.openedAt(point, a, b);
}

/** What comes after the solver takes a separation to be that at the start of the step, from which the moves lead on. */
function finish(group: Group, slicer: Slicer, touchCandidates: List<i32>): void {
  const members = slicer.members;
  const near = slicer.nearContacts;
  for (let i = 0; i < near.length; i++) followMoves(near[i], 1);
  for (let i = 0; i < members.length; i++) slicer.motions[i].finish(bodies[members[i]], motions[members[i]]);
  for (let i = 0; i < near.length; i++) {
    followMoves(near[i], -1);
    contacts[near[i]].impulse = slicer.impulses[i];
    if (slicer.impulses[i] > 0 && !linkedContactSet.has(near[i])) keepForReport(near[i], touchCandidates);
  }
  for (let i = 0; i < group.constraints.length; i++) {
    const loads = constraints[group.constraints[i]].loads;
    for (let part = 0; part < DIMENSIONS; part++) loads[part] = slicer.loads[DIMENSIONS * i + part];
  }
}

/** A contact that pushed, and then parted, has touched all the same. The next narrow phase lets it go. */
function keepForReport(slot: i32, touchCandidates: List<i32>): void {
  linkedContactSet.add(slot);
  contacts[slot].unmark(ContactFlag.Reusable | ContactFlag.Apart);
  touchCandidates.push(slot);
}
