// Finding what a character stands on: a floor, a step, or steep faces that it is wedged between.
import type { Obstacle, Route, Support } from "../../character/model.js";
import { isWalkable } from "../../character/surroundings.js";
import { GROUND_REACH, MAX_SLIDES } from "../../character/tolerances.js";
import { type Vector, alongSurface, dot, lengthOf, minus, normalized, plus, scaled } from "../../character/vectors.js";
import { deflected, goStraight } from "./going.js";
import { floorBefore, isStep } from "./ledges.js";
import { type SpatialSurroundings, sweep } from "./searches.js";

export function supportOn(ground: Obstacle, position: Vector): Support {
  return { ground, position, normal: ground.normal, isSteep: false };
}

/** The support that the character would come to by dropping from `from`, by `drop` and the ground's reach at most. */
export function findSupport(around: SpatialSurroundings, from: Vector, drop: number = 0): Support | undefined {
  const { up, down, character } = around;
  if (lengthOf(up) === 0) return undefined;
  const reach = GROUND_REACH * character.skin;
  const first = sweep(around, from, down, drop + reach);
  if (!first) return undefined;
  const position = plus(from, down, first.distance);
  if (isWalkable(around, first.normal)) return supportOn(first, position);
  if (!isStep(around, position, first)) return slideDown(around, position, first, drop + reach - first.distance);
  const below = sweep(around, position, normalized(deflected(down, [first.normal])), reach);
  if (below && isWalkable(around, below.normal)) return supportOn(below, position);
  return { ground: first, position, normal: up, isSteep: true };
}

/** The support that a steep face leads to within `drop`. Faces wedge the character where their crease could be walked on. */
function slideDown(around: SpatialSurroundings, from: Vector, face: Obstacle, drop: number): Support | undefined {
  const { up, down } = around;
  const route: Route = { position: from, obstacles: [] };
  const normals = [face.normal];
  for (let turn = 0; turn < MAX_SLIDES; turn++) {
    const way = deflected(down, normals);
    const normal = normalized(minus(way, down));
    if (isWalkable(around, normal)) return { ground: face, position: route.position, normal, isSteep: true };
    const dropLeft = drop - dot(minus(route.position, from), down);
    const next = goStraight(around, route, scaled(way, dropLeft / dot(way, down)))?.obstacle;
    if (!next) return undefined;
    const { position } = route;
    if (isWalkable(around, next.normal)) return supportOn(next, position);
    if (isStep(around, position, next)) return { ground: next, position, normal: up, isSteep: true };
    normals.push(next.normal);
  }
  return undefined;
}

/** Where a move starts. A flat foot touches at any of its corners, but a turning platform must carry it by its middle. */
export function currentSupport(around: SpatialSurroundings): Support | undefined {
  const { start, up } = around;
  const support = findSupport(around, start);
  return support && { ...support, foot: plus(start, up, dot(minus(support.ground.point, start), up)) };
}

/**
 * Follows the ground down after a level `stride`. It leaves to a fall what would be seen as a jerk: a slide down a steep
 * face that is longer than the stride, or the way round the edge of a ledge with no stair beyond it.
 */
export function snapToGround(
  around: SpatialSurroundings,
  from: Vector,
  drop: number,
  stride: Vector,
): Support | undefined {
  const { up, character } = around;
  const reach = GROUND_REACH * character.skin;
  const support = findSupport(around, from, drop);
  if (!support) return undefined;
  const { position, ground, isSteep } = support;
  const way = minus(position, from);
  if (lengthOf(alongSurface(way, up)) > lengthOf(stride) + 2 * reach) return undefined;
  const isLeaving = isSteep && dot(stride, ground.normal) > 0 && -dot(way, up) > reach;
  const isBrink = isLeaving && isStep(around, position, ground) && !floorBefore(around, ground, character.snapDistance);
  return isBrink ? undefined : support;
}
