// Where the nodes' present velocities take a joint. A body that has no node goes as its motion says.
import { Twist, motions, scaled, world } from "../../../core/kernels";
import { Frame } from "../rows/frame";
import { Term } from "../rows/term";
import { Problem } from "./problem";

export function speedAtNodes(term: Term, problem: Problem): f64 {
  return term.rateOf(endVelocityOf(term.bodyA, problem), endVelocityOf(term.bodyB, problem));
}

/** Moves a frame on by a step. */
export function advanceByNodes(frame: Frame, problem: Problem): void {
  const dt = <f32>world.dt;
  const a = endVelocityOf(frame.constraint.bodyA, problem);
  const b = endVelocityOf(frame.constraint.bodyB, problem);
  frame.advance(scaled(b.minus(a), dt), scaled(a.angular.lanes, dt), scaled(b.angular.lanes, dt));
}

function endVelocityOf(body: i32, problem: Problem): Twist {
  return motions[body].inverseMass === 0 ? motions[body].end : problem.nodeOf(body).velocity;
}
