// The jobs that time nothing.
import type { SolverName } from "@saddle/core";
import { SHORTFALLS } from "../accuracy/shortfalls.js";
import { attempt, loaderOf, type Outcome } from "../accuracy/trial.js";
import { TRIALS_BY_NAME } from "../accuracy/trials/index.js";
import type { EngineName } from "../engines/engine.js";
import { importEngine } from "../engines/import-engine.js";

export interface TrialSetup {
  engine: EngineName;
  solver?: SolverName;
  trial: string;
}

async function trial(setup: TrialSetup): Promise<Outcome> {
  return attempt(TRIALS_BY_NAME[setup.trial], loaderOf(await importEngine(setup.engine), setup.solver));
}

async function shortfalls({ solver }: Pick<TrialSetup, "solver">): Promise<number[]> {
  const load = loaderOf(await importEngine("saddle"), solver);
  return SHORTFALLS.map(({ measure }) => measure(load));
}

export const ACCURACY_JOBS = { trial, shortfalls };

export type AccuracyJobName = keyof typeof ACCURACY_JOBS;
