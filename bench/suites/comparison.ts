// What the suites share: timing several contenders on several scenes, and setting the results side by side.
import type { SolverName } from "@saddle/core";
import { ENGINE_TITLES, type EngineName } from "../engines/engine.js";
import type { Setup, StepTimes } from "../jobs/jobs.js";
import { count, figure, table, times } from "../markdown.js";
import { labelOf, measure, selected, setupOf, type Case, type Session } from "../session.js";
import type { V8Flag } from "../v8-flags.js";

export interface Suite {
  readonly title: string;
  /** Unless `--rounds` says otherwise. Default 1, which keeps a full run short. */
  readonly rounds?: number;
  /** It times nothing, and gives the same figures in every run, so it runs once and at its own sizes. */
  readonly isExact?: boolean;
  /** Default `NODE_FLAGS`. */
  readonly flags?: readonly V8Flag[];
  /** Returns blocks of Markdown. */
  run(session: Session): Promise<string[]>;
}

export interface Contender extends Partial<Setup> {
  readonly title: string;
  readonly engine: EngineName;
}

export interface Comparison {
  readonly label: string;
  /** One for each contender. */
  readonly results: readonly StepTimes[];
}

export const STANDARD_CASES: readonly Case[] = [
  ["large-pyramid"],
  ["many-pyramids"],
  ["tumbler"],
  ["mixed-pile"],
  ["smash"],
  ["joint-grid"],
  ["ragdolls"],
  ["small-game"],
  ["sleepy-world"],
];

export const contender = (engine: EngineName): Contender => ({ title: ENGINE_TITLES[engine], engine });
export function withSolver(solver: SolverName, engine: EngineName = "saddle"): Contender {
  return { title: `Saddle, ${solver}`, engine, solver };
}

/** Saddle, and then its peers in one dimension. */
export type Field = (session: Session) => Contender[];

export const everyone: Field = ({ peers }) => (["saddle", ...peers] as const).map(contender);

/** Saddle and the first two peers, which by default are the SIMD builds. It keeps the longer suites short. */
export const frontRunners = (session: Session): Contender[] => everyone(session).slice(0, 3);

export async function compare(
  session: Session,
  cases: readonly Case[],
  contenders: readonly Contender[],
): Promise<Comparison[]> {
  const comparisons = [];
  for (const scene of selected(session, cases)) {
    const setups = contenders.map((who) => setupOf(session, scene, who.engine, who));
    comparisons.push({ label: labelOf(scene), results: await measure(session, "steps", setups) });
  }
  return comparisons;
}

/** The contender after the first whose mean step is least. A wrong answer does not count, unless all are wrong. */
export function fastestRival([, ...rivals]: readonly StepTimes[]): StepTimes {
  const right = rivals.filter(({ failures }) => failures.length === 0);
  return (right.length > 0 ? right : rivals).toSorted((a, b) => a.mean - b.mean)[0];
}

export const leadOf = (results: readonly StepTimes[]): number => fastestRival(results).mean / results[0].mean;

/** Mean steps with one more column of ratios, by default the first contender's lead, and then the wrong answers. */
export function meanTable(
  comparisons: readonly Comparison[],
  contenders: readonly { title: string }[],
  [ratioTitle, ratioOf]: [string, (results: readonly StepTimes[]) => number] = ["Lead", leadOf],
): string[] {
  const rows = comparisons.map(({ label, results }) => [
    label,
    count(results[0].bodies),
    ...results.map(({ mean, failures }) => `${figure(mean)}${failures.length > 0 ? " ✗" : ""}`),
    times(ratioOf(results)),
  ]);
  const wrong = comparisons.flatMap(({ label, results }) =>
    results.flatMap(({ failures }, i) =>
      failures.length > 0 ? `- ✗ ${contenders[i].title} on ${label}: ${failures.join("; ")}` : [],
    ),
  );
  const header = ["ms a step", "Bodies", ...contenders.map(({ title }) => title), ratioTitle];
  return [table(header, rows), wrong.length > 0 ? wrong.join("\n") : "Every run passed its checks."];
}

const worstStep = ({ durations }: StepTimes): number => Math.max(...durations);

/** A game drops a frame on its worst step. The contenders should have rehearsed. */
export function worstStepTable(comparisons: readonly Comparison[], contenders: readonly Contender[]): string[] {
  const rows = comparisons.map(({ label, results }) => {
    const [own, rival] = [results[0], fastestRival(results)];
    const { title } = contenders[results.indexOf(rival)];
    return [label, worstStep(own), worstStep(rival), title, times(worstStep(rival) / worstStep(own))];
  });
  return [
    "Each step is taken from the run in which it was fastest, so that noise drops out.",
    table(["Worst step, ms", contenders[0].title, "Fastest peer", "Which is", "Lead"], rows),
  ];
}
