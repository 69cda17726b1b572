// The Jacobians of four scalar constraints of one measure, which follow their bodies through the substeps.
import {
  AngleKind,
  Embedded,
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
  zeros,
} from "../../../core/kernels";
import { Frame } from "../rows/frame";
import { JointBundle } from "./3d/joint-bundle";
import { Of } from "./bundle";
import { Staging } from "./staging";

@unmanaged
export class TermBundle extends JointBundle {
  /** It turns with A. For an angle, the levers stand in: A's for this, and B's for a lean's x axis. */
  private startAxis!: Embedded<Wide>;
  private direction!: Embedded<Wide>;
  /** An angle has only B's, which is A's too. */
  private armA!: Embedded<Wide>;
  private armB!: Embedded<Wide>;
  /** The spin that a unit of impulse gives each body. */
  private spinA!: Embedded<Wide>;
  private spinB!: Embedded<Wide>;
  /** The impulse that the new direction adds to what the bodies carry over. */
  private owed!: Embedded<Wide>;
  private coefficient!: v128;
  private startValue!: v128;
  /** A mask of the angles that are leans. Those are followed exactly, and the rest to first order. */
  private isLean!: v128;
  /** A mask of the swings. They are followed as leans from A's x, and then turned from cosines into angles. */
  private isSwing!: v128;
  private startSine!: v128;
  protected measure: i32 = 0;
  /** 1, or more for a coupling. */
  termCount: i32 = 0;

  @inline private get isAngle(): bool {
    return this.measure === Measure.Angle;
  }

  prepareGeometry(lanes: List<i32>, first: i32, staging: Staging): void {
    this.take(lanes, first);
    this.measure = this.constraint(0).measure;
    this.termCount = 1;
    this.coefficient = this.isLean = this.isSwing = zeros();
    for (let lane = 0; lane < 4; lane++) {
      if (this.isAngle) this.loadAngle(lane, staging.frame);
      else this.loadLength(lane, staging.frame);
      this.coefficient = plusScaled(this.coefficient, unitAxis(lane), <f32>this.constraint(lane).coefficient);
    }
    this.start();
    this.direction.copy(this.startAxis);
    this.startValue = this.differentiate();
    if (v128.any_true(this.isSwing)) this.startSine = this.normalizeSwings();
    this.respond();
    this.owed.clear();
  }

  @inline get ownResponse(): v128 {
    if (this.isAngle) return add(this.spinA.dotWith(this.armB), this.spinB.dotWith(this.armB));
    const direction = this.direction;
    const linear = mul(add(this.a.inverseMass, this.b.inverseMass), direction.dotWith(direction));
    return add(linear, add(this.spinA.dotWith(this.armA), this.spinB.dotWith(this.armB)));
  }

  get ownSpeed(): v128 {
    if (this.isAngle) return this.pastAlong(Of.Spin, this.armB);
    return add(
      this.pastAlong(Of.Velocity, this.direction),
      sub(this.b.along(Of.Spin, this.armB), this.a.along(Of.Spin, this.armA)),
    );
  }

  pushAlong(impulse: v128): void {
    const direction = this.direction;
    if (!this.isAngle) this.push(mul(direction.x, impulse), mul(direction.y, impulse), mul(direction.z, impulse));
    this.a.spin(mul(this.spinA.x, impulse), mul(this.spinA.y, impulse), mul(this.spinA.z, impulse), -1);
    this.b.spin(mul(this.spinB.x, impulse), mul(this.spinB.y, impulse), mul(this.spinB.z, impulse), 1);
  }

  payOwed(): void {
    this.paySpins();
    if (this.isAngle) return;
    this.push(this.owed.x, this.owed.y, this.owed.z);
    this.owed.clear();
  }

  /** Brings the Jacobian up to where the bodies have moved, and returns the change in this term's value. */
  follow(impulse: v128): v128 {
    const change = this.isAngle ? this.followAngle() : this.followLength(impulse);
    this.owedA.copy(this.spinA);
    this.owedB.copy(this.spinB);
    this.followInertias();
    this.respond();
    this.owedA.setChangeTo(this.spinA, impulse);
    this.owedB.setChangeTo(this.spinB, impulse);
    return change;
  }

  @inline private respond(): void {
    this.spinA.setProduct(this.a.inverseInertia, this.isAngle ? this.armB : this.armA);
    this.spinB.setProduct(this.b.inverseInertia, this.armB);
  }

  private followLength(impulse: v128): v128 {
    this.owed.copy(this.direction);
    this.moveAnchors();
    if (this.measure === Measure.Axis) this.a.turn(this.startAxis, this.direction);
    const value = this.differentiate();
    this.owed.setChangeTo(this.direction, impulse);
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
