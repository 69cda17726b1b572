import {
  type AnyBody,
  type AnyPhysics,
  BodyKind,
  type CoreState,
  EntityKind,
  Phase,
  SaddleError,
  isDynamic,
  replaceDefinition,
  slotOf,
} from "@saddle/core/shared";
import { parse } from "../formats/schema/parse.js";
import { MAX_BODIES, MAX_SHAPES, checkRoom } from "../world/limits.js";
import { type EngineState, engineOf, wakeDisturbed } from "../world/state.js";
import { massAfterChange, totalFor, withKeptMass, writeTotal } from "./body-mass.js";
import { planBody } from "./body-plan.js";
import {
  insertBody,
  propertiesOf,
  shapeDefinitionOf,
  shapePlansOf,
  shapeSlotsOf,
  writeProperties,
} from "./body-records.js";
import { withChanges } from "./changes.js";
import type { BodyPlan } from "./planner.js";
import { removeBodyAt } from "./removal.js";

export function createBody(physics: AnyPhysics, definition: AnyBody): number {
  const state = engineOf(physics, Phase.Open);
  const { planner } = state.space;
  const parsed = parse(planner.schemas.bodyOnEntity, definition, "body");
  const plan = planBody(planner, parsed, "body");
  checkRoomFor(state, [parsed]);
  if (parsed.entity !== undefined) borrow(state, parsed.entity);
  const added: number[] = [];
  const body = addBody(state, plan, added, parsed.entity);
  wakeDisturbed(state);
  if (parsed.asleep) state.kernels.sleepBody(slotOf(state, body, EntityKind.Body));
  for (const entity of added) state.entities.attach(entity);
  return body;
}

export function shapeCountOf(bodies: readonly AnyBody[]): number {
  return bodies.reduce((count, body) => count + (body.shapes?.length ?? 0), 0);
}

export function checkRoomFor({ kernels }: EngineState, bodies: readonly AnyBody[]): void {
  checkRoom("bodies", kernels.countBodies() + bodies.length, MAX_BODIES);
  checkRoom("shapes", kernels.countShapes() + shapeCountOf(bodies), MAX_SHAPES);
}

/** Returns the body's entity, and puts that and then its shapes' in `added`, for the caller to attach. */
export function addBody(
  state: EngineState,
  plan: BodyPlan,
  added: number[],
  entity: number = state.entities.create(),
): number {
  const shapes = plan.shapes.map(() => state.entities.create());
  added.push(entity);
  for (const shape of shapes) added.push(shape);
  insertBody(state, entity, plan, shapes);
  return entity;
}

function borrow({ entities }: EngineState, entity: number): void {
  const path = "body.entity";
  if (!entities.exists(entity))
    throw new SaddleError("missing-entity", `entity ${entity} is not in the bitecs world`, path);
  const kind = entities.kindOf(entity);
  const reason = kind === EntityKind.Body ? "is a body already" : "belongs to the physics world; add one of your own";
  if (kind !== EntityKind.None) throw new SaddleError("invalid-value", `entity ${entity} ${reason}`, path);
  entities.borrow(entity);
}

/** Removes a body with its shapes and joints. An entity of the game's own stays, without its `Body` component. */
export function destroyBody(physics: AnyPhysics, body: number): void {
  const state = engineOf(physics, Phase.Open);
  removeBodyAt(state, slotOf(state, body, EntityKind.Body));
}

export function getBody(physics: AnyPhysics, body: number): AnyBody {
  const state = engineOf(physics, Phase.InCallback);
  return describeBody(state, slotOf(state, body, EntityKind.Body));
}

export function describeBody(state: EngineState, slot: number): AnyBody {
  const { entity, stillTime } = state.kernels.bodies.at(slot);
  const shapes = shapeSlotsOf(state, slot);
  const properties = propertiesOf(state, slot);
  // One that has been still has woken since it was told to sleep, and fallen asleep by itself.
  if (state.bodies.component.awake[entity] || stillTime > 0) delete properties.asleep;
  return {
    ...withKeptMass(state, slot, properties, isDynamic(properties) ? shapePlansOf(state, shapes) : []),
    ...state.space.bodies.describeMotion(state, entity),
    shapes: shapes.map((shape) => shapeDefinitionOf(state, shape)),
  };
}

export function setBody(physics: AnyPhysics, body: number, changes: object): void {
  const state = engineOf(physics, Phase.Open);
  changeBody(state, slotOf(state, body, EntityKind.Body), changes);
  wakeDisturbed(state);
}

export function changeBody(state: EngineState, slot: number, changes: object): void {
  const { kernels, space } = state;
  const before = propertiesOf(state, slot);
  const properties = parse(space.planner.schemas.bodyProperties, withChanges({ ...before, asleep: null }, changes), "");
  const shapes = isDynamic(properties) ? shapePlansOf(state, shapeSlotsOf(state, slot)) : [];
  const mass = massAfterChange(state, slot, properties, shapes);

  const definition = replaceDefinition(state, kernels.bodies.at(slot).definition, properties);
  kernels.bodies.at(slot).definition = definition;
  state.bodyNames?.set(slot, properties.name);
  writeProperties(state, slot, properties);
  space.bodies.writeMass(state, slot, properties, mass);
  writeTotal(state, slot, totalFor(state, shapes));
  space.bodies.stopWhatCannotMove(state, kernels.bodies.at(slot).entity, properties);
  kernels.refreshBody(slot);
  if (properties.asleep) kernels.sleepBody(slot);
}

/** Throws unless a body can be given a target. */
export function checkKinematic({ kernels }: CoreState, slot: number): void {
  const { kind, entity } = kernels.bodies.at(slot);
  if (kind === BodyKind.Kinematic) return;
  throw new SaddleError(
    "invalid-value",
    `entity ${entity} is not kinematic, so it cannot follow a target; use setPose`,
    "body",
  );
}

/** The entity ids of all bodies, in an order that is the same in every run and after a restore. */
export function listBodies(physics: AnyPhysics): number[] {
  return engineOf(physics)
    .kernels.bodies.map((body) => body.entity)
    .filter((entity) => entity !== 0);
}

/** Wakes a body and all that it touches. Every change does this itself. */
export function wakeBody(physics: AnyPhysics, body: number): void {
  const state = engineOf(physics);
  state.kernels.disturbBody(slotOf(state, body, EntityKind.Body));
  wakeDisturbed(state);
}
