import { Phase, type Physics, type SpatialCore } from "@saddle/core/3d";
import { type EngineState, engineIn } from "../world/state.js";

/** A world in space. */
export interface SpatialState extends Omit<EngineState, keyof SpatialCore>, SpatialCore {}

export function spatialOf(physics: Physics, latest: Phase = Phase.Moving): SpatialState {
  return engineIn(3, physics, latest);
}

/** The world, for a shared function that would also serve one in the plane. */
export function inSpace(physics: Physics): Physics {
  spatialOf(physics, Phase.InCallback);
  return physics;
}
