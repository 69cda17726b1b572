// The arithmetic that turns states into a trial's figure.

export const MILLIMETRES_PER_METRE = 1000;

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
export const speedOf = ({ velocity }: { velocity: readonly number[] }): number => Math.hypot(...velocity);
export const percentError = (measured: number, exact: number): number => (100 * (measured - exact)) / exact;

/** The value furthest from zero, with its sign. A NaN wins, so that it cannot hide. */
export const worst = (values: readonly number[]): number =>
  values.reduce((a, b) => (Number.isNaN(b) || Math.abs(b) > Math.abs(a) ? b : a), 0);

export function arithmeticGeometricMean(a: number, b: number): number {
  // Each round doubles the digits that agree.
  for (let round = 0; round < 8; round++) [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
  return a;
}

/** Tries ever harder rungs in order, and returns the last before the first failure, or else 0. */
export function climb(rungs: readonly number[], passes: (rung: number) => boolean): number {
  let reached = 0;
  for (const rung of rungs) {
    if (!passes(rung)) break;
    reached = rung;
  }
  return reached;
}
