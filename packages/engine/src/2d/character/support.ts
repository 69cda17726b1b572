// Finding what a character stands on.
import type { Obstacle, Support } from "../../character/model.js";
import { isWalkable, outwardFrom } from "../../character/surroundings.js";
import { GROUND_REACH, NEGLIGIBLE } from "../../character/tolerances.js";
import { type Vector, alongSurface, dot, lengthOf, minus, normalized, plus } from "../../character/vectors.js";
import { type PlanarSurroundings, hasFloorBelow, sweep } from "./searches.js";

/** The support that the character would come to by dropping from `from`, by `drop` and the ground's reach at most. */
export function findSupport(around: PlanarSurroundings, from: Vector, drop: number = 0): Support | undefined {
  const { up, down, character } = around;
  if (lengthOf(up) === 0) return undefined;
  const reach = GROUND_REACH * character.skin;
  const below = sweep(around, from, down, drop + reach);
  if (below.length === 0) return undefined;
  const [first] = below;
  const position = plus(from, down, first.distance);
  const floor = below.find(({ normal, distance }) => distance <= first.distance + reach && isWalkable(around, normal));
  if (floor) return { ground: floor, position, normal: floor.normal, isSteep: false };
  const isHeld = isOnLedge(around, position, first) || isWedged(around, position, first);
  return isHeld ? { ground: first, position, normal: up, isSteep: true } : undefined;
}

/** Where a move starts. A cast can miss an edge that is exactly under the character's own, so what is near counts too. */
export function currentSupport(around: PlanarSurroundings): Support | undefined {
  const { start: position, obstacles, character } = around;
  const near = obstacles.find(
    ({ normal, distance }) => distance <= (1 + NEGLIGIBLE) * character.skin && isWalkable(around, normal),
  );
  return (
    findSupport(around, position) ??
    (near && { ground: { ...near, distance: 0 }, position, normal: near.normal, isSteep: false })
  );
}

/** Whether a steep contact is with the edge of a floor that is no more than a step above the feet. */
function isOnLedge(around: PlanarSurroundings, position: Vector, { point, normal }: Obstacle): boolean {
  const { skin, stepHeight } = around.character;
  const overTheEdge = plus(plus(point, around.up, skin), outwardFrom(around, normal), -skin / 4);
  return (
    hasFloorBelow(around, overTheEdge, 2 * skin) && around.feet + dot(minus(point, position), around.up) <= stepHeight
  );
}

function isWedged(around: PlanarSurroundings, position: Vector, { normal }: Obstacle): boolean {
  const downhill = normalized(alongSurface(around.down, normal));
  const outward = outwardFrom(around, normal);
  const ahead = sweep(around, position, downhill, GROUND_REACH * around.character.skin);
  return ahead.some((other) => isWalkable(around, other.normal) || dot(other.normal, outward) < 0);
}

/** Follows the ground down, but around the edge of a ledge only where a stair lies beyond it. */
export function snapToGround(around: PlanarSurroundings, from: Vector, drop: number): Support | undefined {
  const support = findSupport(around, from, drop);
  const { skin, snapDistance } = around.character;
  if (!support?.isSteep || support.ground.distance <= GROUND_REACH * skin) return support;
  const { point, normal } = support.ground;
  return hasFloorBelow(around, plus(point, outwardFrom(around, normal), skin), snapDistance + skin)
    ? support
    : undefined;
}
