// Motion off the ground, and motion that is not the character's own: as far as a surface, and then along it.
import { type Point, type Vector, normalized, plus } from "@saddle/core";
import { vec2 } from "gl-matrix";
import { alongSurface } from "./support.js";
import type { Obstacle, Surroundings } from "./surroundings.js";
import { MAX_SLIDES, NEGLIGIBLE, PARALLEL } from "./tolerances.js";

/** Where a move has got to, and what has stood in its way. */
export interface Route {
  position: Point;
  obstacles: Obstacle[];
}

/** What is left of a motion that meets a surface. */
type Deflection = (motion: Vector, normal: Vector) => Vector;

export function slide(
  around: Surroundings,
  route: Route,
  displacement: Vector,
  deflect: Deflection = alongSurface,
  except?: number,
): void {
  let motion = displacement;
  let fractionLeft = 1;
  let previous: Vector | undefined;
  for (let turn = 0; turn < MAX_SLIDES; turn++) {
    const length = Math.sqrt(vec2.squaredLength(motion));
    if (length === 0) return;
    const direction = normalized(motion);
    const obstacle = around.sweep(route.position, direction, length, except).at(0);
    route.position = plus(route.position, direction, obstacle?.distance ?? length);
    if (!obstacle) return;
    route.obstacles.push(obstacle);
    fractionLeft *= 1 - obstacle.distance / length;
    // Each surface turns what was asked for. A slide that was turned again would run back out of a blunt corner.
    motion = deflect(plus([0, 0], displacement, fractionLeft), obstacle.normal);
    const isCornered = previous !== undefined && vec2.dot(motion, previous) < -PARALLEL * length;
    if (isCornered) return;
    previous = obstacle.normal;
  }
}

/** Slides through the air. A fall does not turn into a slide on walkable ground, nor a run into a climb on steep ground. */
export function fly(around: Surroundings, route: Route, displacement: Vector): void {
  const { up, side } = around;
  slide(around, route, displacement, (motion, normal) => {
    const flatness = vec2.dot(normal, up);
    if (flatness <= 0) return alongSurface(motion, normal);
    if (around.isWalkable(normal)) return plus([0, 0], [normal[1], -normal[0]], vec2.dot(motion, side) / flatness);
    const level = alongSurface(motion, up);
    const kept = vec2.dot(level, normal) < 0 ? plus(motion, level, -1) : motion;
    return vec2.dot(kept, normal) < 0 ? alongSurface(kept, normal) : kept;
  });
}

/**
 * Restores the skin, one surface at a time and the deepest first, so that a buried seam is never asked for the way out.
 * Returns whether the character is left overlapping something.
 */
export function depenetrate(around: Surroundings, route: Route): boolean {
  const { up, character } = around;
  for (let turn = 0; ; turn++) {
    // A dynamic body that leans on the character is held off by the solver, and must not shove it along.
    const deepest = around
      .overlapsAt(route.position)
      .find(({ body, normal }) => !around.isDynamic(body) || around.isWalkable(normal));
    if (!deepest) return false;
    const { normal, distance } = deepest;
    if (turn === MAX_SLIDES) return distance < -NEGLIGIBLE * character.skin;
    const way = around.isWalkable(normal) ? up : normal;
    const detour: Route = { position: route.position, obstacles: [] };
    slide(around, detour, plus([0, 0], way, (character.skin - distance) / vec2.dot(way, normal)));
    route.position = detour.position;
    if (distance < 0) route.obstacles.push(deepest);
  }
}
