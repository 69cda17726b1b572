// What the bundles of joint constraints share: the anchors, which are turned with their bodies in every substep.
// With Jacobians fixed over the step, a pendulum would lose its energy.
import {
  Constraint,
  List,
  NONE,
  Vec3,
  Wide,
  add,
  constraintGraph,
  constraints,
  fixedRecord,
  sub,
  wideAt,
} from "../../../../core/kernels";
import { Frame } from "../../rows/frame";
import { Bundle, Of } from "../bundle";

/** Fills the empty lanes. It joins the ground to itself. */
const BLANK_CONSTRAINT = fixedRecord<Constraint>();

@unmanaged
export class JointBundle extends Bundle {
  /** Of its constraints. NONE fills up the last bundle of a colour. */
  private slots!: v128;
  // Room for the views below.
  private startLeverA1!: v128;
  private startLeverA2!: v128;
  private startLeverA3!: v128;
  private startLeverB1!: v128;
  private startLeverB2!: v128;
  private startLeverB3!: v128;
  private startGap1!: v128;
  private startGap2!: v128;
  private startGap3!: v128;
  private leverA1!: v128;
  private leverA2!: v128;
  private leverA3!: v128;
  private leverB1!: v128;
  private leverB2!: v128;
  private leverB3!: v128;
  private gap1!: v128;
  private gap2!: v128;
  private gap3!: v128;

  @inline protected get startLeverA(): Wide {
    return wideAt(this, offsetof<JointBundle>("startLeverA1"));
  }

  @inline protected get startLeverB(): Wide {
    return wideAt(this, offsetof<JointBundle>("startLeverB1"));
  }

  @inline protected get startGap(): Wide {
    return wideAt(this, offsetof<JointBundle>("startGap1"));
  }

  @inline protected get leverA(): Wide {
    return wideAt(this, offsetof<JointBundle>("leverA1"));
  }

  @inline protected get leverB(): Wide {
    return wideAt(this, offsetof<JointBundle>("leverB1"));
  }

  @inline protected get gap(): Wide {
    return wideAt(this, offsetof<JointBundle>("gap1"));
  }

  @inline protected take(lanes: List<i32>, first: i32): void {
    this.slots = v128.load(lanes.addressOf(first));
    this.connect(constraintGraph, lanes, first);
  }

  @inline protected slot(lane: i32): i32 {
    return load<i32>(changetype<usize>(this) + lane * sizeof<i32>(), offsetof<JointBundle>("slots"));
  }

  @inline protected constraint(lane: i32): Constraint {
    return this.slot(lane) === NONE ? BLANK_CONSTRAINT : constraints[this.slot(lane)];
  }

  /** Measures a lane's constraint, which it leaves in the frame, and takes its anchors, less some slack. */
  @inline protected loadLane(lane: i32, frame: Frame, slack: Vec3): void {
    frame.measure(this.constraint(lane));
    this.startLeverA.setLane(lane, frame.toAnchorA);
    this.startLeverB.setLane(lane, frame.toAnchorB);
    this.startGap.setLane(lane, sub(frame.between.lanes, slack));
  }

  @inline protected startAnchors(): void {
    this.leverA.copy(this.startLeverA);
    this.leverB.copy(this.startLeverB);
    this.gap.copy(this.startGap);
  }

  @inline protected moveAnchors(): void {
    const a = this.leverA;
    const b = this.leverB;
    const startA = this.startLeverA;
    const startB = this.startLeverB;
    this.a.turn(startA, a);
    this.b.turn(startB, b);
    const x = add(this.betweenX(Of.Displacement), sub(sub(b.x, startB.x), sub(a.x, startA.x)));
    const y = add(this.betweenY(Of.Displacement), sub(sub(b.y, startB.y), sub(a.y, startA.y)));
    const z = add(this.betweenZ(Of.Displacement), sub(sub(b.z, startB.z), sub(a.z, startA.z)));
    this.gap.set(add(this.startGap.x, x), add(this.startGap.y, y), add(this.startGap.z, z));
  }
}
