// A comparison of solvers as a report, which begins with what matters most.
import { destroyPhysics } from "@saddle/engine/shared";
import { stiffnessesInUse } from "@saddle/lab";
import { formatNumber } from "../../output/table.js";
import { capitalised, type Report, type Section } from "../report/report.js";
import { caveatsOf } from "./caveats.js";
import { contestsOf } from "./contests.js";
import { REFERENCE_SOLVER, TO_CONVERGENCE } from "./entrants.js";
import { casePictures, conditioningPlot, convergencePlots, forcePlots, sweepPlots, timePlots } from "./figures.js";
import { resultsJson, seriesCsv, summaryCsv } from "./files.js";
import { stateFinding, type Finding } from "./finding.js";
import { errorsOf, measuresOf, type Measure } from "./measures.js";
import { defineMeasure, describeMethod, describeSetting, solverTable } from "./method.js";
import { baselinesOf, outcomesIn, type CaseResult } from "./outcomes.js";
import { atValue, type Plan } from "./plan.js";
import { loadTrial } from "./run.js";
import { labelOf } from "./scores.js";
import { baselineTable, conditioningTable, detailTable, scoreboard, troubleTable } from "./tables.js";

export function describeComparison(plan: Plan, results: readonly CaseResult[]): Report {
  const { scene, entry, file } = plan.source;
  const name = entry?.name ?? file ?? "";
  const featured = results.find(({ value }) => value === plan.experiment.featured) ?? results[results.length - 1];
  const errors = errorsOf(plan);
  const rankings = errors.map((measure) => ({ measure, contests: contestsOf(plan, results, measure) }));
  const found = stateFinding(rankings, { name: plan.sweep?.name, value: featured.value });
  const sentences = [...found.sentences, ...explainConverged(plan, featured)];
  const ranked = errors.find(({ key }) => key === found.measure) ?? errors[0];
  const finding = { ...found, sentences, caveats: caveatsOf(plan, results, ranked, found) };
  const measures = [ranked, ...measuresOf(plan, results).filter(({ key }) => key !== ranked.key)];
  return {
    title: `Solvers compared: ${entry?.title ?? scene.name ?? name}`,
    finding: sentences,
    caveats: finding.caveats,
    introduction: [[scene.description ?? [], describeSetting(plan, featured)].flat().join(" ")],
    sections: [
      rankingSection(plan, results, ranked, finding),
      troubleSection(plan, results),
      baselineSection(plan, results, measures),
      picturesSection(plan, featured),
      convergenceSection(plan, featured),
      conditioningSection(plan, results),
      methodSection(plan, featured, measures),
      otherMeasuresSection(plan, results, measures.slice(1)),
      results.map((result) => caseSection(plan, result, measures, result === featured)),
    ].flat(),
    results: resultsJson(plan, results, name, finding),
    summary: summaryCsv(plan, results, ranked),
    series: seriesCsv(plan, results),
  };
}

const tagOf = ({ sweep }: Plan, { value }: CaseResult): string | undefined => sweep && `${sweep.name}-${value}`;

function rankingSection(plan: Plan, results: readonly CaseResult[], measure: Measure, { verdicts }: Finding): Section {
  const key =
    "Brackets hold the range over perturbed copies. * marks the best of a column, and ! a time that was not equal. " +
    "In the plots, the marks of one value stand side by side in its band.";
  const hasLab = plan.labSolvers.length > 0;
  return {
    heading:
      capitalised(labelOf(measure)) + (plan.labSolvers.length > 1 ? ", at equal iterations and at equal time" : ""),
    note: [defineMeasure(measure), hasLab ? key : []].flat().join(" "),
    table: hasLab ? scoreboard(plan, results, measure, verdicts) : undefined,
    plots: sweepPlots(plan, results, measure),
  };
}

function troubleSection(plan: Plan, results: readonly CaseResult[]): Section[] {
  const table = troubleTable(plan, results);
  return table.length > 1 ? [{ heading: "Runs that did not finish, or did not take equal time", table }] : [];
}

function baselineSection(plan: Plan, results: readonly CaseResult[], measures: readonly Measure[]): Section[] {
  const outcomes = results.flatMap(baselinesOf);
  const [converged, production] = ["converged", "production"].map((kind) =>
    outcomes.some(({ group }) => group === kind),
  );
  if (!converged && !production) return [];
  const note = [
    converged &&
      `A converged run solves the lab's rows to ${TO_CONVERGENCE.tolerance} m/s with ${REFERENCE_SOLVER}. What is ` +
        "left in it comes from the scene and the model, and no number of iterations removes it: contacts and joints yield by " +
        "load / k, motors give way at load / (k h), friction creeps at load / k_f, and implicit Euler damps.",
    production && "The production solvers are the engine's own, with its own contact model, as a game gets them.",
  ];
  const heading = capitalised([converged ? "converged" : [], production ? "production" : []].flat().join(" and "));
  return [
    {
      heading: `${heading} runs`,
      note: note.filter((part) => typeof part === "string"),
      table: baselineTable(plan, results, measures),
    },
  ];
}

function explainConverged(plan: Plan, result: CaseResult): string[] {
  const [converged] = outcomesIn(result, "converged");
  if (!plan.experiment.explain || !converged?.run || converged.status !== "finished") return [];
  const { scene, dt, steps } = result.trial;
  const physics = loadTrial(result.trial, "dual");
  const stiffnesses = stiffnessesInUse(physics, dt, converged.options);
  destroyPhysics(physics);

  const explanation = plan.experiment.explain({
    scene,
    seconds: steps * dt,
    h: dt,
    ...stiffnesses,
    scores: converged.run.scores,
  });
  return [`In the converged run${atValue(plan, result)}, ${explanation}`];
}

function picturesSection(plan: Plan, result: CaseResult): Section {
  return {
    heading: `Where the runs end${atValue(plan, result)}`,
    note: ["Each is drawn over its start, in grey.", ...explainConverged(plan, result)],
    pictures: casePictures(plan, result),
    plots: plan.experiment.plotsContactForces ? forcePlots(plan, result) : undefined,
    tag: tagOf(plan, result),
  };
}

function convergenceSection(plan: Plan, result: CaseResult): Section[] {
  const plots = convergencePlots(plan, result);
  if (!result.study || plots.length === 0) return [];
  const note =
    `The step at ${formatNumber(result.study.time)} s of the engine's primal solver's run, from a cold start and with ` +
    "fixed friction bounds. Each error is against the exact solution of that solver's own rows, frozen or relinearised. " +
    "A dual solver on relinearised rows, such as xpbd, levels off near that solution while its residual falls on, " +
    "because each of its impulses acts along the row as that lay when it was given.";
  const where = plan.sweep?.name === "iterations" ? "" : atValue(plan, result);
  return [{ heading: `Convergence in one step${where}`, note, plots, tag: tagOf(plan, result) }];
}

function conditioningSection(plan: Plan, results: readonly CaseResult[]): Section[] {
  if (!plan.isSmall) return [];
  const heading = "Condition numbers";
  const note =
    "Of the two Hessians of one step with soft, frozen rows, scaled to a unit diagonal. At worst a Jacobi solver needs " +
    "iterations in proportion. They do not bound a solver that factorises, as projective does.";
  const figures = results.map(({ study }) => JSON.stringify(study?.conditioning));
  if (new Set(figures).size === 1)
    return [{ heading, note, table: conditioningTable({ ...plan, sweep: undefined }, [results[0]]) }];
  return [{ heading, note, table: conditioningTable(plan, results), plots: [conditioningPlot(plan, results)] }];
}

function methodSection(plan: Plan, result: CaseResult, measures: readonly Measure[]): Section {
  const table = plan.labSolvers.length > 0 ? solverTable(result) : undefined;
  return { heading: `Method${atValue(plan, result)}`, note: describeMethod(plan, result, measures), table };
}

function otherMeasuresSection(plan: Plan, results: readonly CaseResult[], measures: readonly Measure[]): Section {
  const plots = measures.flatMap((measure) => sweepPlots(plan, results, measure));
  return { heading: "The other measures, with their spread", plots, folded: true };
}

/** The featured case has had its pictures and its convergence above. */
function caseSection(plan: Plan, result: CaseResult, measures: readonly Measure[], isFeatured: boolean): Section {
  const forces = plan.experiment.plotsContactForces ? forcePlots(plan, result) : [];
  return {
    heading: `Every run${atValue(plan, result)}`,
    table: plan.labSolvers.length > 0 ? detailTable(result, measures) : undefined,
    pictures: isFeatured ? undefined : casePictures(plan, result),
    plots: [...(isFeatured ? [] : [...forces, ...convergencePlots(plan, result)]), ...timePlots(plan, result)],
    tag: tagOf(plan, result),
    folded: plan.sweep !== undefined,
  };
}
