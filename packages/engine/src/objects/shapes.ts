import type { MassProperties } from "@saddle/collision";
import {
  BodyKind,
  type Changes,
  NONE,
  Phase,
  type Physics,
  type ShapeDefinition,
  type ShapeProperties,
  Use,
  slotOf,
} from "@saddle/core";
import { revisedMass } from "./body-mass.js";
import { type ShapePlan, planShape } from "./body-plan.js";
import {
  insertShape,
  propertiesOf,
  shapeDefinitionOf,
  shapePlansOf,
  shapeSlotsOf,
  writeMass,
  writeShape,
} from "./body-records.js";
import { checkUnchanged, withChanges } from "./changes.js";
import { MAX_SHAPES, checkRoom } from "../world/limits.js";
import { shapeSchema } from "../formats/schema/body.js";
import { parse } from "../formats/schema/parse.js";
import { type EngineState, engineOf, wakeDisturbed } from "../world/state.js";

const GEOMETRY_KEYS = ["type", "width", "height", "center", "angle", "radius", "a", "b", "vertices", "loop"];

/** The mass that a body would have without one shape and with others. Undefined if its shapes give it none anyway. */
function massAfter(
  state: EngineState,
  body: number,
  without: number,
  added: readonly ShapePlan[],
): MassProperties | undefined {
  if (state.kernels.bodies.at(body).kind !== BodyKind.Dynamic) return undefined;
  const kept = shapeSlotsOf(state, body).filter((slot) => slot !== without);
  return revisedMass(state, body, propertiesOf(state, body), [...shapePlansOf(state, kept), ...added]);
}

function refresh(state: EngineState, body: number, mass: MassProperties | undefined): void {
  if (mass) writeMass(state, body, propertiesOf(state, body), mass);
  state.kernels.refreshBody(body);
}

function isStatic({ kernels }: EngineState, body: number): boolean {
  return kernels.bodies.at(body).kind === BodyKind.Static;
}

/** Adds a shape to a body, and returns its entity id. The body's mass follows; its origin stays where it is. */
export function createShape(physics: Physics, body: number, definition: ShapeDefinition): number {
  const state = engineOf(physics, Phase.Open);
  const { kernels } = state;
  const slot = slotOf(state, body, Use.Body);
  const plan = planShape(parse(shapeSchema, definition, "shape"), "shape");
  const mass = massAfter(state, slot, NONE, [plan]);
  checkRoom("shapes", kernels.countShapes() + 1, MAX_SHAPES);

  const entity = state.entities.create();
  const olderPieces = kernels.bodies.at(slot).firstPiece;
  insertShape(state, slot, entity, plan);
  // A level may be thousands of shapes on one body, and the others need not be looked at again.
  if (isStatic(state, slot)) kernels.refreshPieces(slot, olderPieces);
  else refresh(state, slot, mass);
  wakeDisturbed(state);
  state.entities.announce(entity);
  return entity;
}

/** Removes a shape. A dynamic body that is left with nothing to give it mass keeps the mass that it had. */
export function destroyShape(physics: Physics, shape: number): void {
  const state = engineOf(physics, Phase.Open);
  removeShapeAt(state, slotOf(state, shape, Use.Shape));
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

/** A shape's definition, in the form that `createShape` takes. */
export function getShape(physics: Physics, shape: number): ShapeDefinition {
  const state = engineOf(physics, Phase.CallingBack);
  return shapeDefinitionOf(state, slotOf(state, shape, Use.Shape));
}

/** Changes a shape's material, filters or labels. `null` returns a property to its default. */
export function setShape(physics: Physics, shape: number, changes: Changes<ShapeProperties>): void {
  const state = engineOf(physics, Phase.Open);
  const { kernels } = state;
  const slot = slotOf(state, shape, Use.Shape);
  const before = shapeDefinitionOf(state, slot);
  const definition = parse(shapeSchema, withChanges(before, changes), "");
  checkUnchanged(before, definition, GEOMETRY_KEYS, "destroy the shape and create another");
  const { body } = kernels.shapes.at(slot);
  const mass = massAfter(state, body, slot, [planShape(definition, "")]);

  kernels.releaseDefinition(kernels.shapes.at(slot).definition);
  writeShape(state, slot, shape, definition);
  refresh(state, body, mass);
  wakeDisturbed(state);
}

/** The entity ids of a body's shapes, oldest first. */
export function listShapes(physics: Physics, body: number): number[] {
  const state = engineOf(physics, Phase.CallingBack);
  return shapeSlotsOf(state, slotOf(state, body, Use.Body)).map((slot) => state.kernels.shapes.at(slot).entity);
}
