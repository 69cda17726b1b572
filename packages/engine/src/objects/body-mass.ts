// The mass of a body that is changing. One that loses its last massive shape keeps the mass that it had.
import type { MassProperties } from "@saddle/collision";
import type { BodyProperties } from "@saddle/core";
import { type ShapePlan, isDynamic, massOf, massOfShapes } from "./body-plan.js";
import type { EngineState } from "../world/state.js";

/** The properties, with the body's present mass if neither they nor the shapes give it one. */
export function withKeptMass(
  state: EngineState,
  slot: number,
  properties: BodyProperties,
  shapes: readonly ShapePlan[],
): BodyProperties {
  if (!isDynamic(properties) || properties.mass !== undefined || massOfShapes(shapes).mass > 0) return properties;
  const { entity, localCenterX, localCenterY } = state.kernels.bodies.at(slot);
  const { mass, inertia } = state.bodies.component;
  const turning = inertia[entity] > 0 ? { inertia: inertia[entity] } : {};
  return { mass: mass[entity], ...turning, centerOfMass: [localCenterX, localCenterY], ...properties };
}

/** Throws if the body could not have these properties and shapes. */
export function revisedMass(
  state: EngineState,
  slot: number,
  properties: BodyProperties,
  shapes: readonly ShapePlan[],
): MassProperties {
  return massOf(withKeptMass(state, slot, properties, shapes), shapes, "");
}
