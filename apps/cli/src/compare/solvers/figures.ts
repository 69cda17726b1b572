// A comparison of solvers in plots and pictures.
import { isSpatial } from "../../any-world.js";
import { fitView, flatDrawer, startingPoses } from "../report/picture.js";
import { capitalised, type Axis, type Picture, type Plot, type Series } from "../report/report.js";
import { shadedDrawer } from "../report/shaded-picture.js";
import type { Start } from "./cases.js";
import { tookUnequalTime } from "./contests.js";
import { statusOf, valuesOf, type Measure } from "./measures.js";
import { baselinesOf, nameOf, outcomesIn, type Budget, type CaseResult, type Outcome } from "./outcomes.js";
import type { Plan } from "./plan.js";
import type { Run, SeriesKey } from "./run.js";
import { MILLIMETRES, labelOf } from "./scores.js";
import { SHADES, solverStyle, styleOf } from "./styles.js";

/** The runs that share a plot: those of one budget and start, and the baselines. */
interface Panel {
  /** Follows a title. */
  readonly suffix: string;
  of(result: CaseResult): Outcome[];
}

function panelsOf({ labSolvers, starts }: Plan, budget: Budget = "equal-iterations"): Panel[] {
  if (labSolvers.length === 0) return [{ suffix: "", of: baselinesOf }];
  return starts.map((start: Start) => ({
    suffix: `, ${start} start${budget === "equal-time" ? ", equal time" : ""}`,
    of: (result) => [...outcomesIn(result, budget, start), ...baselinesOf(result)],
  }));
}

/** An axis is logarithmic if its values are all positive, and the greatest is this many times the least. */
const WIDE_RATIO = 20;

function axisFor(label: string, all: readonly number[]): Axis {
  const values = all.filter(Number.isFinite);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { label, log: least > 0 && most > WIDE_RATIO * least };
}

/** Plots that stand side by side are read against one axis. */
function sharingAxis(plots: readonly Omit<Plot, "y">[], axisOf: (heights: number[]) => Axis): Plot[] {
  const lines = plots.flatMap(({ series }) => series);
  const heights = lines.flatMap(({ y, ranges = [] }) => [...y, ...ranges.flat()]);
  return plots.map((plot) => ({ ...plot, y: { ...axisOf(heights), covers: heights } }));
}

/** Each value of the sweep has a column of its own, so Infinity has a place too. */
function sweepAxis({ sweep }: Plan): Axis {
  return { label: sweep?.name ?? "", categories: sweep?.values ?? [NaN] };
}

export function sweepPlots(plan: Plan, results: readonly CaseResult[], measure: Measure): Plot[] {
  const panels = [...panelsOf(plan), ...(plan.labSolvers.length > 1 ? panelsOf(plan, "equal-time") : [])];
  const plots = panels.map((panel) => {
    const everyRun = results.flatMap(panel.of);
    const entrants = new Map(everyRun.map((outcome) => [nameOf(outcome), outcome]));
    const series = [...entrants].flatMap(([name, entrant]): Series[] => {
      const runs = results.map((result) =>
        panel.of(result).find((one) => nameOf(one) === name && !tookUnequalTime(one)),
      );
      const y = runs.map((run) => (run && measure.of(run)) ?? NaN);
      const spreads = runs.map((run) => (run ? valuesOf(measure, run).filter(Number.isFinite) : []));
      const ranges = spreads.map((values) => [Math.min(...values), Math.max(...values)] as const);
      return y.some(Number.isFinite) ? [{ ...styleOf(plan, entrant), x: [...y.keys()], y, ranges }] : [];
    });
    return {
      title: capitalised(measure.name) + panel.suffix,
      x: sweepAxis(plan),
      series: series.sort((a, b) => (a.marker ?? 0) - (b.marker ?? 0)),
    };
  });
  return sharingAxis(plots, (heights) => axisFor(labelOf(measure), heights));
}

export function conditioningPlot(plan: Plan, results: readonly CaseResult[]): Plot {
  const series = (["primal", "dual"] as const).map((form) => ({
    label: `${form} Hessian`,
    color: SHADES[form][0],
    x: [...results.keys()],
    y: results.map(({ study }) => study?.conditioning[form] ?? NaN),
  }));
  const heights = series.flatMap(({ y }) => y);
  return {
    title: "Condition number",
    x: sweepAxis(plan),
    y: axisFor("largest / smallest eigenvalue", heights),
    series,
  };
}

/** Beyond these, in m/s, a trace has diverged or reached rounding error. */
const SPEED_LIMITS = [1e-12, 1e3] as const;

export function convergencePlots(plan: Plan, { study }: CaseResult): Plot[] {
  const titles = { errors: "Error by iteration", residuals: "Residual by iteration" };
  return (["errors", "residuals"] as const).flatMap((key) => {
    const traces = study?.convergence.filter((trace) => trace[key].length > 1) ?? [];
    // The start has no place on a logarithmic axis.
    const series = traces.map((trace) => {
      return { ...solverStyle(plan, trace.solver), x: [...trace[key].keys()].slice(1), y: trace[key].slice(1) };
    });
    const [x, y] = [
      { label: "iteration", log: true },
      { label: "m/s", log: true, limits: SPEED_LIMITS },
    ];
    return series.length > 0 ? { title: titles[key], x, y, series } : [];
  });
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

function runPlots(
  plan: Plan,
  result: CaseResult,
  { title, x, y }: Omit<Plot, "series">,
  lineOf: (run: Run) => Pick<Series, "x" | "y">,
): Plot[] {
  const plots = panelsOf(plan).map((panel) => {
    const series = panel.of(result).flatMap((one) => (one.run ? { ...styleOf(plan, one), ...lineOf(one.run) } : []));
    return { title: title + panel.suffix, x, series };
  });
  const showsAnything = plots.some(({ series }) => series.some((line) => line.y.some(Boolean)));
  return showsAnything ? sharingAxis(plots, () => y) : [];
}

export function timePlots(plan: Plan, result: CaseResult): Plot[] {
  return TIME_PLOTS.flatMap(([key, title, label, log]) => {
    const scale = label === "mm" ? MILLIMETRES : 1;
    const y: Axis = log ? { label, log, limits: [SMALLEST_SHOWN, Infinity] } : { label };
    return runPlots(plan, result, { title, x: { label: "time, s" }, y }, ({ series }) => ({
      x: series.time,
      y: series[key].map((value) => scale * value),
    }));
  });
}

export function forcePlots(plan: Plan, result: CaseResult): Plot[] {
  const count = Math.max(0, ...result.outcomes.map(({ run }) => run?.contactForces.length ?? 0));
  const x = { label: "contact, from left to right", categories: Array.from({ length: count }, (_, i) => i + 1) };
  return runPlots(plan, result, { title: "Contact forces at the end", x, y: { label: "N" } }, ({ contactForces }) => ({
    x: [...contactForces.keys()],
    y: contactForces,
  }));
}

/** Pixels. Six fit across the page. */
const PICTURE_SIZE = 172;

/** A row for each start at equal iterations, and one for the baselines. */
export function casePictures(plan: Plan, result: CaseResult): Picture[] {
  const { scene } = result.trial;
  const rows = [...plan.starts.map((start) => outcomesIn(result, "equal-iterations", start)), baselinesOf(result)];
  const start = startingPoses(scene);
  // A view that held every run could be all empty space, so it holds the baselines, or else the run that strayed least.
  const finished = (outcomes: readonly Outcome[]): Run[] =>
    outcomes.flatMap(({ run, status }) => (run && status === "finished" ? run : []));
  const [calmest] = finished(result.outcomes).sort((a, b) => a.measures.displacement - b.measures.displacement);
  const sound = finished(baselinesOf(result));
  const held = sound.length > 0 || !calmest ? sound : [calmest];
  const shown = [start, ...held.map(({ poses }) => poses)];
  const view = fitView(scene, shown);
  // A shaded picture needs all the room that it can have, so a tall one is as wide as the rest.
  const tallness = (view.max[1] - view.min[1]) / (view.max[0] - view.min[0]);
  const draw = isSpatial(scene)
    ? shadedDrawer(scene, view, PICTURE_SIZE * Math.max(1, tallness), shown)
    : flatDrawer(scene, view, PICTURE_SIZE);
  const ends = rows.flatMap((row) =>
    row.flatMap((outcome, i): Picture[] => {
      if (!outcome.run) return [];
      const { label, color } = styleOf(plan, outcome);
      const name = outcome.start ? `${label}, ${outcome.start}` : label;
      const { poses, brokenJoints: broken } = outcome.run;
      const svg = draw(poses, { color, earlier: start, broken });
      return [
        { caption: outcome.status === "finished" ? name : `${name}: ${statusOf(outcome)}`, svg, beginsRow: i === 0 },
      ];
    }),
  );
  return [...ends, { caption: "At the start", svg: draw(start, { color: "#222222" }) }];
}
