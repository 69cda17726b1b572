import { Body, Constraint, Measure } from "../../../core/kernels";

/** Makes a constraint measure how far a point of a body goes along an axis of the world, from where it is now. */
export function measureTravel(constraint: Constraint, body: Body, axis: i32, leverX: f64, leverY: f64): void {
  constraint.measure = <u8>Measure.Axis;
  constraint.axisX = f64(axis === 0);
  constraint.axisY = f64(axis === 1);
  constraint.anchorAX = body.centerX + leverX;
  constraint.anchorAY = body.centerY + leverY;
  constraint.anchorBX = body.localCenterX + body.cos * leverX + body.sin * leverY;
  constraint.anchorBY = body.localCenterY + body.cos * leverY - body.sin * leverX;
}

/** How many bits a body's `fixedAxes` has. */
export const LOCKS: i32 = 2;

export function lockAxis(constraint: Constraint, body: Body, axis: i32): void {
  measureTravel(constraint, body, axis, 0, 0);
}
