// Runs every case of a plan.
import type { LabSolverOptions } from "@saddle/lab";
import { inspect } from "node:util";
import type { Report } from "../report/report.js";
import type { Perform } from "../tasks.js";
import { unitsPerMeterOf, type Case, type Start } from "./cases.js";
import { describeComparison } from "./describe.js";
import { REFERENCE_SOLVER, optionsFor, referenceFor, solverOf, type Entrant } from "./entrants.js";
import { matchTime, type Timed } from "./equal-time.js";
import { isSensitive } from "./measures.js";
import type { Budget, CaseResult, Outcome, Sample } from "./outcomes.js";
import type { Plan } from "./plan.js";
import { farthestApart, type RunRequest } from "./run.js";

/** Runs a solver on a case's scene, or on one of its perturbed copies, which count from 1. */
type Sampler = (solver: string, options: LabSolverOptions, copy?: number) => Promise<Sample>;

export async function compareSolvers(plan: Plan, perform: Perform): Promise<Report> {
  const samplerFor = createSamplers(plan, perform);
  const results = await Promise.all(
    plan.cases.map(async (one): Promise<CaseResult> => {
      const request = { ...one, at: plan.experiment.probeAt ?? 0.5 };
      // Whatever stops the probe stops a run too, and is reported there.
      const probing = plan.isSmall ? perform("probeScene", request).catch(() => undefined) : undefined;
      return { ...one, outcomes: await runCase(plan, one, samplerFor(one)), study: await probing };
    }),
  );
  return describeComparison(plan, results);
}

/** Equal requests are run once: a sweep leaves many runs the same, and equal time often asks for a run that was made. */
function createSamplers({ cases, seed }: Plan, perform: Perform): (one: Case) => Sampler {
  const started = new Map<string, Promise<Sample>>();
  const scenes = cases.map(({ trial }) => trial.scene);

  async function attempt(request: RunRequest): Promise<Sample> {
    try {
      const run = await perform("runSolver", request);
      return { status: run.divergedAt === undefined ? "finished" : "diverged", run };
    } catch (error) {
      return { status: "failed", error: error instanceof Error ? error.message : String(error) };
    }
  }

  return ({ trial }) =>
    (solver, options, copy) => {
      const request = { trial, solver: solverOf(solver), options, perturbation: copy ? { seed, copy } : undefined };
      // JSON would spell Infinity as null.
      const key = inspect({ ...request, trial: { ...trial, scene: scenes.indexOf(trial.scene) } }, { sorted: true });
      const sample = started.get(key) ?? attempt(request);
      started.set(key, sample);
      return sample;
    };
}

type Entry = Omit<Outcome, keyof Sample | "perturbed">;

const timeOf = ({ run }: Sample): number => run?.measures.solverMilliseconds ?? NaN;

async function runCase(plan: Plan, one: Case, sample: Sampler): Promise<Outcome[]> {
  const { productionSolvers, starts, sparesCopies } = plan;
  const { solvers, copies } = one;

  /** `exact` are the options of the converged run that it is measured against. */
  async function outcomeOf(entry: Entry, exact?: LabSolverOptions): Promise<Outcome> {
    const measured = async (copy?: number): Promise<Sample> => {
      const [own, converged] = await Promise.all([
        sample(entry.solver, entry.options, copy),
        exact && sample(REFERENCE_SOLVER, exact, copy),
      ]);
      if (!own.run || !converged?.run || converged.status !== "finished") return own;
      return {
        ...own,
        deviation: farthestApart(own.run.poses, converged.run.poses) / unitsPerMeterOf(one.trial.scene),
      };
    };
    const [plain, first] = await Promise.all([measured(), copies > 0 ? measured(1) : undefined]);
    const count = first && sparesCopies && !isSensitive(plan, plain, first) ? 1 : copies;
    const perturbed = await Promise.all(Array.from({ length: count }, (_, i) => measured(i + 1)));
    return { ...entry, ...plain, perturbed };
  }

  const references = new Map<string, Promise<Outcome>>();
  const problems = plan.withReference ? solvers.flatMap((solver) => referenceFor(solver, one) ?? []) : [];
  for (const options of problems.sort((a, b) => Number(a.relinearize) - Number(b.relinearize))) {
    const key = inspect(options);
    if (!references.has(key)) references.set(key, outcomeOf({ group: "converged", solver: REFERENCE_SOLVER, options }));
  }

  async function underBudget(group: Budget, solver: Entrant, start: Start, iterations: number): Promise<Outcome> {
    const exact = plan.withReference ? referenceFor(solver, one) : undefined;
    const options = optionsFor(solver, one, start, iterations);
    const outcome = await outcomeOf({ group, solver, start, iterations, options }, exact);
    return { ...outcome, reference: await references.get(inspect(exact)) };
  }

  /** If the pacer makes no step, the first solver that does sets the time. */
  async function atEqualTime(start: Start): Promise<Outcome[]> {
    const timed = async (solver: Entrant, iterations: number): Promise<Timed> => {
      return { iterations, milliseconds: timeOf(await sample(solver, optionsFor(solver, one, start, iterations))) };
    };
    const firsts = await Promise.all(solvers.map((solver) => timed(solver, one.options.iterations)));
    const pacer = [solvers.indexOf(plan.pacer ?? ""), ...solvers.keys()].find((i) => firsts[i]?.milliseconds > 0);
    if (solvers.length < 2 || pacer === undefined) return [];
    const target = firsts[pacer].milliseconds;
    return Promise.all(
      solvers.map(async (solver, i) => {
        const { iterations, milliseconds } = await matchTime(target, firsts[i], (count) => timed(solver, count));
        const pace = { solver: solvers[pacer], ratio: milliseconds / target };
        return { ...(await underBudget("equal-time", solver, start, iterations)), pace };
      }),
    );
  }

  const outcomes = await Promise.all([
    ...starts.flatMap((start) =>
      solvers.map((solver) => underBudget("equal-iterations", solver, start, one.options.iterations)),
    ),
    ...(one.isTimed ? starts.map(atEqualTime) : []),
    ...references.values(),
    ...productionSolvers.map((solver) => outcomeOf({ group: "production", solver, options: {} })),
  ]);
  return outcomes.flat();
}
