import { solveDense } from "@saddle/core/shared";
import { searchLine } from "../algebra/roots.js";
import { addScaled, dot, subtract, type Numbers } from "../algebra/vectors.js";
import type { Descent, Iterate } from "./descent.js";

/** The ways to speed up a solver's plain iteration. */
export const ACCELERATIONS = ["none", "nesterov", "chebyshev", "anderson", "conjugate-gradient"] as const;
/** The name of an acceleration. Each works with every solver of the lab. */
export type Acceleration = (typeof ACCELERATIONS)[number];

/** Proposes a better successor to `current` than the `plain` iteration's, from what it remembers of earlier calls. */
export type Accelerator = (current: Iterate, plain: Iterate) => Numbers;

/** Momentum that builds as k / (k + 3). */
function nesterov(): Accelerator {
  let previous: Numbers | undefined;
  let count = 0;
  return (_, { unknowns }) => {
    const move = subtract(unknowns, previous ?? unknowns);
    previous = unknowns;
    const momentum = count / (count + 3);
    count++;
    return addScaled(unknowns, momentum, move);
  };
}

/** The semi-iterative method, which is the best possible if the plain iteration shrinks errors by `spectralRadius`. */
function chebyshev(spectralRadius: number): Accelerator {
  let before: Numbers | undefined;
  let weight = 2;
  return (current, plain) => {
    const older = before;
    before = current.unknowns;
    if (!older) return plain.unknowns;
    weight = 4 / (4 - spectralRadius * spectralRadius * weight);
    return addScaled(older, weight, subtract(plain.unknowns, older));
  };
}

/** How many earlier iterates Anderson's method mixes. */
const ANDERSON_MEMORY = 5;
/** Added to the diagonal of its normal equations, relatively: successive moves are nearly parallel. */
const ANDERSON_RIDGE = 1e-10;

/** The mix of the last few plain iterates whose moves come nearest to cancelling. */
function anderson(): Accelerator {
  const history: { result: Numbers; move: Numbers }[] = [];
  let last: (typeof history)[number] | undefined;
  return (current, plain) => {
    const now = { result: plain.unknowns, move: subtract(plain.unknowns, current.unknowns) };
    if (last) history.unshift({ result: subtract(now.result, last.result), move: subtract(now.move, last.move) });
    history.length = Math.min(history.length, ANDERSON_MEMORY);
    last = now;
    const shares = solveDense(
      history.map((a) => history.map((b) => dot(a.move, b.move) * (a === b ? 1 + ANDERSON_RIDGE : 1))),
      history.map(({ move }) => dot(move, now.move)),
    );
    if (!shares.every(Number.isFinite)) return now.result;
    return history.reduce((mix, { result }, i) => addScaled(mix, -shares[i], result), now.result);
  };
}

/** Nonlinear conjugate gradients (Polak and Ribière), with the plain iteration's move as the preconditioned gradient. */
function conjugateGradient(descent: Descent): Accelerator {
  let last: { gradient: Numbers; move: Numbers; direction: Numbers } | undefined;
  return (current, plain) => {
    const gradient = descent.gradient(current);
    const move = subtract(plain.unknowns, current.unknowns);
    let direction = move;
    if (last) {
      const share = dot(move, subtract(gradient, last.gradient)) / dot(last.move, last.gradient);
      if (share > 0 && share < Infinity) direction = addScaled(move, share, last.direction);
    }
    last = { gradient, move, direction };
    return addScaled(current.unknowns, searchLine(descent.slopeAlong(current, direction)), direction);
  };
}

/** A new accelerator, which remembers nothing. */
export function createAccelerator(
  name: Acceleration,
  descent: Descent,
  spectralRadius: number,
): Accelerator | undefined {
  switch (name) {
    case "none":
      return undefined;
    case "nesterov":
      return nesterov();
    case "chebyshev":
      return chebyshev(spectralRadius);
    case "anderson":
      return anderson();
    case "conjugate-gradient":
      return conjugateGradient(descent);
  }
}
