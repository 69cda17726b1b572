// A comparison of solvers in plots and pictures.
import { drawScene, fitView, startingPoses } from "../report/picture.js";
import { PALETTE } from "../report/plot.js";
import type { Axis, Picture, Plot, Series } from "../report/report.js";
import type { CaseResult, Outcome } from "./outcomes.js";
import type { Plan } from "./plan.js";
import { MILLIMETRES, type SeriesKey } from "./run.js";
import { columnsOf, statusOf } from "./tables.js";

/** Grey, for the converged run. */
const REFERENCE_COLOR = 6;

/** A solver keeps its colour throughout a report. */
function colorOf({ labSolvers, productionSolvers }: Plan, solver: string): number {
  const index = [...labSolvers, ...productionSolvers].findIndex((name) => name === solver);
  return index < REFERENCE_COLOR ? index : index + 1;
}

function styleOf(plan: Plan, { group, solver }: Outcome): Omit<Series, "x" | "y"> & { color: number } {
  if (group === "converged") return { label: "converged", color: REFERENCE_COLOR, dashed: true };
  const suffix = { "equal-iterations": "", "equal-time": ", equal time", production: " (production)" }[group];
  return { label: solver + suffix, color: colorOf(plan, solver), dashed: group === "equal-time" };
}

/** The first of the paper's solvers sets the time, so its run at equal time is its run at equal iterations. */
function distinctOutcomes(plan: Plan, { outcomes }: CaseResult): Outcome[] {
  return outcomes.filter(({ group, solver }) => group !== "equal-time" || solver !== plan.labSolvers[0]);
}

/** An axis is logarithmic if its values are all positive, and the greatest is this many times the least. */
const WIDE_RATIO = 20;

function axisFor(label: string, all: readonly number[]): Axis {
  const values = all.filter(Number.isFinite);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { label, log: least > 0 && most > WIDE_RATIO * least };
}

function plotOverSweep({ sweep }: Plan, title: string, unit: string, lines: Omit<Series, "x">[]): Plot {
  const { name = "", values = [] } = sweep ?? {};
  const series = lines.map((line) => ({ ...line, x: values }));
  const heights = lines.flatMap((line) => line.y);
  return { title, x: axisFor(name, values), y: axisFor(unit, heights), series };
}

export function sweepPlots(plan: Plan, results: readonly CaseResult[]): Plot[] {
  return columnsOf(plan, results).map((column) => {
    const lines = distinctOutcomes(plan, results[0]).map((entrant) => {
      const figureIn = ({ outcomes }: CaseResult): number => {
        const outcome = outcomes.find(({ group, solver }) => group === entrant.group && solver === entrant.solver);
        return (outcome && column.of(outcome)) ?? NaN;
      };
      return { ...styleOf(plan, entrant), y: results.map(figureIn) };
    });
    return plotOverSweep(plan, capitalised(column.label.split(",")[0]), column.label, lines);
  });
}

const capitalised = (text: string): string => (text.startsWith("ms") ? "Time" : text[0].toUpperCase() + text.slice(1));

export function conditioningPlot(plan: Plan, results: readonly CaseResult[]): Plot {
  const lines = (["primal", "dual"] as const).map((side) => ({
    label: `${side} Hessian`,
    y: results.map(({ probe }) => probe?.study?.conditioning[side] ?? NaN),
  }));
  return plotOverSweep(plan, "Condition number", "largest / smallest eigenvalue", lines);
}

/** Beyond these, in m/s, a trace has diverged or reached rounding error. */
const SPEED_LIMITS = [1e-12, 1e3] as const;

function convergencePlots(plan: Plan, { probe }: CaseResult): Plot[] {
  const traces = probe?.study?.convergence ?? [];
  const plotOf = (key: "residuals" | "errors", title: string): Plot => ({
    title,
    x: { label: "iteration" },
    y: { label: "m/s", log: true, limits: SPEED_LIMITS },
    series: traces.map((trace, i) => {
      const label = plan.labSolvers[i];
      return { label, color: colorOf(plan, label), x: [...trace[key].keys()], y: trace[key] };
    }),
  });
  return traces.length > 0
    ? [plotOf("errors", "Error by iteration"), plotOf("residuals", "Residual by iteration")]
    : [];
}

const TIME_PLOTS: readonly (readonly [key: SeriesKey, title: string, unit: string, log: boolean])[] = [
  ["penetration", "Deepest overlap", "mm", true],
  ["jointError", "Joint error", "mm", true],
  ["slip", "Slip", "mm", true],
  ["energy", "Energy", "J", false],
  ["residual", "Residual", "m/s", true],
  ["contactForce", "Largest contact force", "N", true],
  ["jointForce", "Largest joint force", "N", true],
];

/** Below this, in any of those units, lies only rounding error. */
const SMALLEST_SHOWN = 1e-7;

export function casePlots(plan: Plan, result: CaseResult): Plot[] {
  const runs = distinctOutcomes(plan, result).flatMap((outcome) =>
    outcome.run ? { style: styleOf(plan, outcome), run: outcome.run } : [],
  );
  const overTime = TIME_PLOTS.flatMap(([key, title, unit, log]): Plot[] => {
    const scale = unit === "mm" ? MILLIMETRES : 1;
    const series = runs.map(({ style, run }) => ({
      ...style,
      x: run.series.time,
      y: run.series[key].map((y) => scale * y),
    }));
    const y: Axis = log ? { label: unit, log, limits: [SMALLEST_SHOWN, Infinity] } : { label: unit };
    return series.some((line) => line.y.some(Boolean)) ? [{ title, x: { label: "time, s" }, y, series }] : [];
  });
  const forces: Plot = {
    title: "Contact forces at the end",
    x: { label: "contact, from left to right" },
    y: { label: "N" },
    series: runs.map(({ style, run }) => ({
      ...style,
      x: run.contactForces.map((_, i) => i + 1),
      y: run.contactForces,
    })),
  };
  return [...(plan.experiment.plotsContactForces ? [forces] : []), ...convergencePlots(plan, result), ...overTime];
}

export function casePictures(plan: Plan, result: CaseResult): Picture[] {
  const { scene } = result.trial;
  const outcomes = distinctOutcomes(plan, result);
  const start = startingPoses(scene);
  // A view that held every run could be all empty space, so it holds the one that strayed least.
  const calmest = outcomes
    .flatMap(({ run, status }) => (run && status === "finished" ? run : []))
    .sort((a, b) => a.measures.displacement - b.measures.displacement)[0];
  const view = fitView(scene, calmest ? [start, calmest.poses] : [start]);
  const ends = outcomes.flatMap((outcome) => {
    if (!outcome.run) return [];
    const { label, color } = styleOf(plan, outcome);
    const svg = drawScene(scene, outcome.run.poses, {
      view,
      earlier: start,
      colorOf: () => PALETTE[color % PALETTE.length],
    });
    return { caption: outcome.status === "finished" ? label : `${label}: ${statusOf(outcome)}`, svg };
  });
  return [{ caption: "At the start", svg: drawScene(scene, start, { view, colorOf: () => "#222" }) }, ...ends];
}
