// What surfaces leave of a velocity.
import type { AnyCharacterHit, Support, Surroundings } from "./model.js";
import { isWalkable, outwardFrom } from "./surroundings.js";
import { PARALLEL } from "./tolerances.js";
import { type Vector, alongSurface, dot, lengthOf, minus, plus, scaled } from "./vectors.js";

export interface ClipPlane {
  normal: Vector;
  /** The speed at which it retreats, and so may be followed. */
  speed: number;
}

/**
 * The velocity that a move hands back, for the game to start the next one from. Each obstacle takes the speed into it, but
 * for as much as it gives way by. `carried` is the ground's velocity.
 */
export function remainingVelocity(
  around: Surroundings,
  velocity: Vector,
  hits: readonly AnyCharacterHit[],
  carried: Vector,
  support: Support | undefined,
): Vector {
  const planes = hits
    .filter((hit) => !isWalkable(around, hit.normal))
    .map((hit): ClipPlane => {
      const normal = blockingNormal(around, hit.normal, support);
      return { normal, speed: Math.max(0, -dot(minus(hit.velocity, carried), normal)) };
    });
  return nearestAllowed(support ? alongSurface(velocity, around.up) : velocity, planes);
}

/** The direction in which a surface holds the character back. */
export function blockingNormal(around: Surroundings, normal: Vector, support?: Support): Vector {
  if (support) return wallNormal(around, normal, support.normal);
  // A steep slope counts as a wall, and leaves a fall alone.
  return dot(normal, around.up) > 0 ? outwardFrom(around, normal) : normal;
}

/**
 * The level direction in which a surface holds back a walk, or zero if it is parallel to the ground. It is judged along the
 * ground, since a ramp can lead into a ceiling that is level, or even faces ahead.
 */
export function wallNormal({ up }: Surroundings, normal: Vector, groundNormal: Vector): Vector {
  const level = alongSurface(plus(normal, groundNormal, -dot(normal, up) / dot(groundNormal, up)), up);
  const length = lengthOf(level);
  return level.map((part) => (length > PARALLEL ? part / length : 0));
}

const speedInto = ({ normal, speed }: ClipPlane, velocity: Vector): number => -dot(velocity, normal) - speed;

/**
 * The velocity nearest to `wanted` that runs into none of the planes. Taking them in turn would leave some in a corner. But
 * where one more plane spoils the answer, the new one lies in that plane, and is found there in the same way (Seidel).
 */
export function nearestAllowed(wanted: Vector, planes: readonly ClipPlane[]): Vector {
  let allowed = wanted;
  for (const [index, plane] of planes.entries()) {
    if (speedInto(plane, allowed) <= 0) continue;
    const inPlane = plus(wanted, plane.normal, speedInto(plane, wanted));
    const traces = planes.slice(0, index).flatMap((earlier): ClipPlane[] => {
      const across = alongSurface(earlier.normal, plane.normal);
      const sine = lengthOf(across);
      const speed = (earlier.speed - plane.speed * dot(earlier.normal, plane.normal)) / sine;
      return sine > PARALLEL ? [{ normal: scaled(across, 1 / sine), speed }] : [];
    });
    allowed = nearestAllowed(inPlane, traces);
  }
  return allowed;
}
