import { Constraint, Measure, bodies, length, motions, unit } from "../../core/kernels";

/**
 * One row of a Jacobian between two bodies. The rate of its measure is direction · (vB − vA) + armB ωB − armA ωA, and
 * a positive impulse pushes B along the direction. Every row in the engine is one of these, or a sum of them. @shared
 */
@unmanaged
export class Term {
  bodyA: i32 = 0;
  bodyB: i32 = 0;
  directionX: f64 = 0;
  directionY: f64 = 0;
  armA: f64 = 0;
  armB: f64 = 0;

  @inline
  setJacobian(directionX: f64, directionY: f64, armA: f64, armB: f64): void {
    this.directionX = directionX;
    this.directionY = directionY;
    this.armA = armA;
    this.armB = armB;
  }

  @inline
  scale(factor: f64): void {
    this.setJacobian(factor * this.directionX, factor * this.directionY, factor * this.armA, factor * this.armB);
  }
}

/** The geometry of a constraint at some pose of its bodies, in the world's axes. */
@unmanaged
export class Frame {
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

  /** Both levers, in four f32 lanes. */
  @inline
  get levers(): v128 {
    const place = changetype<usize>(this);
    const leverA = f32x4.demote_f64x2_zero(v128.load(place, offsetof<Frame>("leverAX")));
    return v128.shuffle<f64>(leverA, f32x4.demote_f64x2_zero(v128.load(place, offsetof<Frame>("leverBX"))), 0, 2);
  }

  /** At the present pose. */
  measure(constraint: Constraint): void {
    const a = bodies[constraint.bodyA];
    const b = bodies[constraint.bodyB];
    if (constraint.measure === Measure.Angle) {
      this.angle = b.angle - a.angle;
      return;
    }
    const leverA = a.armTo(constraint.anchorA);
    const leverB = b.armTo(constraint.anchorB);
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
    unit.set(turnA);
    const leverAX = unit.x(this.leverAX, this.leverAY);
    const axisX = unit.x(this.axisX, this.axisY);
    this.leverAY = unit.y(this.leverAX, this.leverAY);
    this.axisY = unit.y(this.axisX, this.axisY);
    this.leverAX = leverAX;
    this.axisX = axisX;
    unit.set(turnB);
    const leverBX = unit.x(this.leverBX, this.leverBY);
    this.leverBY = unit.y(this.leverBX, this.leverBY);
    this.leverBX = leverBX;
    this.gapX = restX + this.leverBX - this.leverAX;
    this.gapY = restY + this.leverBY - this.leverAY;
    this.angle += turnB - turnA;
  }

  /** The constraint's own part of its value. `part` is 0 or 1 for the x and y of a point, and otherwise 0. */
  value(constraint: Constraint, part: i32 = 0): f64 {
    let measured = this.angle;
    if (constraint.measure === Measure.Point) return part === 0 ? this.gapX : this.gapY;
    if (constraint.measure === Measure.Axis) measured = this.gapX * this.axisX + this.gapY * this.axisY;
    if (constraint.measure === Measure.Distance) measured = length(this.gapX, this.gapY);
    return constraint.coefficient * (measured - constraint.offset);
  }

  /** Writes the derivative of `value`. */
  differentiate(constraint: Constraint, part: i32, term: Term): void {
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
      const distance = length(this.gapX, this.gapY);
      this.setDirection(term, distance > 0 ? this.gapX / distance : 0, distance > 0 ? this.gapY / distance : 0);
    }
    term.scale(constraint.coefficient);
  }

  /** Writes the derivative of the gap along a direction. */
  setDirection(term: Term, x: f64, y: f64): void {
    term.setJacobian(x, y, this.leverAX * y - this.leverAY * x, this.leverBX * y - this.leverBY * x);
  }
}

export const frame = new Frame();
