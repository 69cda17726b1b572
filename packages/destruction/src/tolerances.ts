import { type Physics, getSettings } from "@saddle/engine";

/** Lengths in a world's units. */
export interface Tolerances {
  /** The spacing of the grid that the clipper works on. A power of two, so that what is on it stays there. */
  step: number;
  /** Shapes that are this near to each other are joined, and what is thinner is rounding error. */
  touch: number;
  /** How far a polygon may stray from the curve that it stands for. */
  sag: number;
  /** What is thinner than this could trip a character, and yet not be seen. */
  speck: number;
  /** The side of a terrain's cells, unless another is given. */
  cell: number;
}

/** m. Far below the overlap that resting contacts have, and coarse enough for a kilometre's products to be exact. */
const STEP = 2e-5;

export function tolerancesOf(physics: Physics): Tolerances {
  const meter = getSettings(physics).unitsPerMeter;
  let step = 1;
  while (step > STEP * meter) step /= 2;
  while (2 * step <= STEP * meter) step *= 2;
  return { step, touch: 4 * step, sag: 0.0025 * meter, speck: 0.01 * meter, cell: 2 * meter };
}
