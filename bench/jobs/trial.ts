import { attempt, type Outcome } from "../accuracy/trial.js";
import { TRIALS_BY_NAME } from "../accuracy/trials/index.js";
import type { EngineName, LoadOptions } from "../engines/engine.js";
import { importEngine } from "../engines/import-engine.js";

export interface TrialSetup extends Pick<LoadOptions, "solver"> {
  engine: EngineName;
  trial: string;
}

export async function runTrial({ engine, trial, solver }: TrialSetup): Promise<Outcome> {
  return attempt(TRIALS_BY_NAME[trial], await importEngine(engine), { solver });
}
