import { Joint, Measure, NONE, Role, constraints, length, linkedConstraintSet } from "../../../core/kernels";
import { valueOf } from "../rows/constraint-rows";
import { Frame } from "../rows/frame";

/** What a joint is doing. @shared @readonly */
@unmanaged
export class JointState {
  position: f64 = 0;
  speed: f64 = 0;
  /** The reaction on B, at its anchor. */
  forceX: f64 = 0;
  forceY: f64 = 0;
  torque: f64 = 0;
  /** The largest gap in a rigid constraint on length. */
  error: f64 = 0;

  get forceSize(): f64 {
    return length(this.forceX, this.forceY);
  }

  get torqueSize(): f64 {
    return abs(this.torque);
  }

  measure(joint: Joint, frame: Frame): void {
    this.forceX = this.forceY = this.torque = this.error = 0;
    for (let slot = joint.firstConstraint; slot !== NONE; slot = constraints[slot].next) {
      if (linkedConstraintSet.has(slot) && constraints[slot].role !== Role.Term) this.addReaction(slot, frame);
    }
    this.position = this.speed = 0;
    for (let slot = joint.firstConstraint; slot !== NONE; slot = constraints[slot].nextTerm) {
      frame.measure(constraints[slot]);
      this.position += frame.value();
      this.speed += frame.jacobian.presentSpeed;
    }
  }

  private addReaction(slot: i32, frame: Frame): void {
    const constraint = constraints[slot];
    frame.measure(constraint);
    if (constraint.measure === Measure.Point) {
      this.forceX += constraint.load;
      this.forceY += constraint.loadY;
      this.error = max(this.error, frame.gap);
      return;
    }
    if (constraint.measure === Measure.Angle) {
      this.torque += constraint.coefficient * constraint.load;
      return;
    }
    const term = frame.jacobian;
    this.forceX += term.directionX * constraint.load;
    this.forceY += term.directionY * constraint.load;
    if (constraint.role !== Role.Hold) return;
    const value = valueOf(slot, 0, false, frame);
    this.error = max(this.error, max(constraint.low - value, value - constraint.high));
  }
}
