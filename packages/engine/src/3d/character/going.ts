// What every way of going is made of: a straight stretch, and the turning of a motion by what it has met.
import type { Obstacle, Route } from "../../character/model.js";
import { PARALLEL } from "../../character/tolerances.js";
import { type Vector, lengthOf, plus, scaled } from "../../character/vectors.js";
import { nearestAllowed } from "../../character/velocity.js";
import { type SpatialSurroundings, sweep } from "./searches.js";

/** What stopped a stretch, and the share of it that was left. */
export interface Stop {
  obstacle: Obstacle;
  shareLeft: number;
}

export function goStraight(around: SpatialSurroundings, route: Route, way: Vector, except?: number): Stop | undefined {
  const length = lengthOf(way);
  if (length === 0) return undefined;
  const direction = scaled(way, 1 / length);
  const obstacle = sweep(around, route.position, direction, length, except);
  route.position = plus(route.position, direction, obstacle?.distance ?? length);
  return obstacle && { obstacle, shareLeft: 1 - obstacle.distance / length };
}

/**
 * The nearest motion that goes into none of the surfaces. It never goes against what was wanted, so a character that
 * keeps wanting the same comes to rest in any corner.
 */
export function deflected(wanted: Vector, normals: readonly Vector[]): Vector {
  const allowed = nearestAllowed(
    wanted,
    normals.map((normal) => ({ normal, speed: 0 })),
  );
  return scaled(allowed, lengthOf(allowed) > PARALLEL * lengthOf(wanted) ? 1 : 0);
}
