// Where a comparison falls short of its method, and what a reader could wrongly conclude from it.
import { formatFigure, listed } from "../report/report.js";
import type { Case } from "./cases.js";
import { isTooSlow, tookUnequalTime } from "./contests.js";
import { TO_CONVERGENCE, formOf, isHard, problemOf } from "./entrants.js";
import type { Finding } from "./finding.js";
import { flattersStuck, type Measure } from "./measures.js";
import { nameOf, outcomesIn, type CaseResult, type Outcome } from "./outcomes.js";
import type { Plan } from "./plan.js";
import { MILLIMETRES } from "./scores.js";

/** `ranked` is the measure of the finding. */
export function caveatsOf(plan: Plan, results: readonly CaseResult[], ranked: Measure, finding: Finding): string[] {
  const outcomes = results.flatMap((result) => result.outcomes);
  const namesOf = (pick: (outcome: Outcome) => boolean): string =>
    listed([...new Set(outcomes.filter(pick).map(nameOf))]);
  const ended = (status: string): string =>
    namesOf((outcome) => [outcome, ...outcome.perturbed].some((sample) => sample.status === status));
  const hard = namesOf(({ options }) => isHard(options));
  const isHardAskedFor = results.some(({ options }) => isHard(options));
  const soft = isHardAskedFor && listed(plan.labSolvers.filter((solver) => formOf(solver) === "primal"));
  const timed = outcomes.filter(({ pace, solver, status }) => pace && pace.solver !== solver && status === "finished");
  const unequal = timed.filter(tookUnequalTime).length;
  const tooSlow = timed.filter(isTooSlow).length;
  const unconverged = Math.max(0, ...results.flatMap(unconvergedShares));
  return [
    flattersStuck(ranked) && describeStuckLeaders(results, ranked, finding),
    plan.experiment.caveat,
    describeIdleOptions(plan, results),
    describeUnequalSubsteps(plan),
    plan.labSolvers.length === 1 &&
      plan.productionSolvers.length > 0 &&
      `The engine's solvers have stiffnesses of their own, so they do not solve the same problem as ${plan.labSolvers[0]}.`,
    ended("diverged") && `Diverged in some run: ${ended("diverged")}.`,
    ended("failed") && `Stopped by an error in some run: ${ended("failed")}.`,
    hard && `Infinity gives hard rows to ${hard}, for which there is no converged run.`,
    soft &&
      `A primal solver needs a finite penalty, so in place of Infinity the default stiffness is kept by ${soft}` +
        (hard ? ": the two forms do not solve the same problem." : "."),
    unequal > 0 &&
      `Equal time was not equal in ${unequal} of ${timed.length} runs, which are flagged and left out of the ranking.` +
        (tooSlow > 0
          ? ` In ${tooSlow} of them a single iteration of ${listed([...new Set(timed.filter(isTooSlow).map(nameOf))], "or")} takes too long.`
          : ""),
    unconverged > 0 &&
      `A converged run stopped short of ${TO_CONVERGENCE.tolerance} m/s in up to ${formatFigure(100 * unconverged)}% of its steps.`,
    describeGap(
      plan,
      (one) => one.copies === 0,
      "No perturbed copies were run",
      ", so a lead may be chance. --seeds runs them.",
    ),
    describeGap(
      plan,
      (one) => one.solvers.length < plan.labSolvers.length,
      "Small steps were left out",
      ", to save time. --solvers runs all that it names.",
    ),
    describeGap(plan, (one) => !one.isTimed, "Equal time was left out", ", for the same reason."),
  ].filter((caveat): caveat is string => Boolean(caveat));
}

/** m. A run that ends farther from its converged run has plainly gone another way. */
const ASTRAY = 0.01;

function describeStuckLeaders(
  results: readonly CaseResult[],
  { name }: Measure,
  { verdicts }: Finding,
): string | false {
  const leaders = results.flatMap((result) =>
    verdicts
      .filter(({ value }) => value === result.value)
      .flatMap(({ group, start, best }) =>
        outcomesIn(result, group, start).filter(({ solver }) => best.includes(solver)),
      ),
  );
  const astray = leaders.filter(({ deviation = 0 }) => deviation > ASTRAY);
  const names = listed([...new Set(astray.map(({ solver, start }) => `${solver} (${start})`))]);
  const farthest = formatFigure(MILLIMETRES * Math.max(0, ...astray.map(({ deviation = 0 }) => deviation)));
  return (
    astray.length > 0 &&
    `A solver that is stuck has little ${name}. Of those that lead, ${names} can end ${farthest} mm from the converged run.`
  );
}

function describeIdleOptions({ sweep, labSolvers }: Plan, results: readonly CaseResult[]): string | false {
  const endOf = ({ outcomes }: CaseResult): string =>
    JSON.stringify(outcomes.filter(({ group }) => group !== "equal-time").map(({ run }) => run?.poses));
  if (sweep && results.length > 1 && new Set(results.map(endOf)).size === 1) {
    return `The sweep of ${sweep.name} changes nothing: each of these solvers ends the same at every value.`;
  }
  return labSolvers.length === 0 && "Only the engine's solvers ran, and the options of the lab's do not reach them.";
}

function describeUnequalSubsteps({ cases }: Plan): string | false {
  for (const one of cases) {
    const inSubsteps = one.solvers.filter((solver) => (problemOf(solver, one).substeps ?? 1) > 1);
    if (inSubsteps.length === 0 || inSubsteps.length === one.solvers.length) continue;
    return `Of the lab's solvers, substeps go to ${listed(inSubsteps)} alone. Each has the full count of iterations, so the budgets are not equal.`;
  }
  return false;
}

/** Says which cases lack something, if any do. */
function describeGap({ cases, sweep }: Plan, lacks: (one: Case) => boolean, what: string, why: string): string | false {
  const values = cases.filter(lacks).map(({ value }) => String(value));
  const where = sweep && values.length < cases.length ? ` at ${sweep.name} = ${listed(values)}` : "";
  return values.length > 0 && what + where + why;
}

function unconvergedShares(result: CaseResult): number[] {
  return outcomesIn(result, "converged").map(({ run }) => (run?.unconvergedSteps ?? 0) / result.trial.steps);
}
