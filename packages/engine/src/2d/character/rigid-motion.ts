import { type Physics, type Point, type Vector, minus, plus, rotated } from "@saddle/core";
import { getCenterOfMass, nextPose } from "../motion.js";

/** How a body will move in the next step: a pivot goes from one place to another, and the body turns about it. */
export interface RigidMotion {
  from: Vector;
  to: Vector;
  turn: number;
}

export const NO_MOTION: RigidMotion = { from: [0, 0], to: [0, 0], turn: 0 };

/** Where a point of the body will be. */
export function afterMotion({ from, to, turn }: RigidMotion, point: Vector): Point {
  return plus(to, rotated(minus(point, from), turn));
}

/** Where the point of the body that will be at `point` is now. */
export function beforeMotion({ from, to, turn }: RigidMotion, point: Vector): Point {
  return plus(from, rotated(minus(point, to), -turn));
}

function unlessStill(bodyMotion: RigidMotion): RigidMotion | undefined {
  return bodyMotion.turn === 0 && bodyMotion.from[0] === bodyMotion.to[0] && bodyMotion.from[1] === bodyMotion.to[1]
    ? undefined
    : bodyMotion;
}

/** Undefined if the body will stay where it is. `expectsTarget` is as for `nextPose`. */
export function nextMotion(
  physics: Physics,
  body: number,
  dt: number,
  expectsTarget: boolean,
): RigidMotion | undefined {
  const { x, y, angle, vx, vy, angularVelocity } = physics.components.Body;
  const pose = nextPose(physics, body, dt, expectsTarget);
  if (pose) return unlessStill({ from: [x[body], y[body]], to: [pose.x, pose.y], turn: pose.angle - angle[body] });
  const from = getCenterOfMass(physics, body);
  return unlessStill({ from, to: plus(from, [vx[body], vy[body]], dt), turn: angularVelocity[body] * dt });
}
