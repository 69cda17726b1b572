import {
  Constraint,
  Measure,
  bodies,
  length,
  motions,
  turnedX,
  turnedY,
  unitVector,
  unset,
} from "../../../core/kernels";
import { Term } from "./term";

/** Whether a measure's Jacobian is the same at any pose, as an angle's is in the plane. */
export function hasConstantJacobian(measure: Measure): bool {
  return measure === Measure.Angle;
}

/** The geometry of the constraint that it last measured, in the world's axes. Only the fields that its measure needs are set. */
@unmanaged
export class Frame {
  constraint: Constraint = unset<Constraint>();
  /** From each centre of mass to its anchor. */
  leverAX: f64 = 0;
  leverAY: f64 = 0;
  leverBX: f64 = 0;
  leverBY: f64 = 0;
  /** From A's anchor to B's. */
  gapX: f64 = 0;
  gapY: f64 = 0;
  axisX: f64 = 0;
  axisY: f64 = 0;
  angle: f64 = 0;
  /** What `jacobian` and its kin return, until the next of them is called. */
  private term: Term = new Term();

  /** Both levers, in four f32 lanes. */
  @inline
  get levers(): v128 {
    const place = changetype<usize>(this);
    const leverA = f32x4.demote_f64x2_zero(v128.load(place, offsetof<Frame>("leverAX")));
    return v128.shuffle<f64>(leverA, f32x4.demote_f64x2_zero(v128.load(place, offsetof<Frame>("leverBX"))), 0, 2);
  }

  get leverA(): f64 {
    return length(this.leverAX, this.leverAY);
  }

  get leverB(): f64 {
    return length(this.leverBX, this.leverBY);
  }

  get gap(): f64 {
    return length(this.gapX, this.gapY);
  }

  /** At the present pose. */
  measure(constraint: Constraint): void {
    this.constraint = constraint;
    const a = bodies[constraint.bodyA];
    const b = bodies[constraint.bodyB];
    if (constraint.measure === Measure.Angle) {
      this.angle = b.angle - a.angle;
      return;
    }
    const leverA = a.leverTo(constraint.anchorA);
    const leverB = b.leverTo(constraint.anchorB);
    const place = changetype<usize>(this);
    v128.store(place, leverA, offsetof<Frame>("leverAX"));
    v128.store(place, leverB, offsetof<Frame>("leverBX"));
    v128.store(place, f64x2.add(f64x2.sub(b.center, a.center), f64x2.sub(leverB, leverA)), offsetof<Frame>("gapX"));
    if (constraint.measure !== Measure.Axis) return;
    this.axisX = a.cos * constraint.axisX - a.sin * constraint.axisY;
    this.axisY = a.sin * constraint.axisX + a.cos * constraint.axisY;
  }

  /** At the pose that the step's motions lead to. */
  measureAhead(constraint: Constraint): void {
    const a = motions[constraint.bodyA];
    const b = motions[constraint.bodyB];
    const dx = b.moveX + b.shiftX - (a.moveX + a.shiftX);
    const dy = b.moveY + b.shiftY - (a.moveY + a.shiftY);
    this.measure(constraint);
    this.advance(dx, dy, a.turn + a.shiftAngle, b.turn + b.shiftAngle);
  }

  /** Moves on to where B's centre has moved by (dx, dy) relative to A's, and each body has turned. */
  advance(dx: f64, dy: f64, turnA: f64, turnB: f64): void {
    const restX = this.gapX - this.leverBX + this.leverAX + dx;
    const restY = this.gapY - this.leverBY + this.leverAY + dy;
    const unitA = unitVector(turnA);
    const leverAX = turnedX(unitA, this.leverAX, this.leverAY);
    const axisX = turnedX(unitA, this.axisX, this.axisY);
    this.leverAY = turnedY(unitA, this.leverAX, this.leverAY);
    this.axisY = turnedY(unitA, this.axisX, this.axisY);
    this.leverAX = leverAX;
    this.axisX = axisX;
    const unitB = unitVector(turnB);
    const leverBX = turnedX(unitB, this.leverBX, this.leverBY);
    this.leverBY = turnedY(unitB, this.leverBX, this.leverBY);
    this.leverBX = leverBX;
    this.gapX = restX + this.leverBX - this.leverAX;
    this.gapY = restY + this.leverBY - this.leverAY;
    this.angle += turnB - turnA;
  }

  /** The constraint's own part of its value. `part` is 0 or 1 for the x and y of a point, and otherwise 0. */
  value(part: i32 = 0): f64 {
    const constraint = this.constraint;
    let measured = this.angle;
    if (constraint.measure === Measure.Point) return part === 0 ? this.gapX : this.gapY;
    if (constraint.measure === Measure.Axis) measured = this.gapX * this.axisX + this.gapY * this.axisY;
    if (constraint.measure === Measure.Distance) measured = this.gap;
    return constraint.coefficient * (measured - constraint.offset);
  }

  /** Writes the derivative of `value`. */
  differentiate(part: i32, term: Term): void {
    const constraint = this.constraint;
    term.bodyA = constraint.bodyA;
    term.bodyB = constraint.bodyB;
    if (constraint.measure === Measure.Point) return this.setDirection(term, 1 - part, part);
    if (constraint.measure === Measure.Angle) {
      term.setJacobian(0, 0, 1, 1);
    } else if (constraint.measure === Measure.Axis) {
      this.setDirection(term, this.axisX, this.axisY);
      // The axis turns with A, which acts on A as if at B's anchor.
      term.armA += this.gapX * this.axisY - this.gapY * this.axisX;
    } else {
      const distance = this.gap;
      this.setDirection(term, distance > 0 ? this.gapX / distance : 0, distance > 0 ? this.gapY / distance : 0);
    }
    term.scale(constraint.coefficient);
  }

  /** Of its first part. */
  get jacobian(): Term {
    this.differentiate(0, this.term);
    return this.term;
  }

  /** Of a point, along the force that it bears. */
  get jacobianAlongForce(): Term {
    const point = this.constraint;
    const force = point.forceSize;
    return this.jacobianAlong(point.force / force, point.forceY / force);
  }

  /** Of a distance that is not 0, across it. There are `DIMENSIONS` − 1 such directions. */
  jacobianAcross(direction: i32): Term {
    assert(direction === 0, "A plane has one direction across a line.");
    return this.jacobianAlong(-this.gapY / this.gap, this.gapX / this.gap);
  }

  private jacobianAlong(x: f64, y: f64): Term {
    this.term.bodyA = this.constraint.bodyA;
    this.term.bodyB = this.constraint.bodyB;
    this.setDirection(this.term, x, y);
    return this.term;
  }

  /** Writes the derivative of the gap along a direction. */
  private setDirection(term: Term, x: f64, y: f64): void {
    term.setJacobian(x, y, this.leverAX * y - this.leverAY * x, this.leverBX * y - this.leverBY * x);
  }
}
