// The mass of a body that is changing. One that loses its last massive shape keeps the mass that it had.
import { type AnyBody, isDynamic } from "@saddle/core/shared";
import type { EngineState } from "../world/state.js";
import { DEFAULT_DENSITY } from "./body-plan.js";
import type { AnyMass, ShapePlan } from "./planner.js";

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
