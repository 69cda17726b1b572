import type { AnySolverName } from "@saddle/lab";
import type { Case } from "./cases.js";
import type { Probe } from "./probe.js";
import type { Run } from "./run.js";

export type Group = "equal-iterations" | "equal-time" | "converged" | "production";

/** A solver's run in one case. */
export interface Outcome {
  readonly group: Group;
  readonly solver: AnySolverName;
  /** In each step, for a solver that is given a count. */
  readonly iterations: number | undefined;
  readonly status: "finished" | "diverged" | "failed";
  /** Why it failed. Such an outcome has no run. */
  readonly error?: string;
  readonly run?: Run;
  /** The experiment's own figure. */
  readonly score?: number;
}

export interface CaseResult extends Case {
  readonly probe: Probe | undefined;
  readonly outcomes: readonly Outcome[];
}
