import type { MassProperties } from "@saddle/collision";
import { type BodyDefinition, type BodyProperties, type PlanarCore, type Vector, isDynamic } from "@saddle/core";
import { sampleTrack } from "@saddle/solvers";
import { POINT_RADIUS } from "../objects/body-plan.js";
import type { BodyPlan } from "../objects/planner.js";
import type { BodyWriter, DurableBodies } from "../world/space.js";
import { type BodyPose, poseOf } from "./body-plan.js";

const ORIGIN: Vector = [0, 0];

export const planarBodies: BodyWriter = {
  stateKeys: new Set(["position", "angle", "velocity", "angularVelocity", "shapes", "entity"]),
  place,
  writeMass,
  stopWhatCannotMove,
  samplePath: sampleTrack,
  poseOf: currentPoseOf,
  describeMotion,
  describeMass,
};

function place(
  state: PlanarCore,
  slot: number,
  entity: number,
  { definition, mass }: BodyPlan & { definition: BodyDefinition; mass: MassProperties },
): void {
  const { velocity = ORIGIN, angularVelocity = 0 } = definition;
  const { position, angle } = poseOf(definition, state.kernels.world.time);
  const Body = state.bodies.component;
  Body.x[entity] = position[0];
  Body.y[entity] = position[1];
  Body.angle[entity] = angle;
  // The velocity is given for the centre of mass, so it is written once that is in place.
  Body.angularVelocity[entity] = 0;
  writeMass(state, slot, definition, mass);
  Body.vx[entity] = velocity[0];
  Body.vy[entity] = velocity[1];
  Body.angularVelocity[entity] = angularVelocity;
  stopWhatCannotMove(state, entity, definition);
}

function writeMass(
  { kernels }: PlanarCore,
  slot: number,
  properties: BodyProperties,
  { mass, center, inertia }: MassProperties,
): void {
  const pointRadius = POINT_RADIUS * kernels.world.meter;
  const turning = properties.fixedRotation ? 0 : inertia || mass * pointRadius * pointRadius;
  kernels.setMass(slot, mass, turning, center[0], center[1]);
}

function stopWhatCannotMove(state: PlanarCore, entity: number, properties: BodyProperties): void {
  const Body = state.bodies.component;
  if (properties.type === "static") Body.vx[entity] = Body.vy[entity] = Body.angularVelocity[entity] = 0;
  if (properties.fixedRotation && isDynamic(properties)) Body.angularVelocity[entity] = 0;
}

function currentPoseOf(state: PlanarCore, entity: number): BodyPose {
  const { x, y, angle } = state.bodies.component;
  return { position: [x[entity], y[entity]], angle: angle[entity] };
}

/** Adding 0 turns −0 into 0. */
function describeMotion(state: PlanarCore, entity: number): BodyDefinition {
  const { x, y, angle, vx, vy, angularVelocity } = state.bodies.component;
  return {
    position: [x[entity] + 0, y[entity] + 0],
    angle: angle[entity] + 0,
    velocity: [vx[entity] + 0, vy[entity] + 0],
    angularVelocity: angularVelocity[entity] + 0,
  };
}

function describeMass(state: PlanarCore, slot: number): BodyProperties {
  const { entity, localCenterX, localCenterY } = state.kernels.bodies.at(slot);
  const { mass, inertia } = state.bodies.component;
  const turning = inertia[entity] > 0 ? { inertia: inertia[entity] } : {};
  return { mass: mass[entity], ...turning, centerOfMass: [localCenterX, localCenterY] };
}

export const durableBodies: DurableBodies = {
  fields: ["forceX", "forceY", "torque", "localCenterX", "localCenterY"],
  read: (valueOf) => ({
    motion: {
      position: [valueOf("x"), valueOf("y")],
      angle: valueOf("angle"),
      velocity: [valueOf("vx"), valueOf("vy")],
      angularVelocity: valueOf("angularVelocity"),
    },
    mass: {
      mass: valueOf("mass"),
      inertia: valueOf("inertia"),
      center: [valueOf("localCenterX"), valueOf("localCenterY")],
    },
    load: [valueOf("forceX"), valueOf("forceY"), valueOf("torque")],
  }),
};
