// What the character controller needs of space.
import {
  EntityKind,
  type Physics,
  type Quaternion,
  composed,
  cross,
  inverseOf,
  readPosition,
  readVector,
  rotated,
  slotOf,
  turnAbout,
  unitQuaternion,
  unrotated,
} from "@saddle/core/3d";
import { mat3, vec3 } from "gl-matrix";
import type { CharacterSpace, RigidMotion } from "../../character/model.js";
import { type Vector, lengthOf, normalized, plus } from "../../character/vectors.js";
import { driversOf } from "../../world/drivers.js";
import { angularVelocityOf, inertiaOf, positionOf, rotationOf, velocityOf } from "../body-records.js";
import { applyForce, applyImpulse, getCenterOfMass, getPointVelocity, setPose, setTargetPose } from "../motion.js";
import { samplePath } from "../paths.js";
import { castRayAny } from "../queries/rays.js";
import { type SpatialState, spatialOf } from "../state.js";
import { findNeighbours } from "./searches.js";
import { depenetrate, fly, slide } from "./sliding.js";
import { currentSupport } from "./support.js";
import { surfaceVelocity, solidSideOf } from "./surfaces.js";
import { walk } from "./walking.js";

export const spatialCharacters: CharacterSpace = {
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
): RigidMotion<Quaternion> | undefined {
  const state = spatialOf(physics);
  const pose = nextPose(state, body, dt, expectsTarget);
  if (pose) {
    const [from, rotation] = [positionOf(state, body), rotationOf(state, body)];
    if ([...from, ...rotation].every((part, index) => part === pose[index])) return undefined;
    return motionOf(from, pose.slice(0, 3), unitQuaternion(composed(pose.slice(3), inverseOf(rotation))));
  }
  const [velocity, spin] = [velocityOf(state, body), angularVelocityOf(state, body)];
  if (![...velocity, ...spin].some(Boolean)) return undefined;
  const from = getCenterOfMass(physics, body);
  return motionOf(from, plus(from, velocity, dt), turnAbout(normalized(spin), lengthOf(spin) * dt));
}

function motionOf(from: Vector, to: Vector, turn: Quaternion): RigidMotion<Quaternion> {
  return { from, to, turn, back: inverseOf(turn) };
}

/** The position and rotation that a body's path or target gives it after the step, or undefined if it only keeps its velocity. */
function nextPose(state: SpatialState, body: number, dt: number, expectsTarget: boolean): number[] | undefined {
  const { kernels } = state;
  const slot = slotOf(state, body, EntityKind.Body);
  const path = driversOf(state).bodies.find((driven) => driven.slot === slot)?.path;
  if (path) return samplePath(path, kernels.world.time + dt);
  if (!kernels.isSteered(slot)) return undefined;
  const { x, y, z, qx, qy, qz, qw, isReached } = kernels.targets.at(slot);
  if (!isReached) return [x, y, z, qx, qy, qz, qw];
  return expectsTarget ? undefined : [...positionOf(state, body), ...rotationOf(state, body)];
}

function response(physics: Physics, body: number, lever: Vector, direction: Vector): number {
  const state = spatialOf(physics);
  const inverse = mat3.invert([], inertiaOf(state, body).flat());
  const arm = unrotated(cross(lever, direction), rotationOf(state, body));
  return inverse ? vec3.dot(arm, vec3.transformMat3([0, 0, 0], arm, inverse)) : 0;
}
