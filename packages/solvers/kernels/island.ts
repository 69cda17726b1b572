// An island is the dynamic bodies that contacts and joints link together. Islands are not stored: a flood fill finds
// one when sleep, the primal solver or the auto solver has a question about it, so a step that asks nothing pays nothing.
import {
  List,
  NONE,
  Role,
  awakeBodySet,
  bodies,
  constraintGraph,
  constraints,
  contactGraph,
  joints,
  linkOf,
  linkedConstraintSet,
  linkedContactSet,
} from "../../core/kernels";

/** By body and by joint: the round in which it was last reached. */
const bodyRounds = new List<i32>();
const jointRounds = new List<i32>();
let round: i32 = 0;

/** Forgets which bodies have been gathered. */
export function beginRound(): void {
  round++;
  bodyRounds.extendTo(bodies.length - 1);
  jointRounds.extendTo(joints.length - 1);
}

export function wasGathered(body: i32): bool {
  return bodyRounds[body] === round;
}

export function markGathered(body: i32): void {
  bodyRounds[body] = round;
}

@unmanaged
export class Island {
  bodies: List<i32> = new List<i32>();
  contacts: List<i32> = new List<i32>();
  /** Of a coupling, only the first term. */
  constraints: List<i32> = new List<i32>();
  /** It is linked to something static or kinematic, and to something kinematic that is moving. */
  isAnchored: bool = false;
  isCarried: bool = false;

  gather(seed: i32): void {
    this.clear();
    this.reach(seed);
    for (let i = 0; i < this.bodies.length; i++) this.follow(this.bodies[i]);
  }

  /** Adds the links of a member, and the bodies at their ends. */
  follow(body: i32): void {
    this.followContacts(body);
    this.followConstraints(body);
  }

  /** For one that is given up half gathered: lets its members be gathered again in this round. */
  abandon(): void {
    for (let i = 0; i < this.bodies.length; i++) bodyRounds[this.bodies[i]] = 0;
    for (let i = 0; i < this.constraints.length; i++) jointRounds[constraints[this.constraints[i]].joint] = 0;
  }

  clear(): void {
    this.bodies.clear();
    this.contacts.clear();
    this.constraints.clear();
    this.isAnchored = this.isCarried = false;
  }

  get linkCount(): i32 {
    return this.contacts.length + this.constraints.length;
  }

  /** Adds a body if it is dynamic and new. Returns whether it is dynamic. */
  reach(body: i32): bool {
    if (bodyRounds[body] === round) return true;
    if (!bodies[body].isDynamic) {
      this.isAnchored = true;
      if (awakeBodySet.has(body)) this.isCarried = true;
      return false;
    }
    markGathered(body);
    this.bodies.push(body);
    return true;
  }

  private followContacts(body: i32): void {
    for (let edge = contactGraph.first(body); edge !== NONE; edge = contactGraph.next(edge)) {
      if (!linkedContactSet.has(linkOf(edge))) continue;
      // A link between two members is added from its first end only.
      if (!this.reach(contactGraph.across(edge)) || (edge & 1) === 0) this.contacts.push(linkOf(edge));
    }
  }

  followConstraints(body: i32): void {
    for (let edge = constraintGraph.first(body); edge !== NONE; edge = constraintGraph.next(edge)) {
      const slot = linkOf(edge);
      if (!linkedConstraintSet.has(slot)) continue;
      if (constraints[slot].coupled) this.followCoupling(constraints[slot].joint);
      else if (!this.reach(constraintGraph.across(edge)) || (edge & 1) === 0) this.constraints.push(slot);
    }
  }

  /** Adds all of a joint's constraints and bodies, once. */
  followCoupling(joint: i32): void {
    if (jointRounds[joint] === round) return;
    jointRounds[joint] = round;
    for (let slot = joints[joint].firstConstraint; slot !== NONE; slot = constraints[slot].next) {
      if (!linkedConstraintSet.has(slot)) continue;
      this.reach(constraints[slot].bodyA);
      this.reach(constraints[slot].bodyB);
      if (constraints[slot].role !== Role.Term) this.constraints.push(slot);
    }
  }
}

export const island = new Island();
