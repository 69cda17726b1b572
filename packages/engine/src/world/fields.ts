import { type AnyPhysics, Phase, checkKeys, invalidValue } from "@saddle/core/shared";
import type { AnyField } from "./space.js";
import { type EngineState, type ForceFieldOptions, engineOf, wakeDisturbed } from "./state.js";

export function addForceField(physics: AnyPhysics, field: AnyField, options: ForceFieldOptions): void {
  const state = engineOf(physics, Phase.Open);
  if (typeof field !== "function") throw invalidValue("field", "a function", field);
  checkKeys(options, ["wakes"], "options");
  const { wakes = false } = options;
  if (typeof wakes !== "boolean") throw invalidValue("wakes", "true or false", wakes);
  state.fields.set(field, { wakes });
  wakeAll(state);
}

export function removeForceField(physics: AnyPhysics, field: AnyField): void {
  const state = engineOf(physics, Phase.Open);
  if (!state.fields.delete(field)) throw invalidValue("field", "a field that was added to this world", field);
  wakeAll(state);
}

function wakeAll(state: EngineState): void {
  state.kernels.disturbAllBodies();
  wakeDisturbed(state);
}
