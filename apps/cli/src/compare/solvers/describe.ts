// A comparison of solvers as a report.
import { formatNumber } from "../../output/table.js";
import type { Report, Section } from "../report/report.js";
import type { CaseResult, Group } from "./outcomes.js";
import { casePictures, casePlots, conditioningPlot, sweepPlots } from "./figures.js";
import { MOST_BODIES_SOLVED_EXACTLY, type Plan } from "./plan.js";
import { COLUMN_NOTE, conditioningTable, groupTable, seriesCsv, summaryCsv } from "./tables.js";

const GROUPS: Record<Group, Pick<Section, "heading" | "note">> = {
  "equal-iterations": {
    heading: "The paper's solvers at equal iterations (the fair experiment)",
    note: "They solve identical rows, with the same stiffness and step, so only the method differs.",
  },
  "equal-time": {
    heading: "The paper's solvers at equal time (the fair experiment)",
    note: "Each gets the iterations that took as long as the first solver's, on steps sampled from this scene.",
  },
  converged: {
    heading: "The same rows, solved to convergence (the reference)",
    note: "What is left here is the fault of soft contact and relaxed friction, and no number of iterations removes it.",
  },
  production: {
    heading: "The production solvers (the practical experiment)",
    note: "The engine's own, as a game gets them: each picks its stiffness, and neither lets friction creep by design.",
  },
};

export function describeComparison(plan: Plan, results: readonly CaseResult[]): Report {
  const { scene, entry, file } = plan.source;
  const name = entry?.name ?? file ?? "";
  const groups = (Object.keys(GROUPS) as Group[]).filter((group) =>
    results.some(({ outcomes }) => outcomes.some((outcome) => outcome.group === group)),
  );
  const featured = results.find(({ value }) => value === plan.experiment.featured) ?? results[results.length - 1];
  const others = results.filter((result) => result !== featured);
  return {
    title: `Solvers compared: ${entry?.title ?? scene.name ?? name}`,
    introduction: [scene.description ?? [], describeSetting(plan, featured), COLUMN_NOTE].flat(),
    sections: [
      picturesSection(plan, featured),
      ...groups.map((group) => ({ ...GROUPS[group], table: groupTable(plan, results, group) })),
      conditioningSection(plan, results),
      ...(plan.sweep ? [{ heading: `Against ${plan.sweep.name}`, plots: sweepPlots(plan, results) }] : []),
      caseSection(plan, featured),
      ...others.map((result) => ({ ...caseSection(plan, result), pictures: casePictures(plan, result), folded: true })),
    ],
    results: {
      version: 1,
      scene: name,
      parameter: plan.sweep?.name,
      score: plan.experiment.score?.label,
      cases: results.map(({ value, trial: { dt, steps, substeps }, options, probe, outcomes }) => {
        const runs = outcomes.map(({ run, ...outcome }) => ({
          ...outcome,
          ...run,
          markedPoses: undefined,
          lowest: undefined,
        }));
        return { value, dt, steps, substeps, options, study: probe?.study, runs };
      }),
    },
    summary: summaryCsv(plan, results),
    series: seriesCsv(plan, results),
  };
}

function describeSetting({ sweep, labSolvers }: Plan, { trial, options, value }: CaseResult): string {
  const { stiffness, frictionStiffness, frictionLaw = "relaxed", exponent = 2, safeguard, warmStart } = options;
  const where = sweep ? `At ${sweep.name} = ${value}: ` : "";
  const steps = `${where}${trial.scene.bodies.length} bodies, ${trial.steps} steps of ${formatNumber(trial.dt)} s, sleep off.`;
  if (labSolvers.length === 0) return steps;
  const parts = [
    `contact stiffness ${stiffness === undefined ? "10 × the heaviest mass / dt²" : `${stiffness.toExponential().replace("+", "")} N/m`}`,
    `exponent ${exponent}`,
    `${frictionLaw} friction with k_f = ${frictionStiffness === undefined ? "stiffness × dt" : `${frictionStiffness} N s/m`}`,
    warmStart === false ? "cold starts" : "warm starts",
    safeguard === false ? "no safeguard" : "safeguarded steps",
  ];
  return `${steps} The paper's solvers have ${parts.join(", ")}.`;
}

function conditioningSection(plan: Plan, results: readonly CaseResult[]): Section {
  const heading = "Condition numbers";
  if (!plan.isSmall) {
    const omitted = "Condition numbers, convergence and the converged run";
    return { heading, note: `${omitted} are left out above ${MOST_BODIES_SOLVED_EXACTLY} moving bodies.` };
  }
  const note =
    "Of the two Hessians of one step, scaled to a unit diagonal. A Jacobi solver needs iterations in proportion.";
  const figures = results.map(({ probe }) => JSON.stringify(probe?.study?.conditioning));
  if (new Set(figures).size === 1)
    return { heading, note, table: conditioningTable({ ...plan, sweep: undefined }, [results[0]]) };
  return { heading, note, table: conditioningTable(plan, results), plots: [conditioningPlot(plan, results)] };
}

const atValue = ({ sweep }: Plan, { value }: CaseResult): string => (sweep ? ` at ${sweep.name} = ${value}` : "");

function picturesSection(plan: Plan, result: CaseResult): Section {
  const note = "Each is drawn over its start, in grey.";
  return { heading: `Where the runs end${atValue(plan, result)}`, note, pictures: casePictures(plan, result) };
}

function caseSection(plan: Plan, result: CaseResult): Section {
  const time = result.probe?.study?.time;
  const note =
    time === undefined || plan.labSolvers.length === 0
      ? undefined
      : `Convergence is that of the step at ${formatNumber(time)} s, from a cold start and with fixed friction bounds.`;
  return { heading: `The runs${atValue(plan, result)}`, note, plots: casePlots(plan, result) };
}
