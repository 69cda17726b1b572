import {
  type BroadPhase,
  type CoreState,
  type PairFilter,
  Phase,
  type Physics,
  SaddleError,
  type Solver,
  type System,
  type Use,
  stateOf,
} from "@saddle/core";
import type { Drivers } from "./drivers.js";
import type { ForceFieldOptions } from "./fields.js";
import type { ForceField } from "../2d/fields/force-field.js";
import type { FreeFlight } from "./free-flight.js";
import type { PreviousPoses } from "../2d/interpolation.js";
import type { NameIndex } from "../objects/names.js";
import type { Settings } from "./settings.js";

/** A world beyond its heap: the user's code, and caches that can be made again from the heap. */
export interface EngineState extends CoreState {
  systems: readonly System[];
  ownSolver: Solver | undefined;
  ownBroadPhase: BroadPhase | undefined;
  pairFilter: PairFilter | undefined;
  readonly fields: Map<ForceField, ForceFieldOptions>;

  settings: Settings;
  /** Each is undefined until it is needed, and again after a change that spoils it. */
  bodyNames: NameIndex | undefined;
  jointNames: NameIndex | undefined;
  drivers: Drivers | undefined;
  freeFlight: FreeFlight | undefined;
  readonly previousPoses: PreviousPoses;

  publishesContacts: boolean;
  profile: Record<string, number> | undefined;
  isStepping: boolean;
  isAdvancing: boolean;
  /** What the user's code has thrown in this step. The step is finished first, and then the first is thrown again. */
  readonly errors: unknown[];
  /** What the game took away through bitecs while the kernels were busy with it. */
  readonly removals: { use: Use; slot: number }[];
}

export function engineOf(physics: Physics, latest: Phase = Phase.Moving): EngineState {
  return stateOf<EngineState>(physics, latest);
}

/** For what even a system may not do. `action` completes the sentence "a world cannot …". */
export function restingEngineOf(physics: Physics, action: string): EngineState {
  const state = engineOf(physics);
  if (state.isStepping) throw new SaddleError("invalid-state", `a world cannot ${action} in the middle of a step`);
  return state;
}

/** Wakes at once what a change has disturbed, so that `Body.awake` tells. Within a step, the step does it. */
export function wakeDisturbed(state: EngineState): void {
  if (state.phase === Phase.Open) state.kernels.wakeRequested();
}
