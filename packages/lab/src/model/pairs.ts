// A pair is two rows at right angles that share a round bound, as the two ways in which a contact in space can slide do.
// Their one law acts on the length of their vector, and so it is the same in every direction. Other rows act alone.
import { invalidValue } from "@saddle/core/shared";
import { findRoot } from "../algebra/roots.js";
import { clamp, type Numbers } from "../algebra/vectors.js";
import { ROW_TOLERANCE, type Law, type Strength } from "./laws.js";
import type { AnyRow } from "./space.js";

export const ALONE = -1;

export interface LawfulRow extends Strength {
  readonly law: Law;
  /** The other row of its pair, or `ALONE`. */
  readonly partner: number;
}

export function partnerOf(rows: readonly AnyRow[], i: number): number {
  const { pairedRow = ALONE, jacobian } = rows[i];
  if (pairedRow === ALONE) return ALONE;
  const other = rows[pairedRow];
  const isAlike =
    other?.jacobian.length === jacobian.length && other.jacobian.every(({ body }, k) => body === jacobian[k].body);
  if (isAlike && pairedRow !== i && other.pairedRow === i) return pairedRow;
  throw invalidValue(
    `problem.rows[${i}].pairedRow`,
    "-1, or another row on the same bodies that names this one",
    pairedRow,
  );
}

/** Whether row `i` is alone or the first of its pair, and so stands for it in what is done once for each. */
export function leads(partner: number, i: number): boolean {
  return partner === ALONE || partner > i;
}

export function lengthOf(first: number, second: number): number {
  return Math.sqrt(first * first + second * second);
}

/** What the law of row `i` acts on: its own value, or the length of its pair's. */
export function magnitudeAt(partner: number, i: number, values: Numbers): number {
  return partner === ALONE ? values[i] : lengthOf(values[i], values[partner]);
}

/** One row's part of a result that lies along its pair's vector. */
function partOf(result: number, value: number, length: number): number {
  return length === 0 ? 0 : result * (value / length);
}

export function impulseAt(row: LawfulRow, i: number, excess: Numbers): number {
  const magnitude = magnitudeAt(row.partner, i, excess);
  const impulse = row.law.impulse(row, magnitude);
  return row.partner === ALONE ? impulse : partOf(impulse, excess[i], magnitude);
}

export function excessAt(row: LawfulRow, i: number, impulses: Numbers): number {
  const magnitude = magnitudeAt(row.partner, i, impulses);
  const excess = row.law.excessAt(row, magnitude);
  return row.partner === ALONE ? excess : partOf(excess, impulses[i], magnitude);
}

/** Row `i`'s part of the nearest impulses that are within their bounds. */
export function boundedAt({ partner, lower, upper }: LawfulRow, i: number, impulses: Numbers): number {
  if (partner === ALONE) return clamp(impulses[i], lower, upper);
  const length = magnitudeAt(partner, i, impulses);
  return length <= upper ? impulses[i] : partOf(upper, impulses[i], length);
}

export type Pair = readonly [number, number];

/** A pair's part of J M⁻¹ Jᵀ. */
export type PairMobility = readonly [first: number, between: number, second: number];

/** Of a pair's mobility. A rigid one gets this much give, so that it can be solved where it can move only one way. */
const LEAST_COMPLIANCE = 1e-14;

/**
 * `solveRow` for a pair: the impulses that satisfy it while all other rows keep theirs. It now has this `excess` under
 * these `impulses`. The answer opposes the excess that it leaves, x = −c λ, so only the compliance c has to be found.
 * That is 1 / gain while the pair sticks.
 */
export function solvePair(row: LawfulRow, excess: Pair, impulses: Pair, mobility: PairMobility): Pair {
  const pullA = mobility[0] * impulses[0] + mobility[1] * impulses[1] - excess[0];
  const pullB = mobility[1] * impulses[0] + mobility[2] * impulses[1] - excess[1];
  const speed = lengthOf(pullA, pullB);
  const trace = mobility[0] + mobility[2];
  if (trace === 0 || speed === 0 || !(row.upper > 0)) return [0, 0];
  const impulsesAt = (compliance: number): Pair => {
    const share = mobility[1] / (mobility[0] + compliance);
    const second = (pullB - share * pullA) / (mobility[2] + compliance - share * mobility[1]);
    return [pullA / (mobility[0] + compliance) - share * second, second];
  };
  const mismatch = (compliance: number): number => {
    const tried = impulsesAt(compliance);
    const length = lengthOf(tried[0], tried[1]);
    return row.law.impulse(row, -compliance * length) / length - 1;
  };
  const least = Math.max(1 / row.gain, LEAST_COMPLIANCE * trace);
  return impulsesAt(findRoot(mismatch, least, Math.max(least, speed / row.law.impulse(row, -speed)), ROW_TOLERANCE));
}
