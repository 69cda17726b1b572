import { distanceBetween } from "../model/residual.js";
import { findMethod, residualAt, solveModel, type LabSolverName, type Method } from "../solvers/methods.js";
import type { LabSolverOptions } from "../solvers/options.js";
import { firstModel } from "../solvers/substeps.js";
import type { Problem2D, Problem3D } from "../spaces.js";
import { solveExactly } from "./conditioning.js";

/** One solve, iteration by iteration, from the start at index 0. Mass-weighted root mean squares, m/s. */
export interface Convergence {
  /** How far each iterate is from satisfying the solver's own rows. */
  readonly residuals: number[];
  /** How far its velocities are from the solution's. Empty if any row is infinitely stiff. */
  readonly errors: number[];
}

/**
 * Follows one of the paper's solvers through a problem, which is left as it is. The friction bounds stay fixed, so that
 * the problem has one solution, the same for every solver on frozen rows, and another for those that relinearise. Of
 * substeps, it follows the first.
 */
export function traceConvergence(
  problem: Problem2D | Problem3D,
  name: LabSolverName,
  options: LabSolverOptions = {},
): Convergence {
  const method = findMethod(name, options);
  const fixed: Method = { ...method, options: { ...method.options, frictionBounds: "fixed" } };
  const model = firstModel(problem, fixed.options);
  const solution = model.rows.every(({ gain }) => gain < Infinity) ? solveExactly(model) : undefined;
  const trace: Convergence = { residuals: [], errors: [] };
  solveModel(model, fixed, (at) => {
    trace.residuals.push(residualAt(model, at, fixed));
    if (solution) trace.errors.push(distanceBetween(model, at.velocities, solution.velocities));
  });
  return trace;
}
