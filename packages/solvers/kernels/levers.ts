// A joint that is far from a body, for how small the body is, turns it faster than any step can follow. Such a body is
// given a little more inertia: a ten-thousandth of what it has about the joint anyway.
import {
  Body,
  BodyFlag,
  Constraint,
  Measure,
  NONE,
  bodies,
  bodyColumns,
  constraintGraph,
  constraints,
  linkOf,
} from "../../core/kernels";
import { MAX_LEVER } from "./tolerances";

/** A constraint's lever on one of its bodies, in radii of gyration, and squared. */
export function leverageOn(body: Body, constraint: Constraint, end: i32): f64 {
  if (constraint.measure === Measure.Angle || body.inverseInertia === 0) return 0;
  const x = (end === 0 ? constraint.anchorAX : constraint.anchorBX) - body.localCenterX;
  const y = (end === 0 ? constraint.anchorAY : constraint.anchorBY) - body.localCenterY;
  return ((x * x + y * y) * body.inverseInertia) / body.inverseMass;
}

/** For a constraint that is new or has changed. */
export function steadyBodiesOf(constraint: Constraint): void {
  steady(bodies[constraint.bodyA], constraint, 0);
  steady(bodies[constraint.bodyB], constraint, 1);
}

function steady(body: Body, constraint: Constraint, end: i32): void {
  const excess = leverageOn(body, constraint, end) / (MAX_LEVER * MAX_LEVER);
  if (excess <= 1) return;
  body.inverseInertia /= excess;
  body.mark(BodyFlag.Steadied);
}

/** For a body that has lost a constraint. */
export function reviewInertiaOf(slot: i32): void {
  const body = bodies[slot];
  if (!body.is(BodyFlag.Steadied)) return;
  const inertia = bodyColumns.inertia[body.entity];
  body.unmark(BodyFlag.Steadied);
  body.inverseInertia = inertia > 0 ? 1 / inertia : 0;
  for (let edge = constraintGraph.first(slot); edge !== NONE; edge = constraintGraph.next(edge)) {
    steady(body, constraints[linkOf(edge)], edge & 1);
  }
}
