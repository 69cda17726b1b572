import { Phase, type Physics, checkObject, invalidValue, unknownName } from "@saddle/core";
import { type EngineState, engineOf, wakeDisturbed } from "./state.js";
import type { ForceField } from "../2d/fields/force-field.js";

/** How a force field is added. */
export interface ForceFieldOptions {
  /** It is asked about sleeping bodies too, and wakes those that it pushes: for a field that changes. Default false. */
  readonly wakes?: boolean;
}

/** From now on the field pushes every dynamic body that is awake. Adding it wakes them all; adding it again only sets its options. */
export function addForceField(physics: Physics, field: ForceField, options: ForceFieldOptions = {}): void {
  const state = engineOf(physics, Phase.Open);
  if (typeof field !== "function") throw invalidValue("field", "a function", field);
  checkObject(options, "options");
  const { wakes = false, ...rest } = options;
  for (const key of Object.keys(rest)) throw unknownName("key", key, ["wakes"], "options");
  if (typeof wakes !== "boolean") throw invalidValue("wakes", "true or false", wakes);
  state.fields.set(field, { wakes });
  wakeAll(state);
}

/** Takes away a field that was added, and wakes every body. */
export function removeForceField(physics: Physics, field: ForceField): void {
  const state = engineOf(physics, Phase.Open);
  if (!state.fields.delete(field)) throw invalidValue("field", "a field that was added to this world", field);
  wakeAll(state);
}

function wakeAll(state: EngineState): void {
  state.kernels.disturbAllBodies();
  wakeDisturbed(state);
}
