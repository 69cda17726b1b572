import { SOLVER_NAMES, type SolverName } from "@saddle/core/shared";
import { checkOptions } from "../checks.js";
import { readProblem, writeSolution, type Physics2D, type Physics3D } from "../spaces.js";
import { findMethod, type LabSolverName, type Method } from "./methods.js";
import { solverChecks, type LabSolverOptions } from "./options.js";
import { solveWith, type SolveReport } from "./step.js";

/** One of the paper's solvers, ready for the `createPhysics` or `setSolver` of either dimension. */
export interface LabSolver {
  readonly name: string;
  solve(physics: Physics2D | Physics3D, dt: number): void;
  /** How its latest solve ended. */
  readonly lastSolve: SolveReport;
}

/** A solver of the engine or of the lab, by name. */
export type AnySolverName = SolverName | LabSolverName;

function isProductionSolver(name: unknown): name is SolverName {
  return SOLVER_NAMES.includes(name as SolverName);
}

function solverOf(name: string, method: Method): LabSolver {
  const solver = {
    name,
    lastSolve: { iterations: 0, residual: 0 },
    solve(physics: Physics2D | Physics3D): void {
      const problem = readProblem(physics);
      solver.lastSolve = solveWith(problem, method);
      writeSolution(physics, problem);
    },
  };
  return solver;
}

/** Makes one of the paper's solvers. An unknown name or option throws, with the valid ones. */
export function createLabSolver(name: LabSolverName, options: LabSolverOptions = {}): LabSolver {
  return solverOf(name, findMethod(name, options));
}

/**
 * What `createPhysics` and `setSolver` take, for any solver's name. The options are those of the lab's solvers: the
 * engine's own choose for themselves, and ignore them.
 */
export function solverByName(name: AnySolverName, options: LabSolverOptions = {}): SolverName | LabSolver {
  if (!isProductionSolver(name)) return solverOf(name, findMethod(name, options, SOLVER_NAMES));
  checkOptions(options, solverChecks);
  return name;
}
