// Where the nodes' present velocities take a joint. A body that has no node goes as its motion says.
import { Constraint, motions, world } from "../../../core/kernels";
import { Frame } from "../rows/frame";
import { Term } from "../rows/term";
import { Problem } from "./problem";

export function speedAtNodes(term: Term, problem: Problem): f64 {
  const x = velocityX(term.bodyB, problem) - velocityX(term.bodyA, problem);
  const y = velocityY(term.bodyB, problem) - velocityY(term.bodyA, problem);
  return term.rateOf(x, y, spinOf(term.bodyA, problem), spinOf(term.bodyB, problem));
}

/** Moves a constraint's frame on by a step. */
export function advanceByNodes(frame: Frame, constraint: Constraint, problem: Problem): void {
  const dt = world.dt;
  const x = velocityX(constraint.bodyB, problem) - velocityX(constraint.bodyA, problem);
  const y = velocityY(constraint.bodyB, problem) - velocityY(constraint.bodyA, problem);
  frame.advance(dt * x, dt * y, dt * spinOf(constraint.bodyA, problem), dt * spinOf(constraint.bodyB, problem));
}

function velocityX(body: i32, problem: Problem): f64 {
  return motions[body].inverseMass > 0 ? problem.nodeOf(body).vx : motions[body].endX;
}

function velocityY(body: i32, problem: Problem): f64 {
  return motions[body].inverseMass > 0 ? problem.nodeOf(body).vy : motions[body].endY;
}

function spinOf(body: i32, problem: Problem): f64 {
  return motions[body].inverseMass > 0 ? problem.nodeOf(body).omega : motions[body].endSpin;
}
