import { type AnyPhysics, type AnyShape, BodyKind, EntityKind, NONE, Phase, slotOf } from "@saddle/core/shared";
import { parse } from "../formats/schema/parse.js";
import { MAX_SHAPES, checkRoom } from "../world/limits.js";
import { type EngineState, engineOf, wakeDisturbed } from "../world/state.js";
import { massAfterChange } from "./body-mass.js";
import { planShape } from "./body-plan.js";
import {
  insertShape,
  propertiesOf,
  shapeDefinitionOf,
  shapePlansOf,
  shapeSlotsOf,
  writeShape,
} from "./body-records.js";
import { checkUnchanged, withChanges } from "./changes.js";
import type { AnyMass, ShapePlan } from "./planner.js";

/** The mass that a body would have without one shape and with others. Undefined if its shapes give it none anyway. */
function massAfter(
  state: EngineState,
  body: number,
  without: number,
  added: readonly ShapePlan[],
): AnyMass | undefined {
  if (state.kernels.bodies.at(body).kind !== BodyKind.Dynamic) return undefined;
  const kept = shapeSlotsOf(state, body).filter((slot) => slot !== without);
  return massAfterChange(state, body, propertiesOf(state, body), [...shapePlansOf(state, kept), ...added]);
}

function refresh(state: EngineState, body: number, mass: AnyMass | undefined): void {
  if (mass) state.space.bodies.writeMass(state, body, propertiesOf(state, body), mass);
  state.kernels.refreshBody(body);
}

function isStatic({ kernels }: EngineState, body: number): boolean {
  return kernels.bodies.at(body).kind === BodyKind.Static;
}

export function createShape(physics: AnyPhysics, body: number, definition: AnyShape): number {
  const state = engineOf(physics, Phase.Open);
  const { kernels } = state;
  const { planner } = state.space;
  const slot = slotOf(state, body, EntityKind.Body);
  const plan = planShape(planner, parse(planner.schemas.shape, definition, "shape"), "shape");
  const mass = massAfter(state, slot, NONE, [plan]);
  checkRoom("shapes", kernels.countShapes() + 1, MAX_SHAPES);

  const entity = state.entities.create();
  const olderPieces = kernels.bodies.at(slot).firstPiece;
  insertShape(state, slot, entity, plan);
  // A level may be thousands of shapes on one body, and the others need not be looked at again.
  if (isStatic(state, slot)) kernels.refreshPieces(slot, olderPieces);
  else refresh(state, slot, mass);
  wakeDisturbed(state);
  state.entities.attach(entity);
  return entity;
}

export function destroyShape(physics: AnyPhysics, shape: number): void {
  const state = engineOf(physics, Phase.Open);
  removeShapeAt(state, slotOf(state, shape, EntityKind.Shape));
}

export function removeShapeAt(state: EngineState, slot: number): void {
  const { kernels } = state;
  const { body, entity } = kernels.shapes.at(slot);
  const mass = massAfter(state, body, slot, []);
  kernels.setPieceFlags(slot, 0);
  kernels.removeShape(slot);
  if (!isStatic(state, body)) refresh(state, body, mass);
  wakeDisturbed(state);
  state.entities.retire([entity]);
}

export function getShape(physics: AnyPhysics, shape: number): AnyShape {
  const state = engineOf(physics, Phase.InCallback);
  return shapeDefinitionOf(state, slotOf(state, shape, EntityKind.Shape));
}

export function setShape(physics: AnyPhysics, shape: number, changes: object): void {
  const state = engineOf(physics, Phase.Open);
  const { kernels } = state;
  const { planner } = state.space;
  const slot = slotOf(state, shape, EntityKind.Shape);
  const before = shapeDefinitionOf(state, slot);
  const definition = parse(planner.schemas.shape, withChanges(before, changes), "");
  checkUnchanged(before, definition, planner.geometryKeys, "destroy the shape and create another");
  const { body } = kernels.shapes.at(slot);
  const mass = massAfter(state, body, slot, [planShape(planner, definition, "")]);

  kernels.releaseDefinition(kernels.shapes.at(slot).definition);
  writeShape(state, slot, shape, definition);
  refresh(state, body, mass);
  wakeDisturbed(state);
}

export function listShapes(physics: AnyPhysics, body: number): number[] {
  const state = engineOf(physics, Phase.InCallback);
  return shapeSlotsOf(state, slotOf(state, body, EntityKind.Body)).map((slot) => state.kernels.shapes.at(slot).entity);
}
