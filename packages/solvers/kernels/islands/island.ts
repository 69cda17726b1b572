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
  contacts,
  edgeOf,
  isAtA,
  joints,
  linkedConstraintSet,
  linkedContactSet,
} from "../../../core/kernels";

/** A set of slots that is emptied in constant time. */
@unmanaged
export class Marks {
  /** By slot: the round in which it was last added. */
  private rounds: List<i32> = new List<i32>();
  private round: i32 = 0;

  clear(slotCount: i32): void {
    this.round++;
    this.rounds.extendTo(slotCount - 1);
  }

  @inline
  has(slot: i32): bool {
    return this.rounds[slot] === this.round;
  }

  @inline
  add(slot: i32): void {
    this.rounds[slot] = this.round;
  }

  delete(slot: i32): void {
    this.rounds[slot] = 0;
  }
}

/** Some dynamic bodies, and links that they have. */
@unmanaged
export class Group {
  bodies: List<i32> = new List<i32>();
  contacts: List<i32> = new List<i32>();
  /** Of a coupling, only the first term. */
  constraints: List<i32> = new List<i32>();
  /** It is linked to something static or kinematic. */
  isAnchored: bool = false;
  /** It is linked to something kinematic that is moving. */
  isCarried: bool = false;

  clear(): void {
    this.bodies.clear();
    this.contacts.clear();
    this.constraints.clear();
    this.isAnchored = this.isCarried = false;
  }

  get linkCount(): i32 {
    return this.contacts.length + this.constraints.length;
  }

  /** Those that its links start the next solve from. */
  scaleForces(share: f32): void {
    for (let i = 0; i < this.contacts.length; i++) contacts[this.contacts[i]].scaleForces(share);
    for (let i = 0; i < this.constraints.length; i++) constraints[this.constraints[i]].scaleForce(share);
  }
}

/** A group that gathers its own members. Within a round, it gathers each body once. */
@unmanaged
export class Island extends Group {
  private gathered: Marks = new Marks();
  private gatheredJoints: Marks = new Marks();

  beginRound(): void {
    this.gathered.clear(bodies.length);
    this.gatheredJoints.clear(joints.length);
  }

  @inline
  hasGathered(body: i32): bool {
    return this.gathered.has(body);
  }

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
    for (let i = 0; i < this.bodies.length; i++) this.gathered.delete(this.bodies[i]);
    for (let i = 0; i < this.constraints.length; i++)
      this.gatheredJoints.delete(constraints[this.constraints[i]].joint);
  }

  /** Adds a body if it is dynamic and new. Returns whether it is dynamic. */
  reach(body: i32): bool {
    if (this.gathered.has(body)) return true;
    if (!bodies[body].isDynamic) {
      this.isAnchored = true;
      if (awakeBodySet.has(body)) this.isCarried = true;
      return false;
    }
    this.gathered.add(body);
    this.bodies.push(body);
    return true;
  }

  private followContacts(body: i32): void {
    for (let half = contactGraph.first(body); half !== NONE; half = contactGraph.next(half)) {
      if (!linkedContactSet.has(edgeOf(half))) continue;
      // A link between two members is added from its first end only.
      if (!this.reach(contactGraph.across(half)) || isAtA(half)) this.contacts.push(edgeOf(half));
    }
  }

  followConstraints(body: i32): void {
    for (let half = constraintGraph.first(body); half !== NONE; half = constraintGraph.next(half)) {
      const slot = edgeOf(half);
      if (!linkedConstraintSet.has(slot)) continue;
      if (constraints[slot].coupled) this.followCoupling(constraints[slot].joint);
      else if (!this.reach(constraintGraph.across(half)) || isAtA(half)) this.constraints.push(slot);
    }
  }

  /** Adds all of a joint's constraints and bodies, once. */
  followCoupling(joint: i32): void {
    if (this.gatheredJoints.has(joint)) return;
    this.gatheredJoints.add(joint);
    for (let slot = joints[joint].firstConstraint; slot !== NONE; slot = constraints[slot].next) {
      if (!linkedConstraintSet.has(slot)) continue;
      this.reach(constraints[slot].bodyA);
      this.reach(constraints[slot].bodyB);
      if (constraints[slot].role !== Role.Term) this.constraints.push(slot);
    }
  }
}
