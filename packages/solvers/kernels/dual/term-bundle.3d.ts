// The Jacobians of four scalar constraints of one measure, which follow their bodies through the substeps.
import {
  AngleKind,
  List,
  Measure,
  NONE,
  Wide,
  add,
  addMul,
  inverseOrZero,
  mul,
  neg,
  plusScaled,
  rotated,
  splat,
  sub,
  subMul,
  unitAxis,
  vec3,
  wideAt,
  zeros,
} from "../../../core/kernels";
import { Frame } from "../rows/frame";
import { JointBundle } from "./3d/joint-bundle";
import { Of } from "./bundle";
import { Staging } from "./staging";

@unmanaged
export class TermBundle extends JointBundle {
  // Room for the views below.
  private startAxis1!: v128;
  private startAxis2!: v128;
  private startAxis3!: v128;
  private direction1!: v128;
  private direction2!: v128;
  private direction3!: v128;
  private armA1!: v128;
  private armA2!: v128;
  private armA3!: v128;
  private armB1!: v128;
  private armB2!: v128;
  private armB3!: v128;
  private owed1!: v128;
  private owed2!: v128;
  private owed3!: v128;
  private owedA1!: v128;
  private owedA2!: v128;
  private owedA3!: v128;
  private owedB1!: v128;
  private owedB2!: v128;
  private owedB3!: v128;

  private coefficient!: v128;
  private startValue!: v128;
  /** A mask of the angles that are leans. Those hold hinges together, so they are followed exactly, and the rest to first order. */
  private isLean!: v128;
  /** A mask of the swings. They are followed as leans from A's x, and then turned from cosines into angles. */
  private isSwing!: v128;
  private startSine!: v128;
  protected measure: i32 = 0;
  /** 1, or more for a coupling. */
  termCount: i32 = 0;

  /** It turns with A. For an angle, the levers stand in: A's for this, and B's for a lean's x axis. */
  @inline private get startAxis(): Wide {
    return wideAt(this, offsetof<TermBundle>("startAxis1"));
  }

  @inline private get direction(): Wide {
    return wideAt(this, offsetof<TermBundle>("direction1"));
  }

  /** An angle has only B's, which is A's too. */
  @inline private get armA(): Wide {
    return wideAt(this, offsetof<TermBundle>("armA1"));
  }

  @inline private get armB(): Wide {
    return wideAt(this, offsetof<TermBundle>("armB1"));
  }

  /** The bodies carry the last substep's impulse over with the old Jacobian. These three are what the new one adds. */
  @inline private get owed(): Wide {
    return wideAt(this, offsetof<TermBundle>("owed1"));
  }

  @inline private get owedA(): Wide {
    return wideAt(this, offsetof<TermBundle>("owedA1"));
  }

  @inline private get owedB(): Wide {
    return wideAt(this, offsetof<TermBundle>("owedB1"));
  }

  @inline private get isAngle(): bool {
    return this.measure === Measure.Angle;
  }

  prepareGeometry(lanes: List<i32>, first: i32, staging: Staging): void {
    this.take(lanes, first);
    this.loadInertias();
    this.measure = this.constraint(0).measure;
    this.termCount = 1;
    this.coefficient = this.isLean = this.isSwing = zeros();
    for (let lane = 0; lane < 4; lane++) {
      if (this.isAngle) this.loadAngle(lane, staging.frame);
      else this.loadLength(lane, staging.frame);
      this.coefficient = plusScaled(this.coefficient, unitAxis(lane), <f32>this.constraint(lane).coefficient);
    }
    this.startAnchors();
    this.direction.copy(this.startAxis);
    this.startValue = this.differentiate();
    if (v128.any_true(this.isSwing)) this.startSine = this.normalizeSwings();
    this.owed.clear();
    this.owedA.clear();
    this.owedB.clear();
  }

  @inline get ownResponse(): v128 {
    if (this.isAngle) return add(this.a.inverseInertia.squareOf(this.armB), this.b.inverseInertia.squareOf(this.armB));
    const direction = this.direction;
    const linear = mul(
      add(this.a.inverseMass, this.b.inverseMass),
      direction.dot(direction.x, direction.y, direction.z),
    );
    return add(linear, add(this.a.inverseInertia.squareOf(this.armA), this.b.inverseInertia.squareOf(this.armB)));
  }

  get ownSpeed(): v128 {
    if (this.isAngle) return this.pastAlong(Of.Spin, this.armB);
    return add(
      this.pastAlong(Of.Velocity, this.direction),
      sub(this.b.along(Of.Spin, this.armB), this.a.along(Of.Spin, this.armA)),
    );
  }

  pushAlong(impulse: v128): void {
    this.pushThrough(this.direction, this.armA, this.armB, impulse);
  }

  payOwed(): void {
    this.pushThrough(this.owed, this.owedA, this.owedB, splat(1));
    this.owedB.clear();
    if (this.isAngle) return;
    this.owed.clear();
    this.owedA.clear();
  }

  /** Brings the Jacobian up to where the bodies have moved, and returns the change in this term's value. */
  follow(impulse: v128): v128 {
    this.owedB.copy(this.armB);
    if (this.isAngle) {
      const change = this.followAngle();
      this.owedB.setChangeTo(this.armB, impulse);
      return change;
    }
    this.owed.copy(this.direction);
    this.owedA.copy(this.armA);
    this.moveAnchors();
    if (this.measure === Measure.Axis) this.a.turn(this.startAxis, this.direction);
    const value = this.differentiate();
    this.owed.setChangeTo(this.direction, impulse);
    this.owedA.setChangeTo(this.armA, impulse);
    this.owedB.setChangeTo(this.armB, impulse);
    return sub(value, this.startValue);
  }

  private followAngle(): v128 {
    this.a.turn(this.startLeverA, this.leverA);
    if (v128.any_true(this.isLean)) this.b.turn(this.startLeverB, this.leverB);
    const value = this.differentiate();
    const turned = mul(this.coefficient, this.pastAlong(Of.Turn, this.startLeverA));
    const change = v128.bitselect(sub(value, this.startValue), turned, this.isLean);
    if (!v128.any_true(this.isSwing)) return change;
    // Twice the tangent of half the change in the angle.
    const sine = this.normalizeSwings();
    const rise = subMul(mul(sine, this.startValue), value, this.startSine);
    const run = add(splat(1), addMul(mul(value, this.startValue), sine, this.startSine));
    return v128.bitselect(mul(add(rise, rise), inverseOrZero(run)), change, this.isSwing);
  }

  /** Makes a lean's Jacobian a swing's, whose coefficient is 1. Returns the sine of the swing. */
  private normalizeSwings(): v128 {
    const arm = this.armB;
    const sine = f32x4.sqrt(arm.dot(arm.x, arm.y, arm.z));
    arm.setScaled(arm, v128.bitselect(neg(inverseOrZero(sine)), splat(1), this.isSwing));
    return sine;
  }

  private loadLength(lane: i32, frame: Frame): void {
    this.loadLane(lane, frame, zeros());
    this.startAxis.setLane(lane, this.constraint(lane).measure === Measure.Axis ? frame.axis : zeros());
  }

  private loadAngle(lane: i32, frame: Frame): void {
    const constraint = this.constraint(lane);
    let axis = zeros();
    let axle = zeros();
    frame.measure(constraint);
    const isSwing = constraint.angleKind === <u8>AngleKind.Swing;
    if (isSwing) this.isSwing = v128.or(this.isSwing, f32x4.gt(unitAxis(lane), zeros()));
    if (isSwing || constraint.angleKind === <u8>AngleKind.Lean) {
      axis = rotated(frame.rotationA, isSwing ? vec3(1, 0, 0) : constraint.axis);
      axle = rotated(frame.rotationB, vec3(1, 0, 0));
      this.isLean = v128.or(this.isLean, f32x4.gt(unitAxis(lane), zeros()));
    } else if (this.slot(lane) !== NONE) {
      axis = frame.angleAxis;
    }
    this.startLeverA.setLane(lane, axis);
    this.startLeverB.setLane(lane, axle);
  }

  private pushThrough(direction: Wide, armA: Wide, armB: Wide, impulse: v128): void {
    if (this.isAngle) armA = armB;
    else this.push(mul(direction.x, impulse), mul(direction.y, impulse), mul(direction.z, impulse));
    this.a.twist(mul(armA.x, impulse), mul(armA.y, impulse), mul(armA.z, impulse), -1);
    this.b.twist(mul(armB.x, impulse), mul(armB.y, impulse), mul(armB.z, impulse), 1);
  }

  /** Sets the Jacobian from the anchors, and from an axis that is in `direction`. Returns the value, but for a constant. */
  private differentiate(): v128 {
    const a = this.leverA;
    const b = this.leverB;
    if (this.isAngle) {
      this.armB.set(
        v128.bitselect(b.crossX(a.y, a.z), a.x, this.isLean),
        v128.bitselect(b.crossY(a.z, a.x), a.y, this.isLean),
        v128.bitselect(b.crossZ(a.x, a.y), a.z, this.isLean),
      );
      this.armB.setScaled(this.armB, this.coefficient);
      return mul(this.coefficient, a.dot(b.x, b.y, b.z));
    }
    const gap = this.gap;
    const direction = this.direction;
    if (this.measure === Measure.Distance)
      direction.setScaled(gap, inverseOrZero(f32x4.sqrt(gap.dot(gap.x, gap.y, gap.z))));
    direction.setScaled(direction, this.coefficient);
    this.armA.setCross(a, direction);
    this.armA.addCross(gap, direction);
    this.armB.setCross(b, direction);
    return gap.dot(direction.x, direction.y, direction.z);
  }
}
