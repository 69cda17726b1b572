import {
  AngleKind,
  Body,
  Constraint,
  Measure,
  Vec3,
  composed,
  setLanesAt,
  setVec3At,
  unitAxis,
  unrotated,
  zeros,
} from "../../../core/kernels";

/** Makes a constraint measure how far a point of a body goes along an axis of the world, from where it is now. */
export function measureTravel(constraint: Constraint, body: Body, axis: i32, lever: Vec3): void {
  constraint.measure = <u8>Measure.Axis;
  setVec3At(constraint, offsetof<Constraint>("axisX"), unitAxis(axis));
  constraint.anchorA.setOffset(body.center, lever);
  constraint.anchorB.setOffset(body.localCenter, unrotated(body.rotation, lever));
}

/** The same for how far the body turns about one of its principal axes. */
export function measureTurn(constraint: Constraint, body: Body, axis: i32): void {
  constraint.measure = <u8>Measure.Angle;
  constraint.angleKind = <u8>AngleKind.Turn;
  setVec3At(constraint, offsetof<Constraint>("axisX"), unitAxis(axis));
  setLanesAt(constraint, offsetof<Constraint>("frameAX"), composed(body.rotation, body.principalAxes));
  setLanesAt(constraint, offsetof<Constraint>("frameBX"), body.principalAxes);
}

export function lockAxis(constraint: Constraint, body: Body, axis: i32): void {
  measureTravel(constraint, body, axis, zeros());
}
