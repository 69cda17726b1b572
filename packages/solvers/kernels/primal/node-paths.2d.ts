// Where the nodes' present velocities take a joint. A body that has no node goes as its motion says.
import { Motion, motions, world } from "../../../core/kernels";
import { Frame } from "../rows/frame";
import { Term } from "../rows/term";
import { Node } from "./node";
import { Problem } from "./problem";
import { Twist } from "./twist";

/** @inline */
export function speedAtNodes(term: Term, problem: Problem): f64 {
  const a = endVelocityOf(term.bodyA, problem);
  const b = endVelocityOf(term.bodyB, problem);
  return term.rateOf(b.x - a.x, b.y - a.y, a.spin, b.spin);
}

/** Moves a frame on by a step. @inline */
export function advanceByNodes(frame: Frame, problem: Problem): void {
  const dt = world.dt;
  const a = endVelocityOf(frame.constraint.bodyA, problem);
  const b = endVelocityOf(frame.constraint.bodyB, problem);
  frame.advance(dt * (b.x - a.x), dt * (b.y - a.y), dt * a.spin, dt * b.spin);
}

/** A view of three fields of a node or a motion. @inline */
function endVelocityOf(body: i32, problem: Problem): Twist {
  const motion = motions[body];
  if (motion.inverseMass === 0) return changetype<Twist>(changetype<usize>(motion) + offsetof<Motion>("endX"));
  return changetype<Twist>(changetype<usize>(problem.nodeOf(body)) + offsetof<Node>("vx"));
}
