import {
  Constraint,
  Measure,
  Rotation,
  Vec3,
  Vector,
  add,
  bodies,
  composed,
  cross,
  directionOf,
  dot,
  fixedRecord,
  inverseOf,
  lengthOf,
  motions,
  perpendicularTo,
  rotated,
  rotationBy,
  sub,
  swingOf,
  unitAxis,
  unset,
  vec3,
  zeros,
} from "../../../core/kernels";
import { angleBetween, axisOfAngle } from "./3d/angles";
import { Term } from "./term";

/** Whether a measure's Jacobian is the same at any pose. In space not even an angle's is. */
export function hasConstantJacobian(measure: Measure): bool {
  return measure > Measure.Angle;
}

/** The geometry of the constraint that it last measured, in the world's axes. Only the fields that its measure needs are set. */
@unmanaged
export class Frame {
  /** From each centre of mass to its anchor. */
  toAnchorA!: v128;
  toAnchorB!: v128;
  axis!: v128;
  /** Of an angle's two frames. */
  rotationA!: v128;
  rotationB!: v128;
  /** What an azimuth is near. */
  private nearAngle: f64 = 0;
  constraint: Constraint = unset<Constraint>();
  /** From A's anchor to B's. */
  between: Vector = new Vector();
  private lever: Vector = new Vector();
  /** What `jacobian` and its kin return, until the next of them is called. */
  private term: Term = fixedRecord<Term>();

  get leverA(): f64 {
    return lengthOf(this.toAnchorA);
  }

  get leverB(): f64 {
    return lengthOf(this.toAnchorB);
  }

  get gap(): f64 {
    return this.between.length;
  }

  /** An angle, before its constraint's offset and coefficient. */
  get angle(): f64 {
    return angleBetween(this.constraint, this.relativeRotation, this.nearAngle);
  }

  /** Its rate is this · B's spin past A's. */
  get angleAxis(): Vec3 {
    return rotated(this.rotationA, axisOfAngle(this.constraint, this.relativeRotation));
  }

  /** At the present pose. The levers are added up in f64, since one on the ground is as long as the world is wide. */
  measure(constraint: Constraint): void {
    this.constraint = constraint;
    const a = bodies[constraint.bodyA];
    const b = bodies[constraint.bodyB];
    if (constraint.measure === Measure.Angle) {
      this.rotationA = composed(a.rotation, constraint.frameA);
      this.rotationB = composed(b.rotation, constraint.frameB);
      this.nearAngle = constraint.lastAngle;
      return;
    }
    const between = this.between;
    const lever = this.lever;
    between.setSum(b.center, a.center, -1);
    a.readLever(constraint.anchorA, lever);
    between.add(lever, -1);
    this.toAnchorA = lever.lanes;
    b.readLever(constraint.anchorB, lever);
    between.add(lever);
    this.toAnchorB = lever.lanes;
    if (constraint.measure === Measure.Axis) this.axis = rotated(a.rotation, constraint.axis);
  }

  /** At the pose that the step's motions lead to. */
  measureAhead(constraint: Constraint): void {
    const a = motions[constraint.bodyA];
    const b = motions[constraint.bodyB];
    this.measure(constraint);
    this.advance(add(b.move.minus(a.move), b.shift.minus(a.shift)), a.turn, b.turn);
  }

  /** Moves on to where B's centre has moved relative to A's, and each body has turned. */
  advance(move: Vec3, turnA: Vec3, turnB: Vec3): void {
    const byA = rotationBy(turnA);
    const byB = rotationBy(turnB);
    if (this.constraint.measure === Measure.Angle) {
      this.nearAngle += dot(rotated(this.rotationA, vec3(1, 0, 0)), sub(turnB, turnA));
      this.rotationA = composed(byA, this.rotationA);
      this.rotationB = composed(byB, this.rotationB);
      return;
    }
    const swingA = swingOf(byA, this.toAnchorA);
    const swingB = swingOf(byB, this.toAnchorB);
    this.between.addLanes(add(move, sub(swingB, swingA)));
    this.toAnchorA = add(this.toAnchorA, swingA);
    this.toAnchorB = add(this.toAnchorB, swingB);
    this.axis = rotated(byA, this.axis);
  }

  /** The constraint's own part of its value. `part` is the axis of a point, and otherwise 0. */
  value(part: i32 = 0): f64 {
    const constraint = this.constraint;
    const measure = constraint.measure;
    if (measure === Measure.Point) return this.between.part(part);
    const measured =
      measure === Measure.Angle ? this.angle : measure === Measure.Axis ? this.between.along(this.axis) : this.gap;
    return constraint.coefficient * (measured - constraint.offset);
  }

  /** Writes the derivative of `value`. */
  differentiate(part: i32, term: Term): void {
    const constraint = this.constraint;
    term.bodyA = constraint.bodyA;
    term.bodyB = constraint.bodyB;
    if (constraint.measure === Measure.Point) return term.setAlong(unitAxis(part), this.toAnchorA, this.toAnchorB);
    if (constraint.measure === Measure.Angle) {
      const axis = this.angleAxis;
      term.setJacobian(zeros(), axis, axis);
    } else if (constraint.measure === Measure.Axis) {
      // The axis turns with A, which acts on A as if at B's anchor.
      term.setAlong(this.axis, add(this.toAnchorA, this.between.lanes), this.toAnchorB);
    } else {
      term.setAlong(directionOf(this.between.lanes, zeros()), this.toAnchorA, this.toAnchorB);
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
    return this.jacobianAlong(directionOf(this.constraint.forceVector, zeros()));
  }

  /** Of a distance that is not 0, across it. There are `DIMENSIONS` − 1 such directions. */
  jacobianAcross(direction: i32): Term {
    const along = directionOf(this.between.lanes, vec3(0, 1, 0));
    return this.jacobianAlong(direction === 0 ? perpendicularTo(along) : cross(along, perpendicularTo(along)));
  }

  @inline private get relativeRotation(): Rotation {
    return composed(inverseOf(this.rotationA), this.rotationB);
  }

  private jacobianAlong(direction: Vec3): Term {
    this.term.bodyA = this.constraint.bodyA;
    this.term.bodyB = this.constraint.bodyB;
    this.term.setAlong(direction, this.toAnchorA, this.toAnchorB);
    return this.term;
  }
}
