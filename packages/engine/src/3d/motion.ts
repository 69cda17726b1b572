// Placing, launching and pushing bodies, and asking where their points are.
import {
  BodyFlag,
  BodyKind,
  type BodyRecord,
  EntityKind,
  ORIGIN,
  Phase,
  type Physics,
  type Point,
  type QuaternionLike,
  type Rotation,
  type Vector,
  type VectorLike,
  bodyOf,
  cross,
  minus,
  plus,
  readPosition,
  readRotation,
  readVector,
  rotated,
  slotOf,
  unrotated,
} from "@saddle/core/3d";
import { mat3, vec3 } from "gl-matrix";
import { checkKinematic } from "../objects/bodies.js";
import { wakeDisturbed } from "../world/state.js";
import { angularVelocityOf, inertiaOf, positionOf, rotationOf, velocityOf } from "./body-records.js";
import { type SpatialState, spatialOf } from "./state.js";

function readPose(
  state: SpatialState,
  body: number,
  position: VectorLike,
  rotation?: QuaternionLike,
): [...Point, ...Rotation] {
  const origin = readPosition(position, "position");
  const turn = rotation === undefined ? rotationOf(state, body) : readRotation(rotation, "rotation");
  return [origin[0], origin[1], origin[2], ...turn];
}

/** Puts a body's origin at a position, m, and optionally at a rotation. It keeps its velocity and carries nothing along. */
export function setPose(physics: Physics, body: number, position: VectorLike, rotation?: QuaternionLike): void {
  const state = spatialOf(physics, Phase.Open);
  state.kernels.teleportBody(slotOf(state, body, EntityKind.Body), ...readPose(state, body, position, rotation));
  state.previousPoses.forget(body);
  wakeDisturbed(state);
}

/** Moves a kinematic body to a pose over the next step, by the shorter turn. It carries what rides on it, then stops. */
export function setTargetPose(physics: Physics, body: number, position: VectorLike, rotation?: QuaternionLike): void {
  const state = spatialOf(physics);
  const slot = slotOf(state, body, EntityKind.Body);
  const pose = readPose(state, body, position, rotation);
  checkKinematic(state, slot);
  state.kernels.setTarget(slot, ...pose);
}

function launch(state: SpatialState, slot: number, velocity: Vector, spin: Vector): void {
  state.kernels.launchBody(slot, velocity[0], velocity[1], velocity[2], spin[0], spin[1], spin[2]);
  wakeDisturbed(state);
}

/** Sets the velocity of the centre of mass, m/s, and optionally the angular velocity, rad/s. What is static or fixed stays so. */
export function setVelocity(physics: Physics, body: number, velocity: VectorLike, angularVelocity?: VectorLike): void {
  const state = spatialOf(physics, Phase.Colliding);
  const slot = slotOf(state, body, EntityKind.Body);
  velocity = readPosition(velocity, "velocity");
  const spin =
    angularVelocity === undefined ? angularVelocityOf(state, body) : readPosition(angularVelocity, "angularVelocity");
  const { kind } = state.kernels.bodies.at(slot);
  const canTurn = kind === BodyKind.Kinematic || state.bodies.component.inertiaXX[body] > 0;
  if (kind !== BodyKind.Static) launch(state, slot, velocity, canTurn ? spin : ORIGIN);
}

function centerOf({ centerX, centerY, centerZ }: BodyRecord): Point {
  return [centerX, centerY, centerZ];
}

function torqueOf(body: BodyRecord, push: Vector, point: VectorLike | undefined): Vector {
  return point === undefined ? ORIGIN : cross(minus(readPosition(point, "point"), centerOf(body)), push);
}

function addLoad(state: SpatialState, slot: number, force: Vector, torque: Vector): void {
  state.kernels.addForce(slot, force[0], force[1], force[2], torque[0], torque[1], torque[2]);
  wakeDisturbed(state);
}

/** Pushes a dynamic body for the next step, N, at a point of the world or else at its centre of mass. */
export function applyForce(physics: Physics, body: number, force: VectorLike, point?: VectorLike): void {
  const state = spatialOf(physics);
  const slot = slotOf(state, body, EntityKind.Body);
  force = readVector(force, "force");
  addLoad(state, slot, force, torqueOf(state.kernels.bodies.at(slot), force, point));
}

/** Twists a dynamic body for the next step, N m, in the world's axes. */
export function applyTorque(physics: Physics, body: number, torque: VectorLike): void {
  const state = spatialOf(physics);
  addLoad(state, slotOf(state, body, EntityKind.Body), ORIGIN, readVector(torque, "torque"));
}

/** The angular velocity that an angular momentum means for a body, both in the world's axes. */
export function spinFor(state: SpatialState, body: number, momentum: Vector): Vector {
  const inverse = mat3.invert([], inertiaOf(state, body).flat());
  if (!inverse) return ORIGIN;
  const rotation = rotationOf(state, body);
  return rotated(vec3.transformMat3([0, 0, 0], unrotated(momentum, rotation), inverse), rotation);
}

function addImpulse(state: SpatialState, slot: number, impulse: Vector, angularImpulse: Vector): void {
  const { kind, flags, entity, inverseMass } = state.kernels.bodies.at(slot);
  if (kind !== BodyKind.Dynamic || flags & BodyFlag.Disabled) return;
  const velocity = plus(velocityOf(state, entity), impulse, inverseMass);
  const spin = plus(angularVelocityOf(state, entity), spinFor(state, entity, angularImpulse));
  launch(
    state,
    slot,
    readPosition(velocity, "the velocity that the impulse gives"),
    readPosition(spin, "the spin that the impulse gives"),
  );
}

/** Changes a dynamic body's momentum now, N s, at a point of the world or else at its centre of mass. */
export function applyImpulse(physics: Physics, body: number, impulse: VectorLike, point?: VectorLike): void {
  const state = spatialOf(physics, Phase.Colliding);
  const slot = slotOf(state, body, EntityKind.Body);
  impulse = readVector(impulse, "impulse");
  addImpulse(state, slot, impulse, torqueOf(state.kernels.bodies.at(slot), impulse, point));
}

/** Changes a dynamic body's angular momentum now, N m s, in the world's axes. */
export function applyAngularImpulse(physics: Physics, body: number, impulse: VectorLike): void {
  const state = spatialOf(physics, Phase.Colliding);
  addImpulse(state, slotOf(state, body, EntityKind.Body), ORIGIN, readVector(impulse, "impulse"));
}

/** A body's centre of mass in the world, m. */
export function getCenterOfMass(physics: Physics, body: number): Point {
  return centerOf(bodyOf(spatialOf(physics, Phase.InCallback), body));
}

/** Where a point given in body coordinates is in the world, m. */
export function getWorldPoint(physics: Physics, body: number, localPoint: VectorLike): Point {
  const state = spatialOf(physics, Phase.InCallback);
  slotOf(state, body, EntityKind.Body);
  return plus(positionOf(state, body), rotated(readVector(localPoint, "localPoint"), rotationOf(state, body)));
}

/** A point of the world in body coordinates, m. */
export function getLocalPoint(physics: Physics, body: number, point: VectorLike): Point {
  const state = spatialOf(physics, Phase.InCallback);
  slotOf(state, body, EntityKind.Body);
  return unrotated(minus(readVector(point, "point"), positionOf(state, body)), rotationOf(state, body));
}

/** The velocity of the part of a body that is at a point of the world, m/s. */
export function getPointVelocity(physics: Physics, body: number, point: VectorLike): Point {
  const state = spatialOf(physics, Phase.InCallback);
  const center = centerOf(bodyOf(state, body));
  const lever = minus(readVector(point, "point"), center);
  return plus(velocityOf(state, body), cross(angularVelocityOf(state, body), lever));
}
