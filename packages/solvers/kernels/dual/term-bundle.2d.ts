// The Jacobians of four scalar constraints of one measure, which follow their bodies through the substeps.
import { List, Measure, Transpose, add, cross, dot, inverseOrZero, mul, neg, sub, zeros } from "../../../core/kernels";
import { Frame } from "../rows/frame";
import { JointBundle, cosines, sines } from "./2d/joint-bundle";
import { Staging } from "./staging";

@unmanaged
export class TermBundle extends JointBundle {
  private axisX!: v128;
  private axisY!: v128;
  private coefficient!: v128;
  private startValue!: v128;
  private directionX!: v128;
  private directionY!: v128;
  private armA!: v128;
  private armB!: v128;
  /** The bodies carry the last substep's impulse over with the old Jacobian. This is what the new one adds. */
  private owedX!: v128;
  private owedY!: v128;
  private owedA!: v128;
  private owedB!: v128;
  protected measure: i32 = 0;
  /** 1, or more for a coupling. */
  termCount: i32 = 0;

  prepareGeometry(lanes: List<i32>, first: i32, staging: Staging): void {
    this.take(lanes, first);
    this.measure = this.constraint(0).measure;
    this.termCount = 1;
    this.coefficient = f32x4(
      this.coefficientAt(0),
      this.coefficientAt(1),
      this.coefficientAt(2),
      this.coefficientAt(3),
    );
    if (this.measure !== Measure.Angle) this.loadAnchorsAndAxes(staging.frame, staging.levers, staging.gaps);
    this.startValue = this.differentiate(cosines(zeros()), sines(zeros()));
    this.owedX = this.owedY = this.owedA = this.owedB = zeros();
  }

  @inline
  get ownResponse(): v128 {
    const aligned = dot(this.directionX, this.directionY, this.directionX, this.directionY);
    return this.response(aligned, mul(this.armA, this.armA), mul(this.armB, this.armB));
  }

  @inline
  get ownSpeed(): v128 {
    if (this.measure === Measure.Angle) return mul(this.coefficient, sub(this.b.spin, this.a.spin));
    const linear = dot(this.directionX, this.directionY, sub(this.b.vx, this.a.vx), sub(this.b.vy, this.a.vy));
    return add(linear, cross(this.armB, this.armA, this.a.spin, this.b.spin));
  }

  @inline
  pushAlong(impulse: v128): void {
    if (this.measure === Measure.Angle) {
      this.a.twist(neg(mul(this.coefficient, impulse)));
      this.b.twist(mul(this.coefficient, impulse));
      return;
    }
    this.push(
      mul(this.directionX, impulse),
      mul(this.directionY, impulse),
      mul(this.armA, impulse),
      mul(this.armB, impulse),
    );
  }

  payOwed(): void {
    if (this.measure === Measure.Angle) return;
    this.push(this.owedX, this.owedY, this.owedA, this.owedB);
    this.owedX = this.owedY = this.owedA = this.owedB = zeros();
  }

  /** Brings the Jacobian up to where the bodies have moved, and returns the change in this term's value. */
  follow(impulse: v128): v128 {
    if (this.measure === Measure.Angle) return mul(this.coefficient, sub(this.b.turn, this.a.turn));
    const directionX = this.directionX;
    const directionY = this.directionY;
    const armA = this.armA;
    const armB = this.armB;
    const turnA = this.a.turn;
    const cosA = cosines(turnA);
    const sinA = sines(turnA);
    this.moveAnchors(cosA, sinA);
    const value = this.differentiate(cosA, sinA);
    this.owedX = mul(sub(this.directionX, directionX), impulse);
    this.owedY = mul(sub(this.directionY, directionY), impulse);
    this.owedA = mul(sub(this.armA, armA), impulse);
    this.owedB = mul(sub(this.armB, armB), impulse);
    return sub(value, this.startValue);
  }

  private coefficientAt(lane: i32): f32 {
    return <f32>this.constraint(lane).coefficient;
  }

  private loadAnchorsAndAxes(frame: Frame, levers: Transpose, gaps: Transpose): void {
    for (let lane = 0; lane < 4; lane++) {
      this.measureLane(lane, frame, levers);
      gaps.setRow(lane, frame.gapX, frame.gapY, frame.axisX, frame.axisY);
    }
    this.loadAnchors(levers, gaps);
    this.axisX = gaps.third;
    this.axisY = gaps.fourth;
  }

  /** Sets the Jacobian from the anchors and A's turn, and returns the value, but for a constant. */
  private differentiate(cosA: v128, sinA: v128): v128 {
    if (this.measure === Measure.Angle) {
      this.directionX = this.directionY = zeros();
      this.armA = this.armB = this.coefficient;
      return zeros();
    }
    let x = cross(cosA, sinA, this.axisY, this.axisX);
    let y = dot(sinA, cosA, this.axisX, this.axisY);
    if (this.measure === Measure.Distance) {
      const inverseLength = inverseOrZero(f32x4.sqrt(dot(this.gapX, this.gapY, this.gapX, this.gapY)));
      x = mul(this.gapX, inverseLength);
      y = mul(this.gapY, inverseLength);
    }
    this.directionX = x = mul(x, this.coefficient);
    this.directionY = y = mul(y, this.coefficient);
    this.armA = cross(add(this.leverAX, this.gapX), add(this.leverAY, this.gapY), x, y);
    this.armB = cross(this.leverBX, this.leverBY, x, y);
    return dot(this.gapX, this.gapY, x, y);
  }
}
