// How a comparison was run.
import type { LabSolverOptions } from "@saddle/lab";
import { formatNumber, type TableRow } from "../../output/table.js";
import { capitalised } from "../report/report.js";
import { formOf, optionsFor, takesSmallSteps } from "./entrants.js";
import { TIME_TOLERANCE } from "./equal-time.js";
import type { Measure } from "./measures.js";
import { rowsOf, type CaseResult } from "./outcomes.js";
import { PERTURBATION_METHOD } from "./perturbation.js";
import { MOST_BODIES_SOLVED_EXACTLY, atValue, type Plan } from "./plan.js";
import { CLEAR_FACTOR } from "./ranking.js";

const percent = (share: number): string => `${Math.round(100 * share)}%`;

export function describeSetting(plan: Plan, result: CaseResult): string {
  const { scene, steps, dt } = result.trial;
  const setting = `${scene.bodies.length} bodies and ${steps} steps of ${formatNumber(dt)} s, with sleep off`;
  return capitalised(`${atValue(plan, result)} there are ${setting}.`.trim());
}

function stiffnessText(given: number | undefined, unit: string, otherwise: string): string {
  if (given === undefined) return otherwise;
  return given === Infinity ? "hard" : `${given.toExponential().replace("+", "")} ${unit}`;
}

/** What each of the lab's solvers solves. */
export function solverTable(result: CaseResult): TableRow[] {
  const rows = result.solvers.map((solver) => {
    const options: LabSolverOptions = optionsFor(solver, result, "cold", result.options.iterations);
    const { stiffness, frictionStiffness, substeps = 1, iterations = 1 } = options;
    return [
      solver,
      formOf(solver),
      rowsOf(options),
      substeps,
      iterations,
      stiffnessText(stiffness, options.exponent ? "N/m^(p−1)" : "N/m", "10 × heaviest mass / dt²"),
      stiffnessText(frictionStiffness, "N s/m", stiffness === Infinity ? "hard" : "k × dt"),
    ];
  });
  return [["solver", "form", "rows", "substeps", "iterations in each", "k", "k_f"], ...rows];
}

export function describeMethod(
  plan: Plan,
  { options, copies, solvers }: CaseResult,
  measures: readonly Measure[],
): string[] {
  const { labSolvers, pacer, starts, seed, sparesCopies } = plan;
  const { frictionLaw = "relaxed", exponent = 2, safeguard } = options;
  const ofTheLab = [
    "Frozen rows are evaluated once, as the step begins. Relinearised rows are evaluated again where the step " +
      `arrives. Contacts have the exponent ${exponent} and ${frictionLaw} friction` +
      (safeguard === false ? ", and the safeguard is off." : "."),
    "A cold start begins each step from free flight, as XPBD and projective dynamics were published." +
      (starts.includes("warm")
        ? " A warm start begins from the last step's velocities (primal) or impulses (dual)."
        : ""),
    solvers.some(takesSmallSteps) &&
      "Small steps spend the budget as substeps of one iteration. Their shorter step is a different problem, with " +
        "less damping, so they have no converged run to be measured against.",
    labSolvers.length > 1 &&
      `At equal time each solver gets the iterations with which its median step takes as long as ${pacer}'s, ` +
        `from the same start. The count is found by whole runs, and a time that is more than ${percent(TIME_TOLERANCE)} ` +
        "off is flagged. A heap has other contacts than the stack that it was, so a run that collapses can get more or " +
        "fewer iterations. These are times of plain TypeScript on this machine, and say little about tuned code.",
    !plan.isSmall &&
      `Above ${MOST_BODIES_SOLVED_EXACTLY} moving bodies there are no converged runs, condition numbers or convergence plots.`,
  ];
  const spread =
    `Each run is repeated on ${copies} perturbed ${copies > 1 ? "copies" : "copy"} of the scene, from seed ${seed}` +
    (sparesCopies && copies > 1 ? ", or on one alone if that one ends as the run did" : "") +
    `. ${PERTURBATION_METHOD} A figure is that of the scene as given, and brackets and whiskers hold the least and ` +
    "the greatest of all copies.";
  return [
    ...(labSolvers.length > 0 ? ofTheLab : []),
    copies > 0 && spread,
    `One solver beats another only if the other's best run is over ${CLEAR_FACTOR} times its own worst, and by more ` +
      "than the measure's resolution. A figure below that of the converged run is an error too, and counts as if it " +
      "were as far above.",
    measures.map(defineMeasure).join(" "),
  ].filter((paragraph): paragraph is string => Boolean(paragraph));
}

export function defineMeasure({ name, meaning, unit, resolution, failure }: Measure): string {
  const amount = (value: number): string => [value, unit ?? []].flat().join(" ");
  const limits = [
    resolution > 0 ? `resolution ${amount(resolution)}` : [],
    failure ? `a run fails at ${amount(failure)}` : [],
  ];
  const brackets = limits.flat().length > 0 ? ` (${limits.flat().join("; ")})` : "";
  return `${capitalised(name)}: ${meaning}${brackets}.`;
}
