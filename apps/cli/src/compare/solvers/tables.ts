// A comparison of solvers in rows: for reading, and for spreadsheets.
import type { CsvRow } from "../../output/csv.js";
import { formatNumber, type TableRow } from "../../output/table.js";
import { MISSING } from "../report/report.js";
import type { CaseResult, Group, Outcome } from "./outcomes.js";
import type { Plan } from "./plan.js";
import { MILLIMETRES, SERIES_KEYS, type Measures } from "./run.js";

/** A figure of a finished run, in the unit of its label. */
export interface Column {
  readonly label: string;
  of(outcome: Outcome): number | undefined;
}

const MEASURES: readonly (readonly [key: keyof Measures, label: string, unit: "mm" | "si"])[] = [
  ["displacement", "moved, mm", "mm"],
  ["penetration", "overlap, mm", "mm"],
  ["jointError", "joint error, mm", "mm"],
  ["slip", "slip, mm", "mm"],
  ["energyChange", "energy change, J", "si"],
  ["residual", "residual, m/s", "si"],
  ["solverMilliseconds", "ms a step", "si"],
];

export const COLUMN_NOTE =
  "Moved: the farthest that a body ends from its start. Overlap and joint error: the worst of any step. Slip: the " +
  "sliding of contacts, averaged by their loads. Residual: the mean distance of a step from rigid contact and " +
  "Coulomb friction. Times are medians, of the solver alone.";

/** The experiment's own figure, and those measures that are not 0 throughout. */
export function columnsOf(plan: Plan, results: readonly CaseResult[]): Column[] {
  const outcomes = results.flatMap((result) => result.outcomes);
  const measures = MEASURES.map(([key, label, unit]): Column => {
    const scale = unit === "mm" ? MILLIMETRES : 1;
    return { label, of: ({ run, status }) => (run && status === "finished" ? scale * run.measures[key] : undefined) };
  });
  const { score } = plan.experiment;
  const shown = measures.filter((column) => outcomes.some((outcome) => column.of(outcome)));
  return score ? [{ label: score.label, of: (outcome) => outcome.score }, ...shown] : shown;
}

export function statusOf({ status, run, error }: Outcome): string {
  if (status === "diverged") return `diverged at ${formatNumber(run?.divergedAt ?? NaN)} s`;
  return status === "failed" ? `failed: ${error}` : status;
}

export function groupTable(plan: Plan, results: readonly CaseResult[], group: Group): TableRow[] {
  const columns = columnsOf(plan, results);
  const entries = results.flatMap(({ value, outcomes }) =>
    outcomes.filter((outcome) => outcome.group === group).map((outcome) => ({ value, outcome })),
  );
  // Where the sweep does not touch a group, its cases share their runs.
  const distinct = entries.filter(({ outcome }, i) => {
    return !outcome.run || entries.findIndex((other) => other.outcome.run === outcome.run) === i;
  });
  const isSwept = plan.sweep !== undefined && distinct.some(({ value }) => value !== distinct[0].value);
  const isCounted = group === "equal-time" || (group === "equal-iterations" && plan.sweep?.name !== "iterations");
  const anyUnfinished = distinct.some(({ outcome }) => outcome.status !== "finished");
  const row = (
    swept: string | number,
    solver: string,
    count: string | number,
    rest: TableRow,
    status: string,
  ): TableRow => [isSwept ? [swept] : [], solver, isCounted ? [count] : [], rest, anyUnfinished ? [status] : []].flat();
  const labels = columns.map(({ label }) => label);
  return [
    row(plan.sweep?.name ?? "", "solver", group === "equal-time" ? "iterations given" : "iterations", labels, "status"),
    ...distinct.map(({ value, outcome }) => {
      const figures = columns.map((column) => column.of(outcome) ?? MISSING);
      return row(value ?? "", outcome.solver, outcome.iterations ?? "", figures, statusOf(outcome));
    }),
  ];
}

export function conditioningTable({ sweep }: Plan, results: readonly CaseResult[]): TableRow[] {
  const rows = results.map(({ value, probe }) => {
    const { primal = MISSING, dual = MISSING } = probe?.study?.conditioning ?? {};
    return [value ?? "", primal, dual];
  });
  return [[sweep?.name ?? "", "primal", "dual"], ...rows].map((row) => row.slice(sweep ? 0 : 1));
}

const IDENTITY = ["parameter", "value", "group", "solver"];
const MEASURE_KEYS = [...MEASURES.map(([key]) => key), "contactForce", "jointForce"] as const;

function csvOf(plan: Plan, results: readonly CaseResult[], rowsOf: (outcome: Outcome) => CsvRow[]): CsvRow[] {
  return results.flatMap(({ value, outcomes }) =>
    outcomes.flatMap((outcome) =>
      rowsOf(outcome).map((row) => [plan.sweep?.name ?? "", value ?? "", outcome.group, outcome.solver, ...row]),
    ),
  );
}

export function summaryCsv(plan: Plan, results: readonly CaseResult[]): CsvRow[] {
  const rows = csvOf(plan, results, ({ iterations = "", status, run, score = "" }) => {
    const measures = MEASURE_KEYS.map((key) => (run && status === "finished" ? run.measures[key] : ""));
    return [[iterations, status, score, ...measures]];
  });
  return [[...IDENTITY, "iterations", "status", "score", ...MEASURE_KEYS], ...rows];
}

export function seriesCsv(plan: Plan, results: readonly CaseResult[]): CsvRow[] {
  const rows = csvOf(plan, results, ({ run }) =>
    run ? run.series.time.map((_, i) => SERIES_KEYS.map((key) => run.series[key][i])) : [],
  );
  return [[...IDENTITY, ...SERIES_KEYS], ...rows];
}
