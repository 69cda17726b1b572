import { NEVER } from "../../../collision/kernels";
import { Piece, world } from "../../../core/kernels";

export function isCenteredBall(piece: Piece): bool {
  return piece.vertexCount === 1 && piece.isAtCenterOfMass;
}

/**
 * When two balls touch, from the roots of a quadratic. It takes the square of the offset between their centres at `from`, that
 * offset times the velocity that closes it, and the square of that velocity.
 */
export function timeOfTouch(apart: f64, approach: f64, speed: f64, radii: f64, from: f64, tolerance: f32): f64 {
  if (approach <= 0) return NEVER;
  if (apart <= (radii + tolerance) * (radii + tolerance)) return from;
  const excess = apart - radii * radii;
  const time = from + excess / (approach + sqrt(approach * approach - speed * excess));
  return time <= world.dt ? time : NEVER;
}
