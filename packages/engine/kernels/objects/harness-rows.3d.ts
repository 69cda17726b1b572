import { Body, Constraint, Measure, setVec3At, unitAxis } from "../../../core/kernels";

/** Makes a constraint measure how far a body's centre of mass goes along an axis of the world, from where it is now. */
export function lockAxis(constraint: Constraint, body: Body, axis: i32): void {
  constraint.measure = <u8>Measure.Axis;
  setVec3At(constraint, offsetof<Constraint>("axisX"), unitAxis(axis));
  constraint.anchorA.copy(body.center);
  constraint.anchorB.copy(body.localCenter);
}
