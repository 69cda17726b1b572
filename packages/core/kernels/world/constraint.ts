import { DIMENSIONS } from "../math/vector";
import { Graph } from "../storage/graph";
import { saved } from "../storage/lifetime";
import { NONE, Slots } from "../storage/list";
import { SlotSet } from "../storage/slot-set";
import { ConstraintVectors } from "./constraint-vectors";

/** What a constraint measures between its two bodies. @shared */
export const enum Measure {
  /** The gap between the anchors, along each axis of the world. */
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
 * A primitive from which joints are made. The solvers know these, and no joint types. @shared
 */
@unmanaged
export class Constraint extends ConstraintVectors {
  bodyA: i32 = 0;
  bodyB: i32 = 0;
  measure: u8 = 0;
  role: u8 = 0;
  /** Stops its bodies from colliding. */
  separates: bool = false;
  /** Is one of the terms of a coupling, the first included. */
  coupled: bool = false;
  /** The next constraint of the joint. */
  next: i32 = 0;
  joint: i32 = 0;
  /** Is a limit on the same measure as the constraint before it, so that the two can be solved as one. */
  sharesMeasure: bool = false;
  /** Its slack is to be worked out afresh before it is next solved. */
  hasStaleSlack: bool = false;
  /** For an inertia, which is a geared rotor: the force on it in this step. */
  effort: f32 = 0;
  /** How much faster that rotor goes than the measure. */
  lead: f32 = 0;
  /** If above 0, a bound on the length of its force and the next constraint's together, from which both take `maxForce`. */
  sharedBound: f32 = 0;
  /** For a hold: the force at which it gives way, which is finite only in a joint that can break. */
  strength: f32 = 0;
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

  /** A point has a part for each axis, and any other measure has one. */
  @inline
  get partCount(): i32 {
    return this.measure === Measure.Point ? DIMENSIONS : 1;
  }

  /** Takes a solver's result for a part, from the first on: the force to start from in the next step, and the mean over this one. */
  @inline
  carry(part: i32, force: f32, mean: f32): void {
    this.forces[part] = force;
    this.loads[part] = mean + this.impactForces[part] - this.effort;
    this.impactForces[part] = 0;
    this.effort = this.lead = 0;
  }

  scaleForce(share: f32): void {
    for (let part = 0; part < DIMENSIONS; part++) this.forces[part] *= share;
  }

  clearForces(): void {
    for (let part = 0; part < DIMENSIONS; part++) this.forces[part] = this.loads[part] = 0;
    this.effort = 0;
  }

  clearSlack(): void {
    for (let part = 0; part < DIMENSIONS; part++) this.slacks[part] = 0;
  }

  /** The next term of its coupling, if it has one. */
  get nextTerm(): i32 {
    return this.coupled && this.next !== NONE && constraints[this.next].role === Role.Term ? this.next : NONE;
  }

  get isEquality(): bool {
    return this.role === Role.Hold && this.low === this.high;
  }
}

export const constraints: Slots<Constraint> = saved(new Slots<Constraint>());

/** Every constraint is in it, gauges too, so that a body can find its joints. */
export const constraintGraph = saved(new Graph());

/** Constraints that act: not gauges, and with all their joint's bodies enabled. They join islands. */
export const linkedConstraintSet = saved(new SlotSet());
export const awakeConstraintSet = saved(new SlotSet());
/** Holds whose error is being removed by displacement. */
export const violatedConstraintSet = saved(new SlotSet());
/** Holds whose slack is that of a handover, and fades. */
export const fadingConstraintSet = saved(new SlotSet());
export const sharedBoundSet = saved(new SlotSet());

/** For a hold that may be further out than its load explains: has its slack worked out afresh. */
export function invalidateHoldSlack(slot: i32): void {
  constraints[slot].hasStaleSlack = true;
  violatedConstraintSet.add(slot);
}
