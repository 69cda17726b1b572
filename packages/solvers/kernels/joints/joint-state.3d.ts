import { Joint, Measure, NONE, Role, Twist, constraints, linkedConstraintSet, twistAt } from "../../../core/kernels";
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
  forceZ: f64 = 0;
  torqueX: f64 = 0;
  torqueY: f64 = 0;
  torqueZ: f64 = 0;
  /** The largest gap in a rigid constraint on length. */
  error: f64 = 0;

  get forceSize(): f64 {
    return this.reaction.length;
  }

  get torqueSize(): f64 {
    return this.reaction.angular.length;
  }

  measure(joint: Joint, frame: Frame): void {
    const bodyB = constraints[joint.firstConstraint].bodyB;
    this.reaction.clearTwist();
    this.position = this.speed = this.error = 0;
    for (let slot = joint.firstConstraint; slot !== NONE; slot = constraints[slot].next) {
      if (linkedConstraintSet.has(slot) && constraints[slot].role !== Role.Term) this.addReaction(slot, bodyB, frame);
    }
    for (let slot = joint.firstConstraint; slot !== NONE; slot = constraints[slot].nextTerm) {
      frame.measure(constraints[slot]);
      this.position += frame.value();
      this.speed += frame.jacobian.presentSpeed;
    }
  }

  private get reaction(): Twist {
    return twistAt(this, offsetof<JointState>("forceX"));
  }

  /** A constraint may have its joint's bodies the other way round. */
  private addReaction(slot: i32, bodyB: i32, frame: Frame): void {
    const constraint = constraints[slot];
    frame.measure(constraint);
    if (constraint.measure === Measure.Point) {
      this.reaction.addLanes(constraint.loadVector);
      this.error = max(this.error, frame.gap);
    } else if (constraint.measure === Measure.Angle) {
      this.reaction.angular.addLanes(
        frame.jacobian.armB,
        constraint.bodyB === bodyB ? constraint.load : -constraint.load,
      );
    } else {
      this.reaction.addLanes(frame.jacobian.direction, constraint.load);
      if (constraint.role !== Role.Hold) return;
      const value = valueOf(slot, 0, false, frame);
      this.error = max(this.error, max(constraint.low - value, value - constraint.high));
    }
  }
}
