import { type MassProperties, type Tensor, diagonal, principalAxes } from "@saddle/collision/3d";
import {
  type BodyDefinition,
  type BodyProperties,
  ORIGIN,
  type Point,
  type Rotation,
  type SpatialCore,
  type Vector,
  isDynamic,
} from "@saddle/core/3d";
import { POINT_RADIUS } from "../objects/body-plan.js";
import type { BodyPlan } from "../objects/planner.js";
import type { BodyWriter, DurableBodies, Space } from "../world/space.js";
import { poseOf } from "./body-plan.js";
import { rowsOf } from "./inertia.js";
import { samplePath } from "./paths.js";

export const BODY_COLUMNS: Space["columns"] = {
  pose: ["x", "y", "z", "qx", "qy", "qz", "qw"],
  velocity: ["vx", "vy", "vz", "wx", "wy", "wz"],
  inertia: ["inertiaXX", "inertiaYY", "inertiaZZ", "inertiaXY", "inertiaXZ", "inertiaYZ"],
};

export const spatialBodies: BodyWriter = {
  stateKeys: new Set(["position", "rotation", "velocity", "angularVelocity", "shapes", "entity"]),
  place,
  writeMass,
  stopWhatCannotMove,
  samplePath,
  poseOf: (state: SpatialCore, body) => ({ position: positionOf(state, body), rotation: rotationOf(state, body) }),
  describeMotion,
  describeMass,
};

export function positionOf({ bodies }: SpatialCore, body: number): Point {
  const { x, y, z } = bodies.component;
  return [x[body], y[body], z[body]];
}

export function rotationOf({ bodies }: SpatialCore, body: number): Rotation {
  const { qx, qy, qz, qw } = bodies.component;
  return [qx[body], qy[body], qz[body], qw[body]];
}

export function velocityOf({ bodies }: SpatialCore, body: number): Point {
  const { vx, vy, vz } = bodies.component;
  return [vx[body], vy[body], vz[body]];
}

export function angularVelocityOf({ bodies }: SpatialCore, body: number): Point {
  const { wx, wy, wz } = bodies.component;
  return [wx[body], wy[body], wz[body]];
}

/** The rows of its tensor, in its own axes. */
export function inertiaOf({ bodies }: SpatialCore, body: number): [Point, Point, Point] {
  return rowsOf(BODY_COLUMNS.inertia.map((name) => bodies.list(name).items[body]) as Tensor);
}

function writeVelocity({ bodies: { component: Body } }: SpatialCore, body: number, velocity: Vector): void {
  [Body.vx[body], Body.vy[body], Body.vz[body]] = velocity;
}

function writeSpin({ bodies: { component: Body } }: SpatialCore, body: number, spin: Vector): void {
  [Body.wx[body], Body.wy[body], Body.wz[body]] = spin;
}

function place(
  state: SpatialCore,
  slot: number,
  entity: number,
  { definition, mass }: BodyPlan & { definition: BodyDefinition; mass: MassProperties },
): void {
  const { position, rotation } = poseOf(definition, state.kernels.world.time);
  const Body = state.bodies.component;
  [Body.x[entity], Body.y[entity], Body.z[entity]] = position;
  [Body.qx[entity], Body.qy[entity], Body.qz[entity], Body.qw[entity]] = rotation;
  // The velocity is given for the centre of mass, so it is written once that is in place.
  writeSpin(state, entity, ORIGIN);
  writeMass(state, slot, definition, mass);
  writeVelocity(state, entity, definition.velocity ?? ORIGIN);
  writeSpin(state, entity, definition.angularVelocity ?? ORIGIN);
  stopWhatCannotMove(state, entity, definition);
}

function writeMass(
  { kernels, bodies: { component: Body } }: SpatialCore,
  slot: number,
  { fixedRotation }: BodyProperties,
  { mass, center, inertia }: MassProperties,
): void {
  const { entity: body } = kernels.bodies.at(slot);
  const pointRadius = POINT_RADIUS * kernels.world.meter;
  const tensor = fixedRotation ? diagonal(0) : inertia[0] > 0 ? inertia : diagonal(mass * pointRadius * pointRadius);
  [Body.inertiaXX[body], Body.inertiaYY[body], Body.inertiaZZ[body]] = tensor;
  [, , , Body.inertiaXY[body], Body.inertiaXZ[body], Body.inertiaYZ[body]] = tensor;
  const { moments, rotation } = principalAxes(tensor);
  kernels.setMass(slot, mass, ...moments, ...rotation, ...center);
}

function stopWhatCannotMove(state: SpatialCore, entity: number, properties: BodyProperties): void {
  const isStatic = properties.type === "static";
  if (isStatic) writeVelocity(state, entity, ORIGIN);
  if (isStatic || (properties.fixedRotation && isDynamic(properties))) writeSpin(state, entity, ORIGIN);
}

/** Adding 0 turns −0 into 0. */
function plain(values: readonly number[]): number[] {
  return values.map((value) => value + 0);
}

function describeMotion(state: SpatialCore, entity: number): BodyDefinition {
  return {
    position: plain(positionOf(state, entity)),
    rotation: plain(rotationOf(state, entity)),
    velocity: plain(velocityOf(state, entity)),
    angularVelocity: plain(angularVelocityOf(state, entity)),
  };
}

function describeMass(state: SpatialCore, slot: number): BodyProperties {
  const { entity, localCenterX, localCenterY, localCenterZ } = state.kernels.bodies.at(slot);
  const inertia = inertiaOf(state, entity);
  return {
    mass: state.bodies.component.mass[entity],
    ...(inertia[0][0] > 0 ? { inertia } : {}),
    centerOfMass: [localCenterX, localCenterY, localCenterZ],
  };
}

const LOAD = ["forceX", "forceY", "forceZ", "torqueX", "torqueY", "torqueZ"];
const LOCAL_CENTER = ["localCenterX", "localCenterY", "localCenterZ"];

export const durableBodies: DurableBodies = {
  fields: /* @__PURE__ */ LOAD.concat(LOCAL_CENTER),
  read(valueOf) {
    const pose = BODY_COLUMNS.pose.map(valueOf);
    const rates = BODY_COLUMNS.velocity.map(valueOf);
    return {
      motion: {
        position: pose.slice(0, 3),
        rotation: pose.slice(3),
        velocity: rates.slice(0, 3),
        angularVelocity: rates.slice(3),
      },
      mass: { mass: valueOf("mass"), inertia: BODY_COLUMNS.inertia.map(valueOf), center: LOCAL_CENTER.map(valueOf) },
      load: LOAD.map(valueOf),
    };
  },
};
