import { distance } from "fastest-levenshtein";
import { Tally } from "./limits.js";

/** What one import has used up, and what it has to tell. */
export interface Report {
  readonly tally: Tally;
  readonly warnings: Set<string>;
  /** The messages of `warnOnce`. */
  readonly said: Set<string>;
}

/** A fault that repeats on every object would otherwise bury the rest. */
const MAX_WARNINGS = 100;

export const createReport = (): Report => ({ tally: new Tally(), warnings: new Set(), said: new Set() });

export function warn({ warnings }: Report, place: string, message: string): void {
  warnings.add(warnings.size < MAX_WARNINGS ? `${place}: ${message}` : "Further warnings are left out.");
}

/** For what a game does on purpose, all over its map: only the first place is named. */
export function warnOnce(report: Report, place: string, message: string): void {
  if (!report.said.has(message)) warn(report, place, message);
  report.said.add(message);
}

/** Whether `word` looks like a slip for `intended`: one letter wrong, or two swapped. Short words are too alike to say. */
export function isSlipFor(word: string, intended: string): boolean {
  if (intended.length < 5 || word === intended || Math.abs(word.length - intended.length) > 1) return false;
  const sorted = (text: string): string => [...text].sort().join("");
  const edits = distance(word, intended);
  return edits === 1 || (edits === 2 && sorted(word) === sorted(intended));
}
