// One step of a problem under a method, whole or in substeps.
import { createModel, type Model } from "../model/model.js";
import type { AnyProblem } from "../model/space.js";
import { toTwists } from "../model/unknowns.js";
import type { Problem2D, Problem3D } from "../spaces.js";
import type { Solution } from "./descent.js";
import { findMethod, residualAt, solveModel, type LabSolverName, type Method } from "./methods.js";
import type { LabSolverOptions } from "./options.js";
import { takeSubsteps, type Outcome } from "./substeps.js";

/** How a solve ended. */
export interface SolveReport {
  /** Of all its substeps. */
  readonly iterations: number;
  /** How far the result, or the last substep's, is from solving the solver's own soft rows: a mass-weighted root mean square, m/s. */
  readonly residual: number;
}

/**
 * Runs one of the lab's solvers on a problem, and fills in each body's `nextVelocity` and each row's `impulse`. Substeps
 * fill in `shift` too.
 */
export function solveProblem(
  problem: Problem2D | Problem3D,
  name: LabSolverName,
  options: LabSolverOptions = {},
): SolveReport {
  return solveWith(problem, findMethod(name, options));
}

export function solveWith(problem: AnyProblem, method: Method): SolveReport {
  if (problem.rows.length === 0) return { iterations: 0, residual: 0 };
  const { substeps = 1 } = method.options;
  const report = { iterations: 0, residual: 0 };
  let substepsLeft = substeps;
  const solve = (model: Model): Solution => {
    const { solution, iterations } = solveModel(model, method);
    report.iterations += iterations;
    if (--substepsLeft === 0) report.residual = residualAt(model, solution, method);
    return solution;
  };
  const take = substeps > 1 ? takeSubsteps : takeWholeStep;
  writeOutcome(problem, take(problem, method.options, solve));
  return report;
}

function takeWholeStep(problem: AnyProblem, options: LabSolverOptions, solve: (model: Model) => Solution): Outcome {
  const model = createModel(problem, options);
  const { velocities, impulses } = solve(model);
  return { velocities: toTwists(model, velocities), impulses };
}

function writeOutcome({ bodies, rows }: AnyProblem, { velocities, shifts, impulses }: Outcome): void {
  const pushed = new Set<number>();
  rows.forEach((row, i) => {
    row.impulse = impulses[i];
    if (row.impulse !== 0) for (const { body } of row.jacobian) pushed.add(body);
  });
  bodies.forEach((body, i) => {
    // A body that nothing pushes is in free flight, however slowly a primal descent would find that out.
    body.nextVelocity = pushed.has(i) ? velocities[i] : [...body.freeVelocity];
    if (shifts && pushed.has(i)) body.shift = shifts[i];
  });
}
