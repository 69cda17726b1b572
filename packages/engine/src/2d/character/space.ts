// What the character controller needs of the plane.
import { type Physics, cross, readPosition, readVector, rotated } from "@saddle/core";
import type { CharacterSpace, RigidMotion } from "../../character/model.js";
import { type Vector, plus } from "../../character/vectors.js";
import {
  applyForce,
  applyImpulse,
  getCenterOfMass,
  getPointVelocity,
  nextPose,
  setPose,
  setTargetPose,
} from "../motion.js";
import { castRayAny } from "../queries/rays.js";
import { findNeighbours } from "./searches.js";
import { depenetrate, fly, slide } from "./sliding.js";
import { currentSupport } from "./support.js";
import { surfaceVelocity, solidSideOf } from "./surfaces.js";
import { walk } from "./walking.js";

export const planarCharacters: CharacterSpace = {
  readVector,
  readPosition,
  setPose,
  setTargetPose,
  getCenterOfMass,
  getPointVelocity,
  applyForce,
  applyImpulse,
  castRayAny,
  rotated,
  nextMotion,
  response,
  solidSideOf,
  surfaceVelocity,
  findNeighbours,
  currentSupport,
  slide,
  depenetrate,
  walk,
  fly,
};

function nextMotion(
  physics: Physics,
  body: number,
  dt: number,
  expectsTarget: boolean,
): RigidMotion<number> | undefined {
  const { x, y, angle, vx, vy, angularVelocity } = physics.components.Body;
  const pose = nextPose(physics, body, dt, expectsTarget);
  const from = pose ? [x[body], y[body]] : getCenterOfMass(physics, body);
  const to = pose ? [pose.x, pose.y] : plus(from, [vx[body], vy[body]], dt);
  const turn = pose ? pose.angle - angle[body] : angularVelocity[body] * dt;
  return turn === 0 && from[0] === to[0] && from[1] === to[1] ? undefined : { from, to, turn, back: -turn };
}

function response(physics: Physics, body: number, lever: Vector, direction: Vector): number {
  const inertia = physics.components.Body.inertia[body];
  const arm = cross(lever, direction);
  return inertia > 0 ? (arm * arm) / inertia : 0;
}
