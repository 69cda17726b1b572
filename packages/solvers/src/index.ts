export { constraintsOf, writeConstraints } from "./constraints.js";
export {
  type JacobianEntry,
  type Problem,
  type ProblemBody,
  type ProblemRow,
  type Twist,
  readProblem,
  writeSolution,
} from "./2d/problem.js";
export { sampleTrack } from "./tracks.js";
