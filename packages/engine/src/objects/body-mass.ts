// The mass of a body that is changing. One that loses its last massive shape keeps the mass that it had.
import { type AnyBody, NONE, isDynamic, readDefinition, storeText } from "@saddle/core/shared";
import type { EngineState } from "../world/state.js";
import { DEFAULT_DENSITY } from "./body-plan.js";
import type { AnyMass, ShapePlan } from "./planner.js";

/** So many shapes are added up afresh at each edit, which leaves no trace of the edits in their mass. */
const FEW_SHAPES = 16;

/** The properties, with the body's present mass if neither they nor the shapes give it one. */
export function withKeptMass(
  state: EngineState,
  slot: number,
  properties: AnyBody,
  shapes: readonly ShapePlan[],
): AnyBody {
  if (!isDynamic(properties) || properties.mass !== undefined || shapes.some(hasMass)) return properties;
  return { ...state.space.bodies.describeMass(state, slot), ...properties };
}

/** Throws if the body could not have these properties and shapes. */
export function massAfterChange(
  state: EngineState,
  slot: number,
  properties: AnyBody,
  shapes: readonly ShapePlan[],
): AnyMass {
  return state.space.planner.massOf(withKeptMass(state, slot, properties, shapes), shapes, "");
}

function hasMass({ definition, pieces }: ShapePlan): boolean {
  return pieces.unitMass.mass * (definition.density ?? DEFAULT_DENSITY) > 0;
}

/** The mass of a body's shapes, for an edit to start from. It is worth keeping only for one that has many. */
export function totalFor({ space }: EngineState, shapes: readonly ShapePlan[]): ShapePlan | undefined {
  return shapes.length > FEW_SHAPES ? space.planner.totalOf(shapes) : undefined;
}

export function readTotal(state: EngineState, slot: number): ShapePlan | undefined {
  const text = state.kernels.massTotalOf(slot);
  return text === NONE ? undefined : readDefinition(state, text);
}

export function writeTotal(state: EngineState, slot: number, total: ShapePlan | undefined): void {
  state.kernels.setMassTotal(slot, total ? storeText(state, JSON.stringify(total)) : NONE);
}
