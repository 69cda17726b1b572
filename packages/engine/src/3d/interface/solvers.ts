// The solvers' package does not know which space a world is in.
import type { Physics } from "@saddle/core/3d";
import * as solvers from "@saddle/solvers/3d";
import { inSpace } from "../state.js";

/** The contacts and joints of the present step. Call it in a solver, or in a system between "forces" and "integration". */
export function readProblem(physics: Physics): solvers.Problem {
  return solvers.readProblem(inSpace(physics));
}

/**
 * Takes a solver's answer: each body's `nextVelocity` and `shift`, and each row's `impulse`. A body whose velocity is
 * left as it came in keeps its motion, which for a free body is exact.
 */
export function writeSolution(physics: Physics, problem: solvers.Problem): void {
  solvers.writeSolution(inSpace(physics), problem);
}
