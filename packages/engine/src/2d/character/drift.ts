import { type Physics, type Point, type Vector, minus, plus, rotated } from "@saddle/core";
import { comingPose, getCenterOfMass } from "../motion.js";

/** How a body will move in the next step: a pivot goes from one place to another, and the body turns about it. */
export interface Drift {
  from: Vector;
  to: Vector;
  turn: number;
}

export const NO_DRIFT: Drift = { from: [0, 0], to: [0, 0], turn: 0 };

/** Where a point of the body will be. */
export function afterDrift({ from, to, turn }: Drift, point: Vector): Point {
  return plus(to, rotated(minus(point, from), turn));
}

/** Where the point of the body that will be at `point` is now. */
export function beforeDrift({ from, to, turn }: Drift, point: Vector): Point {
  return plus(from, rotated(minus(point, to), -turn));
}

function unlessStill(drift: Drift): Drift | undefined {
  return drift.turn === 0 && drift.from[0] === drift.to[0] && drift.from[1] === drift.to[1] ? undefined : drift;
}

/** Undefined if the body will stay where it is. `expectsTarget` is as for `comingPose`. */
export function comingDrift(physics: Physics, body: number, dt: number, expectsTarget: boolean): Drift | undefined {
  const { x, y, angle, vx, vy, angularVelocity } = physics.components.Body;
  const pose = comingPose(physics, body, dt, expectsTarget);
  if (pose) return unlessStill({ from: [x[body], y[body]], to: [pose.x, pose.y], turn: pose.angle - angle[body] });
  const from = getCenterOfMass(physics, body);
  return unlessStill({ from, to: plus(from, [vx[body], vy[body]], dt), turn: angularVelocity[body] * dt });
}
