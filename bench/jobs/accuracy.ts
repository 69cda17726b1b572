// The jobs that time nothing.
import type { SolverName } from "@saddle/core";
import { importSpatialEngine } from "../3d/engines/import-engine.js";
import { SPATIAL_TRIALS_BY_NAME } from "../3d/trials/index.js";
import { SHORTFALLS } from "../accuracy/shortfalls.js";
import { attempt, loaderOf, type Outcome } from "../accuracy/trial.js";
import { TRIALS_BY_NAME } from "../accuracy/trials/index.js";
import { isSpatial, type EngineName } from "../engines/engine.js";
import { importEngine } from "../engines/import-engine.js";

export interface TrialSetup {
  engine: EngineName;
  solver?: SolverName;
  trial: string;
}

async function trial({ engine, solver, trial: name }: TrialSetup): Promise<Outcome> {
  return isSpatial(engine)
    ? attempt(SPATIAL_TRIALS_BY_NAME[name], loaderOf(await importSpatialEngine(engine), solver))
    : attempt(TRIALS_BY_NAME[name], loaderOf(await importEngine(engine), solver));
}

async function shortfalls({ solver }: Pick<TrialSetup, "solver">): Promise<number[]> {
  const load = loaderOf(await importEngine("saddle"), solver);
  return SHORTFALLS.map(({ measure }) => measure(load));
}

export const ACCURACY_JOBS = { trial, shortfalls };

export type AccuracyJobName = keyof typeof ACCURACY_JOBS;
