export * from "../shared.js";
export { FULL_TURN } from "./angles.js";
export { spatialConstraints } from "./constraints.js";
export { evaluateProblem, evaluateRow } from "./evaluation.js";
export { readProblem, writeSolution } from "./problem.js";
export type { JacobianEntry, Problem, ProblemBody, ProblemRow, RowGeometry, Twist } from "./problem.js";
export { withWinding } from "./winding.js";
