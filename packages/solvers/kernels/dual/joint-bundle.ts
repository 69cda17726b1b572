// What the bundles of joint constraints share: the anchors, which are turned with their bodies in every substep.
// With Jacobians fixed over the step, a pendulum would lose its energy.
import {
  Constraint,
  List,
  NONE,
  add,
  constraintGraph,
  constraints,
  cross,
  div,
  dot,
  fixedRecord,
  mul,
  splat,
  sub,
  subMul,
} from "../../../core/kernels";
import { frame } from "../frame";
import { Bundle, Square } from "./bundle";

/** Fills the empty lanes. It joins the ground to itself. */
const blank = fixedRecord<Constraint>();
export const leverRows = fixedRecord<Square>();
export const gapRows = fixedRecord<Square>();

/** Four rotations. */
@unmanaged
export class Rotation {
  cos!: v128;
  sin!: v128;

  /** From a Padé approximant of the tangent of the half angle: of unit length always, and within 1e-5 rad up to 1 rad. */
  @inline
  set(angle: v128): void {
    const half = mul(angle, splat(0.5));
    const squared = mul(half, half);
    const rise = mul(half, sub(splat(15), squared));
    const run = subMul(splat(15), splat(6), squared);
    const scale = div(splat(1), dot(rise, run, rise, run));
    this.cos = mul(cross(run, rise, rise, run), scale);
    this.sin = mul(mul(add(rise, rise), run), scale);
  }

  @inline
  x(x: v128, y: v128): v128 {
    return cross(this.cos, this.sin, y, x);
  }

  @inline
  y(x: v128, y: v128): v128 {
    return dot(this.sin, this.cos, x, y);
  }
}

export const rotationA = fixedRecord<Rotation>();
const rotationB = fixedRecord<Rotation>();

@unmanaged
export class JointBundle extends Bundle {
  /** Of its constraints. NONE fills up the last bundle of a colour. */
  private slots!: v128;
  private startLeverAX!: v128;
  private startLeverAY!: v128;
  private startLeverBX!: v128;
  private startLeverBY!: v128;
  private startGapX!: v128;
  private startGapY!: v128;
  protected leverAX!: v128;
  protected leverAY!: v128;
  protected leverBX!: v128;
  protected leverBY!: v128;
  protected gapX!: v128;
  protected gapY!: v128;

  @inline
  protected take(lanes: List<i32>, first: i32): void {
    this.slots = v128.load(lanes.addressOf(first));
    this.connect(constraintGraph, lanes, first);
  }

  @inline
  protected slot(lane: i32): i32 {
    return load<i32>(changetype<usize>(this) + lane * sizeof<i32>(), offsetof<JointBundle>("slots"));
  }

  @inline
  protected constraint(lane: i32): Constraint {
    return this.slot(lane) === NONE ? blank : constraints[this.slot(lane)];
  }

  /** Measures a lane's constraint, which it leaves in `frame`, and notes its levers. */
  @inline
  protected measureLane(lane: i32): Constraint {
    const constraint = this.constraint(lane);
    frame.measure(constraint);
    leverRows.setLanes(lane, frame.levers);
    return constraint;
  }

  /** Takes the levers from `leverRows`, and the gaps from the first two columns of `gapRows`. */
  @inline
  protected loadAnchors(): void {
    this.leverAX = this.startLeverAX = leverRows.first;
    this.leverAY = this.startLeverAY = leverRows.second;
    this.leverBX = this.startLeverBX = leverRows.third;
    this.leverBY = this.startLeverBY = leverRows.fourth;
    this.gapX = this.startGapX = gapRows.first;
    this.gapY = this.startGapY = gapRows.second;
  }

  @inline
  protected moveAnchors(): void {
    const turnA = this.a.turn;
    const turnB = this.b.turn;
    const dx = sub(this.b.dx, this.a.dx);
    const dy = sub(this.b.dy, this.a.dy);
    rotationA.set(turnA);
    rotationB.set(turnB);
    const leverAX = rotationA.x(this.startLeverAX, this.startLeverAY);
    const leverAY = rotationA.y(this.startLeverAX, this.startLeverAY);
    const leverBX = rotationB.x(this.startLeverBX, this.startLeverBY);
    const leverBY = rotationB.y(this.startLeverBX, this.startLeverBY);
    this.gapX = add(add(this.startGapX, dx), sub(sub(leverBX, this.startLeverBX), sub(leverAX, this.startLeverAX)));
    this.gapY = add(add(this.startGapY, dy), sub(sub(leverBY, this.startLeverBY), sub(leverAY, this.startLeverAY)));
    this.leverAX = leverAX;
    this.leverAY = leverAY;
    this.leverBX = leverBX;
    this.leverBY = leverBY;
  }
}
