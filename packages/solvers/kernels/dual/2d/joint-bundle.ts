// What the bundles of joint constraints share: the anchors, which are turned with their bodies in every substep.
// With Jacobians fixed over the step, a pendulum would lose its energy.
import {
  Constraint,
  List,
  NONE,
  Transpose,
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
} from "../../../../core/kernels";
import { Frame } from "../../rows/frame";
import { Bundle } from "../bundle";

/** Fills the empty lanes. It joins the ground to itself. */
const BLANK_CONSTRAINT = fixedRecord<Constraint>();

// The cosine and sine of four angles, from a Padé approximant of the tangent of the half angle, rise over run. They are
// of unit length always, and within 1e-5 rad up to 1 rad. The optimiser shares the work between the two.
/** @inline */
export function cosines(angle: v128): v128 {
  return mul(cross(runOf(angle), riseOf(angle), riseOf(angle), runOf(angle)), inverseSquareOf(angle));
}

/** @inline */
export function sines(angle: v128): v128 {
  return mul(mul(add(riseOf(angle), riseOf(angle)), runOf(angle)), inverseSquareOf(angle));
}

function riseOf(angle: v128): v128 {
  const half = mul(angle, splat(0.5));
  return mul(half, sub(splat(15), mul(half, half)));
}

function runOf(angle: v128): v128 {
  const half = mul(angle, splat(0.5));
  return subMul(splat(15), splat(6), mul(half, half));
}

/** @inline */
function inverseSquareOf(angle: v128): v128 {
  return div(splat(1), dot(riseOf(angle), runOf(angle), riseOf(angle), runOf(angle)));
}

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
    return this.slot(lane) === NONE ? BLANK_CONSTRAINT : constraints[this.slot(lane)];
  }

  /** Measures a lane's constraint, which it leaves in the frame, and stages its levers. */
  @inline
  protected measureLane(lane: i32, frame: Frame, levers: Transpose): Constraint {
    const constraint = this.constraint(lane);
    frame.measure(constraint);
    levers.setLanes(lane, frame.levers);
    return constraint;
  }

  /** The gaps are the first two columns of theirs. */
  @inline
  protected loadAnchors(levers: Transpose, gaps: Transpose): void {
    this.leverAX = this.startLeverAX = levers.first;
    this.leverAY = this.startLeverAY = levers.second;
    this.leverBX = this.startLeverBX = levers.third;
    this.leverBY = this.startLeverBY = levers.fourth;
    this.gapX = this.startGapX = gaps.first;
    this.gapY = this.startGapY = gaps.second;
  }

  /** Takes the cosine and sine of A's turn, which the caller may need too. */
  @inline
  protected moveAnchors(cosA: v128, sinA: v128): void {
    const turnB = this.b.turn;
    const dx = sub(this.b.dx, this.a.dx);
    const dy = sub(this.b.dy, this.a.dy);
    const cosB = cosines(turnB);
    const sinB = sines(turnB);
    const leverAX = cross(cosA, sinA, this.startLeverAY, this.startLeverAX);
    const leverAY = dot(sinA, cosA, this.startLeverAX, this.startLeverAY);
    const leverBX = cross(cosB, sinB, this.startLeverBY, this.startLeverBX);
    const leverBY = dot(sinB, cosB, this.startLeverBX, this.startLeverBY);
    this.gapX = add(add(this.startGapX, dx), sub(sub(leverBX, this.startLeverBX), sub(leverAX, this.startLeverAX)));
    this.gapY = add(add(this.startGapY, dy), sub(sub(leverBY, this.startLeverBY), sub(leverAY, this.startLeverAY)));
    this.leverAX = leverAX;
    this.leverAY = leverAY;
    this.leverBX = leverBX;
    this.leverBY = leverBY;
  }
}
