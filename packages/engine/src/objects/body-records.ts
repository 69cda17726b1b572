// Writes bodies and shapes into the kernels' records, and reads them back. Their input has been checked.
import { type MassProperties, writeVertices } from "@saddle/collision";
import {
  BODY_TYPES,
  BodyFlag,
  type BodyProperties,
  NONE,
  PieceFlag,
  SHAPE_TYPES,
  type ShapeDefinition,
  Use,
  type Vector,
  normalized,
  readDefinition,
  storeText,
} from "@saddle/core";
import {
  type BodyPlan,
  DEFAULT_DENSITY,
  DEFAULT_FRICTION,
  type ShapePlan,
  isDynamic,
  placementOf,
  planShape,
} from "./body-plan.js";
import { withoutKeys } from "./changes.js";
import type { EngineState } from "../world/state.js";

/** m. A body with a mass but no shapes turns as if that mass were this far from its centre. */
const POINT_RADIUS = 0.01;

const ORIGIN: Vector = [0, 0];

/** Keys of a definition that the components hold, and that are not stored with the rest. */
const STATE_KEYS: ReadonlySet<string> = new Set([
  "position",
  "angle",
  "velocity",
  "angularVelocity",
  "shapes",
  "entity",
]);

/** Gives an entity its body and shapes. The caller announces them. */
export function insertBody(
  state: EngineState,
  entity: number,
  plan: BodyPlan,
  shapeEntities: readonly number[],
): number {
  const { kernels } = state;
  const { velocity = ORIGIN, angularVelocity = 0 } = plan.definition;
  const properties: BodyProperties = withoutKeys(plan.definition, STATE_KEYS);
  state.bodies.cover(entity);
  const text = storeText(state, JSON.stringify(properties));
  const slot = kernels.addBody(entity, text, state.entities.isBorrowed(entity));
  state.entities.setUse(entity, Use.Body);
  state.bodyNames?.set(slot, properties.name);

  const { position, angle } = placementOf(plan.definition, kernels.world.time);
  const Body = state.bodies.component;
  Body.x[entity] = position[0];
  Body.y[entity] = position[1];
  Body.angle[entity] = angle;
  Body.angularVelocity[entity] = Body.awake[entity] = Body.solver[entity] = 0;
  writeProperties(state, slot, properties);
  writeMass(state, slot, properties, plan.mass);
  Body.vx[entity] = velocity[0];
  Body.vy[entity] = velocity[1];
  Body.angularVelocity[entity] = angularVelocity;
  stopWhatCannotMove(state, entity, properties);
  state.previousPoses.forget(entity);

  for (let i = 0; i < plan.shapes.length; i++) insertShape(state, slot, shapeEntities[i], plan.shapes[i]);
  kernels.refreshBody(slot);
  return slot;
}

function flagsOf(properties: BodyProperties): number {
  const { linearDamping, angularDamping, drag, solver } = properties;
  return (
    (properties.enabled === false ? BodyFlag.Disabled : 0) |
    (properties.bullet ? BodyFlag.Bullet : 0) |
    (properties.canSleep === false ? BodyFlag.NeverSleeps : 0) |
    ((linearDamping || angularDamping || drag) && isDynamic(properties) ? BodyFlag.Resisted : 0) |
    (solver === "dual" ? BodyFlag.PinnedToDual : solver === "primal" ? BodyFlag.PinnedToPrimal : 0) |
    (properties.path && properties.type === "kinematic" ? BodyFlag.Animated : 0)
  );
}

export function writeFlags(state: EngineState, slot: number, flags: number): void {
  if ((state.kernels.setBodyFlags(slot, flags) | flags) & BodyFlag.Animated) state.drivers = undefined;
}

export function writeProperties(state: EngineState, slot: number, properties: BodyProperties): void {
  const { kernels } = state;
  const { type = "dynamic", gravityScale = 1, linearDamping = 0, angularDamping = 0, drag = 0 } = properties;
  kernels.setBodyKind(slot, BODY_TYPES.indexOf(type), type === "dynamic" ? gravityScale : 0);
  kernels.setResistance(slot, linearDamping, angularDamping, drag);
  writeFlags(state, slot, flagsOf(properties));
}

/** The origin stays where it is, and every point of the body keeps its velocity. */
export function writeMass(
  { kernels, settings }: EngineState,
  slot: number,
  properties: BodyProperties,
  { mass, center, inertia }: MassProperties,
): void {
  const pointRadius = POINT_RADIUS * settings.unitsPerMeter;
  const turning = properties.fixedRotation ? 0 : inertia || mass * pointRadius * pointRadius;
  kernels.setMass(slot, mass, turning, center[0], center[1]);
}

export function stopWhatCannotMove(state: EngineState, entity: number, properties: BodyProperties): void {
  const Body = state.bodies.component;
  if (properties.type === "static") Body.vx[entity] = Body.vy[entity] = Body.angularVelocity[entity] = 0;
  if (properties.fixedRotation && isDynamic(properties)) Body.angularVelocity[entity] = 0;
}

/** The shape takes part once its body has been refreshed. */
export function insertShape(
  state: EngineState,
  body: number,
  entity: number,
  { definition, pieces }: ShapePlan,
): number {
  const { kernels } = state;
  state.shapes.cover(entity);
  const slot = kernels.addShape(body, entity, pieces.cores.length);
  state.entities.setUse(entity, Use.Shape);
  writeShape(state, slot, entity, definition);
  for (let i = 0; i < pieces.cores.length; i++) {
    writeVertices(state, pieces.cores[i]);
    kernels.addPiece(slot, pieces.rounding);
  }
  return slot;
}

/** Stores a shape's definition, and all that follows from it but its outline. */
export function writeShape(state: EngineState, slot: number, entity: number, definition: ShapeDefinition): void {
  const { kernels } = state;
  const { type, friction = DEFAULT_FRICTION, restitution = 0, oneWay, sensor } = definition;
  const { staticFriction = friction, rollingResistance = 0, surfaceSpeed = 0, slip = 0 } = definition;
  kernels.setShapeDefinition(slot, storeText(state, JSON.stringify(definition)));
  const Shape = state.shapes.component;
  Shape.type[entity] = SHAPE_TYPES.indexOf(type);
  Shape.sensor[entity] = sensor ? 1 : 0;
  Shape.density[entity] = definition.density ?? DEFAULT_DENSITY;
  Shape.friction[entity] = friction;
  Shape.restitution[entity] = restitution;
  kernels.setFilter(slot, definition.category ?? 1, definition.mask ?? ~0, definition.group ?? 0);
  kernels.setSurface(slot, staticFriction, rollingResistance, surfaceSpeed, slip);
  if (oneWay) {
    const shape = kernels.shapes.at(slot);
    [shape.solidSideX, shape.solidSideY] = normalized(oneWay === true ? upOf(state) : oneWay);
  }
  const sides = (type === "chain" ? PieceFlag.OneSided : 0) | (oneWay ? PieceFlag.OneWay : 0);
  const response = sensor ? PieceFlag.Sensor : restitution > 0 ? PieceFlag.Bouncy : 0;
  kernels.setPieceFlags(slot, sides | response);
}

function upOf({ settings }: EngineState): Vector {
  const [x, y] = settings.gravity;
  return x === 0 && y === 0 ? [0, 1] : [-x, -y];
}

export function propertiesOf(state: EngineState, slot: number): BodyProperties {
  return readDefinition(state, state.kernels.bodies.at(slot).definition);
}

export function shapeDefinitionOf(state: EngineState, slot: number): ShapeDefinition {
  return readDefinition(state, state.kernels.shapes.at(slot).definition);
}

/** Oldest first. */
export function shapeSlotsOf({ kernels }: EngineState, body: number): number[] {
  const slots: number[] = [];
  for (let slot = kernels.bodies.at(body).firstShape; slot !== NONE; slot = kernels.shapes.at(slot).next)
    slots.push(slot);
  return slots.reverse();
}

export function shapePlansOf(state: EngineState, slots: readonly number[]): ShapePlan[] {
  return slots.map((slot) => planShape(shapeDefinitionOf(state, slot), ""));
}
