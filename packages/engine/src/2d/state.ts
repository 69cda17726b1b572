import { Phase, type Physics, type PlanarCore } from "@saddle/core";
import { type EngineState, engineIn } from "../world/state.js";
import type { Settings } from "./settings.js";

/** A world in the plane. */
export interface PlanarState extends Omit<EngineState, keyof PlanarCore>, PlanarCore {
  settings: Settings;
}

export function planarOf(physics: Physics, latest: Phase = Phase.Moving): PlanarState {
  return engineIn(2, physics, latest);
}
