// Sets the outcomes of the trials side by side, as Markdown.
import { count, table } from "../markdown.js";
import type { Outcome, Subjects, Target, Trial } from "./trial.js";

export interface Result {
  readonly trial: Trial<never>;
  /** One for each contender. */
  readonly outcomes: readonly Outcome[];
}

/** Four digits tell 100.1 from 100, and below four decimals there is only rounding. */
const ROUNDING = { digits: 4, decimals: 4 };

export function rounded(value: number): string {
  const kept = Number(Number(value.toFixed(ROUNDING.decimals)).toPrecision(ROUNDING.digits));
  return `${kept < 0 ? "−" : ""}${Math.abs(kept).toLocaleString("en", { maximumFractionDigits: ROUNDING.decimals })}`;
}

function describeTarget([low, high]: Target): string {
  if (low === high) return count(low);
  if (high === Infinity) return `≥ ${count(low)}`;
  return low === -high ? `± ${count(high)}` : `${count(low)} to ${count(high)}`;
}

function describeOutcome(outcome: Outcome): string {
  const text = "figure" in outcome ? rounded(outcome.figure) : outcome.verdict;
  return outcome.verdict === "met" ? text : `${text} ✗`;
}

function figuresTable(results: readonly Result[], contenders: readonly string[]): string {
  const rows = results.map(({ trial, outcomes }) => [
    `\`${trial.name}\``,
    trial.title,
    rounded(trial.answer),
    describeTarget(trial.target),
    ...outcomes.map(describeOutcome),
  ]);
  return table(["Trial", "Figure", "Right answer", "Target", ...contenders], rows, 2);
}

/** Where the right answers come from, and then why any contender has no figure. */
function notes(results: readonly Result[], contenders: readonly string[]): string {
  const trials = results.map(({ trial }) => trial);
  const sources = [...new Set(trials.map(({ source }) => source))].map((source) => {
    const names = trials.filter((trial) => trial.source === source).map(({ name }) => `\`${name}\``);
    return `- ${names.join(", ")}: ${source}`;
  });
  const reasons = results.flatMap(({ trial, outcomes }) =>
    outcomes.flatMap((outcome, i) =>
      "reason" in outcome ? `- ✗ ${contenders[i]} on \`${trial.name}\`: ${outcome.reason.replace(/\s+/g, " ")}` : [],
    ),
  );
  return [...sources, ...reasons].join("\n");
}

function totalsTable(results: readonly Result[], contenders: readonly string[]): string {
  const verdicts = ["met", "missed", "failed", "unsupported"];
  const rows = contenders.map((title, i) => [
    title,
    ...verdicts.map((verdict) => count(results.filter(({ outcomes }) => outcomes[i].verdict === verdict).length)),
  ]);
  return table([`Targets, of ${results.length}`, ...verdicts], rows);
}

/** Returns blocks of Markdown. */
export function report(subjects: Subjects, results: readonly Result[], contenders: readonly string[]): string[] {
  const sections = Object.entries(subjects).flatMap(([subject, trials]) => {
    const own = results.filter(({ trial }) => trials.includes(trial));
    return own.length > 0 ? [`### ${subject}`, figuresTable(own, contenders), notes(own, contenders)] : [];
  });
  return [...sections, "### Totals", totalsTable(results, contenders)];
}
