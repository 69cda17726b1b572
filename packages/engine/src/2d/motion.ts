// Placing, launching and pushing bodies, and asking where their points are.
import {
  BodyFlag,
  BodyKind,
  type BodyRecord,
  EntityKind,
  Phase,
  type Physics,
  type Point,
  type Vector,
  type VectorLike,
  bodyOf,
  checkCoordinate,
  checkNumber,
  plus,
  readPosition,
  readVector,
  slotOf,
} from "@saddle/core";
import { sampleTrack } from "@saddle/solvers";
import { checkKinematic } from "../objects/bodies.js";
import { driversOf } from "../world/drivers.js";
import { wakeDisturbed } from "../world/state.js";
import type { Pose } from "./interpolation.js";
import { type PlanarState, planarOf } from "./state.js";

/** Puts a body's origin at a position, m, and optionally at an angle. It keeps its velocity and carries nothing along. */
export function setPose(physics: Physics, body: number, position: VectorLike, angle?: number): void {
  const state = planarOf(physics, Phase.Open);
  const slot = slotOf(state, body, EntityKind.Body);
  position = readPosition(position, "position");
  if (angle !== undefined) checkCoordinate(angle, "angle");
  state.kernels.teleportBody(slot, position[0], position[1], angle ?? state.bodies.component.angle[body]);
  state.previousPoses.forget(body);
  wakeDisturbed(state);
}

/** Moves a kinematic body to a pose over the next step, by the shorter turn. It carries what rides on it, then stops. */
export function setTargetPose(physics: Physics, body: number, position: VectorLike, angle?: number): void {
  const state = planarOf(physics);
  const slot = slotOf(state, body, EntityKind.Body);
  position = readPosition(position, "position");
  if (angle !== undefined) checkCoordinate(angle, "angle");
  checkKinematic(state, slot);
  state.kernels.setTarget(slot, position[0], position[1], angle ?? state.bodies.component.angle[body]);
}

/** Sets the velocity of the centre of mass, m/s, and optionally the spin, rad/s. What is static or fixed stays so. */
export function setVelocity(physics: Physics, body: number, velocity: VectorLike, angularVelocity?: number): void {
  const state = planarOf(physics, Phase.Colliding);
  const slot = slotOf(state, body, EntityKind.Body);
  velocity = readPosition(velocity, "velocity");
  if (angularVelocity !== undefined) checkCoordinate(angularVelocity, "angularVelocity");
  const { kind, inverseInertia } = state.kernels.bodies.at(slot);
  if (kind === BodyKind.Static) return;
  const canTurn = kind === BodyKind.Kinematic || inverseInertia > 0;
  const spin = canTurn ? (angularVelocity ?? state.bodies.component.angularVelocity[body]) : 0;
  state.kernels.launchBody(slot, velocity[0], velocity[1], spin);
  wakeDisturbed(state);
}

function torqueOf(body: BodyRecord, push: Vector, point: VectorLike | undefined): number {
  if (point === undefined) return 0;
  point = readPosition(point, "point");
  return (point[0] - body.centerX) * push[1] - (point[1] - body.centerY) * push[0];
}

/** Pushes a dynamic body for the next step, N, at a point of the world or else at its centre of mass. */
export function applyForce(physics: Physics, body: number, force: VectorLike, point?: VectorLike): void {
  const state = planarOf(physics);
  const slot = slotOf(state, body, EntityKind.Body);
  force = readVector(force, "force");
  state.kernels.addForce(slot, force[0], force[1], torqueOf(state.kernels.bodies.at(slot), force, point));
  wakeDisturbed(state);
}

/** Twists a dynamic body for the next step, N m. */
export function applyTorque(physics: Physics, body: number, torque: number): void {
  const state = planarOf(physics);
  const slot = slotOf(state, body, EntityKind.Body);
  checkNumber(torque, "torque");
  state.kernels.addForce(slot, 0, 0, torque);
  wakeDisturbed(state);
}

function addImpulse(state: PlanarState, slot: number, impulse: Vector, angularImpulse: number): void {
  const { kind, flags, entity, inverseMass, inverseInertia } = state.kernels.bodies.at(slot);
  if (kind !== BodyKind.Dynamic || flags & BodyFlag.Disabled) return;
  const { vx, vy, angularVelocity } = state.bodies.component;
  const velocity = readPosition(
    plus([vx[entity], vy[entity]], impulse, inverseMass),
    "the velocity that the impulse gives",
  );
  const spin = angularVelocity[entity] + inverseInertia * angularImpulse;
  checkCoordinate(spin, "the spin that the impulse gives");
  state.kernels.launchBody(slot, velocity[0], velocity[1], spin);
  wakeDisturbed(state);
}

/** Changes a dynamic body's momentum now, N s, at a point of the world or else at its centre of mass. */
export function applyImpulse(physics: Physics, body: number, impulse: VectorLike, point?: VectorLike): void {
  const state = planarOf(physics, Phase.Colliding);
  const slot = slotOf(state, body, EntityKind.Body);
  impulse = readVector(impulse, "impulse");
  addImpulse(state, slot, impulse, torqueOf(state.kernels.bodies.at(slot), impulse, point));
}

/** Changes a dynamic body's angular momentum now, N m s. */
export function applyAngularImpulse(physics: Physics, body: number, impulse: number): void {
  const state = planarOf(physics, Phase.Colliding);
  const slot = slotOf(state, body, EntityKind.Body);
  checkNumber(impulse, "impulse");
  addImpulse(state, slot, [0, 0], impulse);
}

/** A body's centre of mass in the world, m. */
export function getCenterOfMass(physics: Physics, body: number): Point {
  const { centerX, centerY } = bodyOf(planarOf(physics, Phase.InCallback), body);
  return [centerX, centerY];
}

/** Where a point given in body coordinates is in the world, m. */
export function getWorldPoint(physics: Physics, body: number, localPoint: VectorLike): Point {
  const state = planarOf(physics, Phase.InCallback);
  const { cos, sin } = bodyOf(state, body);
  localPoint = readVector(localPoint, "localPoint");
  const { x, y } = state.bodies.component;
  return [x[body] + cos * localPoint[0] - sin * localPoint[1], y[body] + sin * localPoint[0] + cos * localPoint[1]];
}

/** A point of the world in body coordinates, m. */
export function getLocalPoint(physics: Physics, body: number, point: VectorLike): Point {
  const state = planarOf(physics, Phase.InCallback);
  const { cos, sin } = bodyOf(state, body);
  point = readVector(point, "point");
  const { x, y } = state.bodies.component;
  const [dx, dy] = [point[0] - x[body], point[1] - y[body]];
  return [cos * dx + sin * dy, cos * dy - sin * dx];
}

/** The velocity of the part of a body that is at a point of the world, m/s. */
export function getPointVelocity(physics: Physics, body: number, point: VectorLike): Point {
  const state = planarOf(physics, Phase.InCallback);
  const { centerX, centerY } = bodyOf(state, body);
  point = readVector(point, "point");
  const { vx, vy, angularVelocity } = state.bodies.component;
  return [
    vx[body] - angularVelocity[body] * (point[1] - centerY),
    vy[body] + angularVelocity[body] * (point[0] - centerX),
  ];
}

/**
 * The pose that a body's path or target gives it after a step of `dt`, or undefined if it only keeps its velocity. One
 * that has reached its target stops, unless it `expectsTarget`: the game may yet give it the next.
 */
export function nextPose(physics: Physics, body: number, dt: number, expectsTarget: boolean): Pose | undefined {
  const state = planarOf(physics);
  const { kernels } = state;
  const slot = slotOf(state, body, EntityKind.Body);
  const path = driversOf(state).bodies.find((driven) => driven.slot === slot)?.path;
  if (path) {
    const [x, y, angle] = sampleTrack(path, kernels.world.time + dt);
    return { x, y, angle };
  }
  if (!kernels.isSteered(slot)) return undefined;
  const target = kernels.targets.at(slot);
  const Body = state.bodies.component;
  if (target.isReached)
    return expectsTarget ? undefined : { x: Body.x[body], y: Body.y[body], angle: Body.angle[body] };
  return { x: target.x, y: target.y, angle: target.angle };
}
