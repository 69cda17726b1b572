export { planarConstraints } from "./2d/constraints.js";
export {
  type JacobianEntry,
  type Problem,
  type ProblemBody,
  type ProblemRow,
  type Twist,
  readProblem,
  writeSolution,
} from "./2d/problem.js";
export * from "./shared.js";
