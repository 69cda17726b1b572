import { clamp, dot, type Numbers } from "../algebra/vectors.js";
import { RowSolver } from "./corrections.js";
import { excessSpeeds, momentumError, type Model } from "./model.js";

/**
 * How far velocities and impulses are from solving a model, as a mass-weighted root mean square speed in m/s. It has two
 * parts: momentum that the impulses do not explain, which is all that a primal solver gets wrong; and the impulse that
 * each row lacks by its own law, which is all that a dual solver gets wrong.
 * Given the same model with its rows `turned`, each error counts as the least that it is on the way between the two.
 */
export function residualOf(model: Model, velocities: Numbers, impulses: Numbers, turned: Model = model): number {
  const { masses } = model;
  const solver = new RowSolver(model);
  // Both parts are scaled so that their squares are twice an energy.
  const unexplained = (by: Model): number[] =>
    momentumError(by, velocities, impulses).map((error, i) => error / Math.sqrt(masses[i]));
  const lacking = (by: Model): number[] =>
    solver.correctAll(excessSpeeds(by, velocities), impulses).map((lack, i) => lack * Math.sqrt(solver.mobilities[i]));
  const errors = [...unexplained(model), ...lacking(model)];
  const others = turned === model ? errors : [...unexplained(turned), ...lacking(turned)];
  const least = errors.map((error, i) => clamp(0, Math.min(error, others[i]), Math.max(error, others[i])));
  return meanSpeed(model, dot(least, least));
}

/** The mass-weighted root mean square difference between two sets of velocities, m/s. */
export function distanceBetween(model: Model, a: Numbers, b: Numbers): number {
  return meanSpeed(
    model,
    model.masses.reduce((sum, mass, i) => sum + mass * (a[i] - b[i]) ** 2, 0),
  );
}

function meanSpeed({ totalMass }: Model, twiceEnergy: number): number {
  return Math.sqrt(twiceEnergy / (totalMass || 1));
}
