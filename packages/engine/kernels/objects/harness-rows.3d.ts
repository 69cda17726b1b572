import {
  AngleKind,
  Body,
  Constraint,
  Measure,
  Role,
  Rotation,
  Vec3,
  composed,
  inverseOf,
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

/** The same for how far the body turns about an axis of a frame, given that frame's rotation in the body. */
export function measureTurn(constraint: Constraint, body: Body, axis: i32, frame: Rotation): void {
  constraint.measure = <u8>Measure.Angle;
  constraint.angleKind = <u8>AngleKind.Turn;
  setVec3At(constraint, offsetof<Constraint>("axisX"), unitAxis(axis));
  setLanesAt(constraint, offsetof<Constraint>("frameAX"), composed(body.rotation, frame));
  setLanesAt(constraint, offsetof<Constraint>("frameBX"), frame);
}

/** How many bits a body's `fixedAxes` has. */
export const LOCKS: i32 = 6;

/** Turning about two axes can reach any pose, so a lock on the third can hold only the spin about it, and no angle. */
export function lockAxis(constraint: Constraint, body: Body, axis: i32): void {
  if (axis < 3) return measureTravel(constraint, body, axis, zeros());
  measureTurn(constraint, body, axis - 3, inverseOf(body.rotation));
  constraint.role = <u8>Role.Drive;
}
