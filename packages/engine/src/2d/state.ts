import { Phase, type Physics, type PlanarCore, stateOf } from "@saddle/core";
import type { EngineState } from "../world/state.js";
import type { Settings } from "./settings.js";

/** A world in the plane. */
export interface PlanarState extends Omit<EngineState, keyof PlanarCore>, PlanarCore {
  settings: Settings;
}

export function planarOf(physics: Physics, latest: Phase = Phase.Moving): PlanarState {
  return stateOf<PlanarState>(physics, latest);
}
