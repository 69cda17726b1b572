// A joint that is far from a body, for how small the body is, turns it faster than any step can follow. Such a body is
// given a little more inertia: a ten-thousandth of what it has about the joint anyway.
import {
  Body,
  BodyFlag,
  Constraint,
  Measure,
  NONE,
  bodies,
  constraintGraph,
  constraints,
  edgeOf,
  isAtA,
} from "../../../core/kernels";
import { MAX_LEVER } from "../tolerances";

/** A constraint's lever on one of its bodies, in radii of gyration, and squared. */
export function leverageOn(body: Body, constraint: Constraint, isA: bool): f64 {
  return constraint.measure === Measure.Angle || !body.canTurn ? 0 : constraint.anchorLeverage(body, isA);
}

/** For a constraint that is new or has changed. */
export function padInertiasFor(constraint: Constraint): void {
  padInertia(bodies[constraint.bodyA], constraint, true);
  padInertia(bodies[constraint.bodyB], constraint, false);
}

function padInertia(body: Body, constraint: Constraint, isA: bool): void {
  const excess = leverageOn(body, constraint, isA) / (MAX_LEVER * MAX_LEVER);
  if (excess <= 1) return;
  body.multiplyInertia(excess);
  body.mark(BodyFlag.InertiaPadded);
}

/** For a body that has lost a constraint. */
export function reviewInertiaOf(slot: i32): void {
  const body = bodies[slot];
  if (!body.is(BodyFlag.InertiaPadded)) return;
  body.unmark(BodyFlag.InertiaPadded);
  body.resetInertia();
  for (let half = constraintGraph.first(slot); half !== NONE; half = constraintGraph.next(half)) {
    padInertia(body, constraints[edgeOf(half)], isAtA(half));
  }
}
