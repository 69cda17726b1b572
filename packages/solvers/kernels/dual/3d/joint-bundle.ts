// What the bundles of joint constraints share: the anchors and the inertias, which turn with their bodies in every substep.
// With Jacobians fixed over the step, a pendulum would lose its energy.
import {
  Constraint,
  Embedded,
  List,
  NONE,
  Vec3,
  Wide,
  add,
  constraintGraph,
  constraints,
  fixedRecord,
  sub,
} from "../../../../core/kernels";
import { Frame } from "../../rows/frame";
import { Bundle, Of } from "../bundle";

/** Fills the empty lanes. It joins the ground to itself. */
const BLANK_CONSTRAINT = fixedRecord<Constraint>();

@unmanaged
export class JointBundle extends Bundle {
  /** Of its constraints. NONE fills up the last bundle of a colour. */
  protected slots!: v128;
  protected startLeverA!: Embedded<Wide>;
  protected startLeverB!: Embedded<Wide>;
  protected startGap!: Embedded<Wide>;
  protected leverA!: Embedded<Wide>;
  protected leverB!: Embedded<Wide>;
  protected gap!: Embedded<Wide>;
  /** The bodies carry the last substep's impulse over with the old Jacobian and inertias. These are the spins that the new ones add. */
  protected owedA!: Embedded<Wide>;
  protected owedB!: Embedded<Wide>;
  protected isIsotropic: bool = false;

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

  /** Once the lanes are loaded. */
  @inline protected start(): void {
    this.loadInertias();
    this.isIsotropic = this.a.inverseInertia.isIsotropic && this.b.inverseInertia.isIsotropic;
    this.owedA.clear();
    this.owedB.clear();
    this.leverA.copy(this.startLeverA);
    this.leverB.copy(this.startLeverB);
    this.gap.copy(this.startGap);
  }

  @inline protected followInertias(): void {
    if (!this.isIsotropic) this.loadInertias();
  }

  @inline protected paySpins(): void {
    this.a.spin(this.owedA.x, this.owedA.y, this.owedA.z, -1);
    this.b.spin(this.owedB.x, this.owedB.y, this.owedB.z, 1);
    this.owedA.clear();
    this.owedB.clear();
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
