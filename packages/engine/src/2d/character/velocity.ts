// The velocity that a move hands back, for the game to start the next one from.
import { type Point, type Vector, cross, minus, plus } from "@saddle/core";
import { vec2 } from "gl-matrix";
import type { CharacterHit } from "./character.js";
import { type Footing, alongSurface, outwardFrom } from "./footing.js";
import type { Surroundings } from "./surroundings.js";
import { PARALLEL } from "./tolerances.js";

interface Barrier {
  normal: Vector;
  /** The speed at which it retreats, and so may be followed. */
  givingWay: number;
}

/** Each obstacle takes the speed into it, but for as much as it gives way by. `carried` is the ground's velocity. */
export function remainingVelocity(
  around: Surroundings,
  velocity: Vector,
  hits: readonly CharacterHit[],
  carried: Vector,
  footing: Footing | undefined,
): Point {
  const barriers = hits
    .filter((hit) => !around.isWalkable(hit.normal))
    .map((hit): Barrier => {
      const normal = barringNormal(around, hit.normal, footing);
      return { normal, givingWay: Math.max(0, -vec2.dot(minus(hit.velocity, carried), normal)) };
    });
  return nearestAllowed(footing ? alongSurface(velocity, around.up) : velocity, barriers);
}

/** The direction in which a surface holds the character back. */
function barringNormal(around: Surroundings, normal: Vector, footing: Footing | undefined): Vector {
  // A steep slope counts as a wall, and leaves a fall alone.
  if (!footing) return vec2.dot(normal, around.up) > 0 ? outwardFrom(around, normal) : normal;
  // Judged along the ground, since a ramp can lead into a ceiling that is level, or even faces ahead.
  const facing = cross(normal, footing.normal);
  return plus([0, 0], around.side, Math.abs(facing) > PARALLEL ? Math.sign(facing) : 0);
}

const speedInto = ({ normal, givingWay }: Barrier, velocity: Vector): number => -vec2.dot(velocity, normal) - givingWay;

/** The velocity nearest to `wanted` that runs into none of the barriers. Taking them in turn would leave some in a corner. */
function nearestAllowed(wanted: Vector, barriers: readonly Barrier[]): Point {
  let allowed: Point = [wanted[0], wanted[1]];
  for (const [index, barrier] of barriers.entries()) {
    if (speedInto(barrier, allowed) <= 0) continue;
    allowed = plus(wanted, barrier.normal, speedInto(barrier, wanted));
    const tangent: Vector = [barrier.normal[1], -barrier.normal[0]];
    for (const earlier of barriers.slice(0, index)) {
      const [excess, relief] = [speedInto(earlier, allowed), vec2.dot(tangent, earlier.normal)];
      if (excess > 0 && Math.abs(relief) > PARALLEL) allowed = plus(allowed, tangent, excess / relief);
    }
  }
  return allowed;
}
