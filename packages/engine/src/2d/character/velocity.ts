// The velocity that a move hands back, for the game to start the next one from.
import { type Point, type Vector, cross, minus, plus } from "@saddle/core";
import { vec2 } from "gl-matrix";
import type { CharacterHit } from "./character.js";
import { type Support, alongSurface, outwardFrom } from "./support.js";
import type { Surroundings } from "./surroundings.js";
import { PARALLEL } from "./tolerances.js";

interface ClipPlane {
  normal: Vector;
  /** The speed at which it retreats, and so may be followed. */
  retreatSpeed: number;
}

/** Each obstacle takes the speed into it, but for as much as it gives way by. `carried` is the ground's velocity. */
export function remainingVelocity(
  around: Surroundings,
  velocity: Vector,
  hits: readonly CharacterHit[],
  carried: Vector,
  support: Support | undefined,
): Point {
  const planes = hits
    .filter((hit) => !around.isWalkable(hit.normal))
    .map((hit): ClipPlane => {
      const normal = blockingNormal(around, hit.normal, support);
      return { normal, retreatSpeed: Math.max(0, -vec2.dot(minus(hit.velocity, carried), normal)) };
    });
  return nearestAllowed(support ? alongSurface(velocity, around.up) : velocity, planes);
}

/** The direction in which a surface holds the character back. */
function blockingNormal(around: Surroundings, normal: Vector, support: Support | undefined): Vector {
  // A steep slope counts as a wall, and leaves a fall alone.
  if (!support) return vec2.dot(normal, around.up) > 0 ? outwardFrom(around, normal) : normal;
  // Judged along the ground, since a ramp can lead into a ceiling that is level, or even faces ahead.
  const facing = cross(normal, support.normal);
  return plus([0, 0], around.side, Math.abs(facing) > PARALLEL ? Math.sign(facing) : 0);
}

const speedInto = ({ normal, retreatSpeed }: ClipPlane, velocity: Vector): number =>
  -vec2.dot(velocity, normal) - retreatSpeed;

/** The velocity nearest to `wanted` that runs into none of the planes. Taking them in turn would leave some in a corner. */
function nearestAllowed(wanted: Vector, planes: readonly ClipPlane[]): Point {
  let allowed: Point = [wanted[0], wanted[1]];
  for (const [index, plane] of planes.entries()) {
    if (speedInto(plane, allowed) <= 0) continue;
    allowed = plus(wanted, plane.normal, speedInto(plane, wanted));
    const tangent: Vector = [plane.normal[1], -plane.normal[0]];
    for (const earlier of planes.slice(0, index)) {
      const [excess, relief] = [speedInto(earlier, allowed), vec2.dot(tangent, earlier.normal)];
      if (excess > 0 && Math.abs(relief) > PARALLEL) allowed = plus(allowed, tangent, excess / relief);
    }
  }
  return allowed;
}
