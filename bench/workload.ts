import type { AnyScene, AnyState, Check } from "./any-checks.js";
import type { World } from "./engines/engine.js";

/** What is timed: a scene, how long to run it, and how to tell that the answer is right. */
export interface Workload<Scene = AnyScene, State = AnyState, Loaded = World<State>> {
  readonly scene: Scene;
  /** Steps before the timed ones. */
  readonly warmup: number;
  readonly steps: number;
  /** Off unless said, or most scenes would time nothing. */
  readonly sleep?: boolean;
  readonly checks: readonly Check<Scene, State>[];
  /** Timed as part of each step. */
  beforeStep?(simulation: Loaded): void;
}
