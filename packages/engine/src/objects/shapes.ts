import { type AnyPhysics, type AnyShape, BodyKind, EntityKind, NONE, Phase, slotOf } from "@saddle/core/shared";
import { parse } from "../formats/schema/parse.js";
import { MAX_SHAPES, checkRoom } from "../world/limits.js";
import { type EngineState, engineOf, wakeDisturbed } from "../world/state.js";
import { massAfterChange, readTotal, totalFor, writeTotal } from "./body-mass.js";
import { planShape } from "./body-plan.js";
import {
  insertShape,
  propertiesOf,
  shapeDefinitionOf,
  shapePlansOf,
  shapeSlotsOf,
  writeShape,
} from "./body-records.js";
import { changedKeys, withChanges, withoutKeys } from "./changes.js";
import type { AnyMass, ShapePlan } from "./planner.js";

/** A dynamic body's mass after an edit, and its total for the next. */
interface Reweighing {
  mass: AnyMass;
  total: ShapePlan | undefined;
}

/** Without one shape, or NONE, and with others. Throws if the body could not have that mass. */
function reweigh(
  state: EngineState,
  body: number,
  without: number,
  added: readonly ShapePlan[],
): Reweighing | undefined {
  if (state.kernels.bodies.at(body).kind !== BodyKind.Dynamic) return undefined;
  const known = readTotal(state, body);
  const [removed] = known && without !== NONE ? shapePlansOf(state, [without]) : [];
  const total = known && state.space.planner.totalOf([known, ...added], removed);
  const kept = total ? [] : shapeSlotsOf(state, body).filter((slot) => slot !== without);
  const shapes = total ? [total] : [...shapePlansOf(state, kept), ...added];
  return {
    mass: massAfterChange(state, body, propertiesOf(state, body), shapes),
    total: total ?? totalFor(state, shapes),
  };
}

function finishEdit(state: EngineState, body: number, reweighing: Reweighing | undefined): void {
  if (reweighing) {
    state.space.bodies.writeMass(state, body, propertiesOf(state, body), reweighing.mass);
    writeTotal(state, body, reweighing.total);
  }
  wakeDisturbed(state);
}

export function createShape(physics: AnyPhysics, body: number, definition: AnyShape): number {
  const state = engineOf(physics, Phase.Open);
  const { kernels } = state;
  const { planner } = state.space;
  const slot = slotOf(state, body, EntityKind.Body);
  const plan = planShape(planner, parse(planner.schemas.shape, definition, "shape"), "shape");
  const reweighing = reweigh(state, slot, NONE, [plan]);
  checkRoom("shapes", kernels.countShapes() + 1, MAX_SHAPES);

  const entity = state.entities.create();
  kernels.refreshShape(insertShape(state, slot, entity, plan), false);
  finishEdit(state, slot, reweighing);
  state.entities.attach(entity);
  return entity;
}

/** Removes a shape. A dynamic body that is left with nothing to give it mass keeps the mass that it had. */
export function destroyShape(physics: AnyPhysics, shape: number): void {
  const state = engineOf(physics, Phase.Open);
  removeShapeAt(state, slotOf(state, shape, EntityKind.Shape));
}

export function removeShapeAt(state: EngineState, slot: number): void {
  const { kernels } = state;
  const { body, entity } = kernels.shapes.at(slot);
  const reweighing = reweigh(state, body, slot, []);
  kernels.setPieceFlags(slot, 0);
  kernels.removeShape(slot);
  finishEdit(state, body, reweighing);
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
  // An outline of another type has nothing of the old one's.
  const isRetyped = withChanges(before, changes).type !== before.type;
  const kept = isRetyped ? withoutKeys(before, new Set([...planner.geometryKeys, "materials"])) : before;
  const plan = planShape(planner, parse(planner.schemas.shape, withChanges(kept, changes), ""), "");
  const changed = changedKeys(before, plan.definition, Object.keys(changes));
  const isReshaped = changed.some((key) => planner.geometryKeys.includes(key));
  const { body } = kernels.shapes.at(slot);
  const reweighing = reweigh(state, body, slot, [plan]);

  const oldPieces = isReshaped ? kernels.detachPieces(slot) : NONE;
  if (isReshaped) state.space.shapes.addPieces(state, slot, plan.pieces);
  kernels.releaseDefinition(kernels.shapes.at(slot).definition);
  writeShape(state, slot, shape, plan.definition);
  if (isReshaped) kernels.supersedePieces(slot, oldPieces);
  kernels.refreshShape(slot, !isReshaped || changed.some((key) => !planner.geometryKeys.includes(key)));
  finishEdit(state, body, reweighing);
}

/** The entity ids of a body's shapes, oldest first. */
export function listShapes(physics: AnyPhysics, body: number): number[] {
  const state = engineOf(physics, Phase.InCallback);
  return shapeSlotsOf(state, slotOf(state, body, EntityKind.Body)).map((slot) => state.kernels.shapes.at(slot).entity);
}
