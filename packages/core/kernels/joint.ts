import { Graph } from "./graph";
import { NONE, Slots } from "./list";
import { SlotSet } from "./slot-set";

/** What a constraint measures between its two bodies. @shared */
export const enum Measure {
  /** The gap between the anchors, in both directions. */
  Point,
  /** The gap along an axis that turns with A. */
  Axis,
  /** The length of the gap. */
  Distance,
  /** The angle of B less that of A. */
  Angle,
}

/** What a constraint does about its measure. @shared */
export const enum Role {
  /** Nothing: it only defines the joint's coordinate. */
  Gauge,
  /** Keeps it between `low` and `high`, rigidly. */
  Hold,
  /** Pulls it towards `low`, with a stiffness and a damping, and resists a change in its rate with an inertia. */
  Spring,
  /** Keeps its rate at `speed`. */
  Drive,
  /** Adds its measure to that of the constraint before it, which makes a coupling such as a gear. */
  Term,
}

/**
 * A primitive from which joints are made. The solvers know these, and no joint types. It fills three cache lines
 * exactly, and the first has all that a pin needs to be measured. @shared
 */
@unmanaged
export class Constraint {
  bodyA: i32 = 0;
  bodyB: i32 = 0;
  /** The force that it ended the last step with, on B: along the measure, or along x and y for a point. */
  force: f32 = 0;
  forceY: f32 = 0;
  /** In body coordinates. */
  anchorAX: f64 = 0;
  anchorAY: f64 = 0;
  anchorBX: f64 = 0;
  anchorBY: f64 = 0;
  measure: u8 = 0;
  role: u8 = 0;
  /** Stops its bodies from colliding. */
  separates: bool = false;
  /** Is one of the terms of a coupling, the first included. */
  coupled: bool = false;
  /** The next constraint of the joint. */
  next: i32 = 0;
  /** Error that no load explains. The solver is not shown it. */
  slack: f32 = 0;
  slackY: f32 = 0;

  /** Its mean load over the last step, impacts included. */
  load: f32 = 0;
  loadY: f32 = 0;
  /** What this step's impacts have added to that. */
  hit: f32 = 0;
  hitY: f32 = 0;
  joint: i32 = 0;
  /** Is a limit on the same measure as the constraint before it, so that the two can be solved as one. */
  sharesMeasure: bool = false;
  /** Its slack is to be worked out afresh before it is next solved. */
  isDoubted: bool = false;
  /** For an inertia, which is a geared rotor: the force on it in this step, and how much faster it goes than the measure. */
  effort: f32 = 0;
  lead: f32 = 0;
  /** If above 0, a bound on the length of its force and the next constraint's together, from which both take `maxForce`. */
  sharedBound: f32 = 0;
  /** For a hold: the force at which it gives way, which is finite only in a joint that can break. */
  strength: f32 = 0;
  axisX: f64 = 0;
  axisY: f64 = 0;
  /** Its value is coefficient × (measure − offset). */
  coefficient: f64 = 0;
  offset: f64 = 0;
  low: f64 = 0;
  high: f64 = 0;
  speed: f64 = 0;
  stiffness: f64 = 0;
  damping: f64 = 0;
  inertia: f64 = 0;
  maxForce: f64 = 0;

  /** Takes a solver's result: the force to start from in the next step, and the mean force over this one. */
  @inline
  carry(force: f32, forceY: f32, mean: f32, meanY: f32): void {
    this.force = force;
    this.forceY = forceY;
    this.load = mean + this.hit - this.effort;
    this.loadY = meanY + this.hitY;
    this.hit = this.hitY = this.effort = this.lead = 0;
  }

  /** x and y, as two f64 lanes. */
  @inline
  get anchorA(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Constraint>("anchorAX"));
  }

  @inline
  get anchorB(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Constraint>("anchorBX"));
  }

  /** The next term of its coupling, if it has one. */
  get nextTerm(): i32 {
    return this.coupled && this.next !== NONE && constraints[this.next].role === Role.Term ? this.next : NONE;
  }

  get isEquality(): bool {
    return this.role === Role.Hold && this.low === this.high;
  }
}

/** What the step keeps of a joint beside its component. @shared */
@unmanaged
export class Joint {
  /** 0 in a free slot. */
  entity: i32 = 0;
  definition: i32 = 0;
  /** Its gauge, from which the rest are chained. */
  firstConstraint: i32 = 0;
  /** Has keyframes. */
  animated: bool = false;
  breakForce: f32 = 0;
  breakTorque: f32 = 0;
}

export const joints = new Slots<Joint>();
export const constraints = new Slots<Constraint>();

/** Every constraint is in it, gauges too, so that a body can find its joints. */
export const constraintGraph = new Graph();

/** Constraints that act: not gauges, and with all their joint's bodies enabled. They join islands. */
export const linkedConstraintSet = new SlotSet();
export const awakeConstraintSet = new SlotSet();
/** Holds whose error is being removed by displacement. */
export const misplacedConstraintSet = new SlotSet();
/** Holds whose slack is that of a handover, and fades. */
export const fadingConstraintSet = new SlotSet();
export const sharedBoundSet = new SlotSet();
export const breakableJointSet = new SlotSet();

/** For a hold that may be further out than its load explains. */
export function doubtHold(slot: i32): void {
  constraints[slot].isDoubted = true;
  misplacedConstraintSet.add(slot);
}
