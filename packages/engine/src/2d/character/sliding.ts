// Motion off the ground, and motion that is not the character's own: as far as a surface, and then along it.
import type { Route, Support } from "../../character/model.js";
import { isWalkable, mayShove } from "../../character/surroundings.js";
import { MAX_SLIDES, NEGLIGIBLE, PARALLEL } from "../../character/tolerances.js";
import { type Vector, alongSurface, dot, lengthOf, minus, normalized, plus, scaled } from "../../character/vectors.js";
import { type PlanarSurroundings, overlapsAt, sweep } from "./searches.js";
import { findSupport } from "./support.js";

/** What is left of a motion that meets a surface. */
type Deflection = (motion: Vector, normal: Vector) => Vector;

export function slide(
  around: PlanarSurroundings,
  route: Route,
  displacement: Vector,
  except?: number,
  deflect: Deflection = alongSurface,
): void {
  let motion = displacement;
  let fractionLeft = 1;
  let previous: Vector | undefined;
  for (let turn = 0; turn < MAX_SLIDES; turn++) {
    const length = lengthOf(motion);
    if (length === 0) return;
    const direction = normalized(motion);
    const obstacle = sweep(around, route.position, direction, length, except).at(0);
    route.position = plus(route.position, direction, obstacle?.distance ?? length);
    if (!obstacle) return;
    route.obstacles.push(obstacle);
    fractionLeft *= 1 - obstacle.distance / length;
    // Each surface turns what was asked for. A slide that was turned again would run back out of a blunt corner.
    motion = deflect(scaled(displacement, fractionLeft), obstacle.normal);
    const isCornered = previous !== undefined && dot(motion, previous) < -PARALLEL * length;
    if (isCornered) return;
    previous = obstacle.normal;
  }
}

/** Slides through the air. A fall does not turn into a slide on walkable ground, nor a run into a climb on steep ground. */
export function fly(around: PlanarSurroundings, route: Route, displacement: Vector): Support | undefined {
  const { up, side } = around;
  slide(around, route, displacement, undefined, (motion, normal) => {
    const flatness = dot(normal, up);
    if (flatness <= 0) return alongSurface(motion, normal);
    if (isWalkable(around, normal)) return scaled([normal[1], -normal[0]], dot(motion, side) / flatness);
    const level = alongSurface(motion, up);
    const kept = dot(level, normal) < 0 ? minus(motion, level) : motion;
    return dot(kept, normal) < 0 ? alongSurface(kept, normal) : kept;
  });
  return findSupport(around, route.position);
}

/**
 * Restores the skin, one surface at a time and the deepest first, so that a buried seam is never asked for the way out.
 * Returns whether the character is left overlapping something.
 */
export function depenetrate(around: PlanarSurroundings, route: Route): boolean {
  const { up, character } = around;
  for (let turn = 0; ; turn++) {
    const deepest = overlapsAt(around, route.position).find((overlap) => mayShove(around, overlap));
    if (!deepest) return false;
    const { normal, distance } = deepest;
    if (turn === MAX_SLIDES) return distance < -NEGLIGIBLE * character.skin;
    const way = isWalkable(around, normal) ? up : normal;
    const detour: Route = { position: route.position, obstacles: [] };
    slide(around, detour, scaled(way, (character.skin - distance) / dot(way, normal)));
    route.position = detour.position;
    if (distance < 0) route.obstacles.push(deepest);
  }
}
