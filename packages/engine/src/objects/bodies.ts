import {
  type BodyDefinition,
  type BodyProperties,
  type Changes,
  Phase,
  type Physics,
  SaddleError,
  Use,
  replaceDefinition,
  slotOf,
} from "@saddle/core";
import { revisedMass, withKeptMass } from "./body-mass.js";
import { type BodyPlan, isDynamic, planBody } from "./body-plan.js";
import {
  insertBody,
  propertiesOf,
  shapeDefinitionOf,
  shapePlansOf,
  shapeSlotsOf,
  stopWhatCannotMove,
  writeMass,
  writeProperties,
} from "./body-records.js";
import { withChanges } from "./changes.js";
import { MAX_BODIES, MAX_SHAPES, checkRoom } from "../world/limits.js";
import { removeBodyAt } from "./removal.js";
import { bodyOnEntitySchema, bodyPropertiesSchema } from "../formats/schema/body.js";
import { parse } from "../formats/schema/parse.js";
import { type EngineState, engineOf, wakeDisturbed } from "../world/state.js";

/** Adds a body and its shapes, and returns its entity id. With `entity`, one of the game's own becomes the body. */
export function createBody(physics: Physics, definition: BodyDefinition & { entity?: number }): number {
  const state = engineOf(physics, Phase.Open);
  const parsed = parse(bodyOnEntitySchema, definition, "body");
  const plan = planBody(parsed, "body");
  checkRoomFor(state, [parsed]);
  if (parsed.entity !== undefined) borrow(state, parsed.entity);
  const added: number[] = [];
  const body = addBody(state, plan, added, parsed.entity);
  wakeDisturbed(state);
  for (const entity of added) state.entities.announce(entity);
  return body;
}

export function shapeCountOf(bodies: readonly BodyDefinition[]): number {
  return bodies.reduce((count, body) => count + (body.shapes?.length ?? 0), 0);
}

export function checkRoomFor({ kernels }: EngineState, bodies: readonly BodyDefinition[]): void {
  checkRoom("bodies", kernels.countBodies() + bodies.length, MAX_BODIES);
  checkRoom("shapes", kernels.countShapes() + shapeCountOf(bodies), MAX_SHAPES);
}

/** Returns the body's entity, and puts that and then its shapes' in `added`, for the caller to announce. */
export function addBody(
  state: EngineState,
  plan: BodyPlan,
  added: number[],
  entity: number = state.entities.create(),
): number {
  const firstShape = added.push(entity);
  for (let i = 0; i < plan.shapes.length; i++) added.push(state.entities.create());
  insertBody(state, entity, plan, added.slice(firstShape));
  return entity;
}

function borrow({ entities }: EngineState, entity: number): void {
  const path = "body.entity";
  if (!entities.exists(entity))
    throw new SaddleError("missing-entity", `entity ${entity} is not in the bitecs world`, path);
  const use = entities.useOf(entity);
  const reason = use === Use.Body ? "is a body already" : "belongs to the physics world; add one of your own";
  if (use !== Use.None) throw new SaddleError("invalid-value", `entity ${entity} ${reason}`, path);
  entities.borrow(entity);
}

/** Removes a body with its shapes and joints. An entity of the game's own stays, without its `Body` component. */
export function destroyBody(physics: Physics, body: number): void {
  const state = engineOf(physics, Phase.Open);
  removeBodyAt(state, slotOf(state, body, Use.Body));
}

/** A body as it is now, in the form that `createBody` takes. */
export function getBody(physics: Physics, body: number): BodyDefinition {
  const state = engineOf(physics);
  return describeBody(state, slotOf(state, body, Use.Body));
}

export function describeBody(state: EngineState, slot: number): BodyDefinition {
  const { entity } = state.kernels.bodies.at(slot);
  const { x, y, angle, vx, vy, angularVelocity } = state.bodies.component;
  const shapes = shapeSlotsOf(state, slot);
  const properties = propertiesOf(state, slot);
  return {
    ...withKeptMass(state, slot, properties, isDynamic(properties) ? shapePlansOf(state, shapes) : []),
    position: [x[entity] + 0, y[entity] + 0],
    angle: angle[entity] + 0,
    velocity: [vx[entity] + 0, vy[entity] + 0],
    angularVelocity: angularVelocity[entity] + 0,
    shapes: shapes.map((shape) => shapeDefinitionOf(state, shape)),
  };
}

/** Changes a body's type, mass, damping and the like. `null` returns a property to its default. */
export function setBody(physics: Physics, body: number, changes: Changes<BodyProperties>): void {
  const state = engineOf(physics, Phase.Open);
  changeBody(state, slotOf(state, body, Use.Body), changes);
  wakeDisturbed(state);
}

export function changeBody(state: EngineState, slot: number, changes: Changes<BodyProperties>): void {
  const { kernels } = state;
  const before = propertiesOf(state, slot);
  const properties = parse(bodyPropertiesSchema, withChanges(before, changes), "");
  const shapes = isDynamic(properties) ? shapePlansOf(state, shapeSlotsOf(state, slot)) : [];
  const mass = revisedMass(state, slot, properties, shapes);

  const definition = replaceDefinition(state, kernels.bodies.at(slot).definition, properties);
  kernels.bodies.at(slot).definition = definition;
  state.bodyNames?.set(slot, properties.name);
  writeProperties(state, slot, properties);
  writeMass(state, slot, properties, mass);
  stopWhatCannotMove(state, kernels.bodies.at(slot).entity, properties);
  kernels.refreshBody(slot);
}

/** The entity ids of all bodies, in an order that is the same in every run and after a restore. */
export function listBodies(physics: Physics): number[] {
  return engineOf(physics)
    .kernels.bodies.map((body) => body.entity)
    .filter((entity) => entity !== 0);
}
