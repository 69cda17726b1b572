import { pieces } from "../../../core/kernels";
import { Collider, Ray, Trajectory, timeOfImpact } from "../../kernels";
import { Span } from "../../kernels/narrow/span";
import { A, answer, answerPair } from "./pieces";

const line = new Ray();
const span = new Span();
const collider = new Collider();
const trajectoryA = new Trajectory();
const trajectoryB = new Trajectory();

/** Answers the distances at which a line enters and leaves piece A, and then the normals there in A's frame. */
export function measureSpan(x: f64, y: f64, directionX: f64, directionY: f64): bool {
  line.x = x;
  line.y = y;
  line.directionX = directionX;
  line.directionY = directionY;
  const meets = span.measure(line, pieces[A]);
  answer.clear();
  answerPair(span.enter, span.exit);
  answerPair(span.enterNormalX, span.enterNormalY);
  answerPair(span.exitNormalX, span.exitNormalY);
  return meets;
}

export function launch(slot: i32, vx: f64, vy: f64, spin: f64, ax: f64, ay: f64): void {
  const trajectory = slot === A ? trajectoryA : trajectoryB;
  trajectory.launch(pieces[slot], vx, vy, spin);
  trajectory.ax = ax;
  trajectory.ay = ay;
}

export function findImpact(until: f64, target: f32, tolerance: f32): f64 {
  return timeOfImpact(trajectoryA, trajectoryB, 0, until, target, tolerance, collider);
}
