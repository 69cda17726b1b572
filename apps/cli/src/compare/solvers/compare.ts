// Runs every case of a plan.
import type { AnySolverName, LabSolverOptions } from "@saddle/lab";
import type { Report } from "../report/report.js";
import type { Perform } from "../tasks.js";
import type { Case } from "./cases.js";
import { describeComparison } from "./describe.js";
import type { CaseResult, Group, Outcome } from "./outcomes.js";
import type { Plan } from "./plan.js";
import type { Run, RunRequest } from "./run.js";

const REFERENCE_SOLVER = "primal-gauss-newton";
/** The tolerance is in m/s, and far below anything that the instruments show. */
const TO_CONVERGENCE = { iterations: 100, tolerance: 1e-7, stepSize: undefined, safeguard: true, warmStart: true };

export async function compareSolvers(plan: Plan, perform: Perform): Promise<Report> {
  // A sweep of the paper's options leaves the engine's runs the same, so equal requests are run once.
  const started = new Map<string, Promise<Run>>();
  const scenes = plan.cases.map(({ trial }) => trial.scene);
  const runOnce = (request: RunRequest): Promise<Run> => {
    const key = JSON.stringify({ ...request, trial: { ...request.trial, scene: scenes.indexOf(request.trial.scene) } });
    const run = started.get(key) ?? perform("runSolver", request);
    started.set(key, run);
    return run;
  };
  const results = await Promise.all(plan.cases.map((one) => runCase(plan, one, perform, runOnce)));
  return describeComparison(plan, results);
}

async function runCase(
  plan: Plan,
  { value, trial, options }: Case,
  perform: Perform,
  runOnce: (request: RunRequest) => Promise<Run>,
): Promise<CaseResult> {
  const { labSolvers: solvers, productionSolvers, experiment } = plan;

  async function outcomeOf(group: Group, solver: AnySolverName, given: LabSolverOptions): Promise<Outcome> {
    const entrant = { group, solver, iterations: group === "converged" ? undefined : given.iterations };
    try {
      const run = await runOnce({ trial, solver, options: given, mark: experiment.score?.from ?? 0 });
      if (run.divergedAt !== undefined) return { ...entrant, status: "diverged", run };
      return { ...entrant, status: "finished", run, score: experiment.score?.of(run, trial.scene) };
    } catch (error) {
      return { ...entrant, status: "failed", error: error instanceof Error ? error.message : String(error) };
    }
  }

  const request = { trial, options, solvers, at: experiment.probeAt ?? 0.5, exactly: plan.isSmall };
  // Whatever stops the probe stops a run too, and is reported there.
  const probing = perform("probeScene", request).catch(() => undefined);
  const atEqualTime = async (): Promise<Outcome[]> => {
    const counts = solvers.length > 1 ? ((await probing)?.equalTimeIterations ?? []) : [];
    return Promise.all(counts.map((iterations, i) => outcomeOf("equal-time", solvers[i], { ...options, iterations })));
  };
  const outcomes = await Promise.all([
    ...solvers.map((solver) => outcomeOf("equal-iterations", solver, options)),
    atEqualTime(),
    plan.withReference ? outcomeOf("converged", REFERENCE_SOLVER, { ...options, ...TO_CONVERGENCE }) : [],
    ...productionSolvers.map((solver) => outcomeOf("production", solver, {})),
  ]);
  return { value, trial, options, probe: await probing, outcomes: outcomes.flat() };
}
