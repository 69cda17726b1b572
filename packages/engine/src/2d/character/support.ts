// What a character stands on. It is found afresh in each move, so that there is nothing for a rollback to miss.
import { type Point, type Vector, normalized, plus } from "@saddle/core";
import { vec2 } from "gl-matrix";
import type { Obstacle, Surroundings } from "./surroundings.js";
import { GROUND_REACH } from "./tolerances.js";

export interface Support {
  ground: Obstacle;
  /** Where the character rests on it. */
  position: Point;
  /** The normal to walk along. */
  normal: Vector;
  /** It is held by a steep contact: a round foot on the edge of a ledge, or wedged between two steep slopes. */
  isSteep: boolean;
}

/** The part of a vector that lies along a surface. */
export function alongSurface(vector: Vector, normal: Vector): Point {
  return plus(vector, normal, -vec2.dot(vector, normal));
}

/** The level direction in which a surface faces. */
export function outwardFrom(around: Surroundings, normal: Vector): Point {
  return normalized(alongSurface(normal, around.up));
}

/** The support that the character would come to by dropping from `from`, by `drop` and the ground's reach at most. */
export function findSupport(around: Surroundings, from: Vector, drop: number = 0): Support | undefined {
  const { up, down, character } = around;
  if (up[0] === 0 && up[1] === 0) return undefined;
  const reach = GROUND_REACH * character.skin;
  const below = around.sweep(from, down, drop + reach);
  if (below.length === 0) return undefined;
  const [first] = below;
  const position = plus(from, down, first.distance);
  const floor = below.find(({ normal, distance }) => distance <= first.distance + reach && around.isWalkable(normal));
  if (floor) return { ground: floor, position, normal: floor.normal, isSteep: false };
  const isHeld = isOnLedge(around, position, first) || isWedged(around, position, first);
  return isHeld ? { ground: first, position, normal: up, isSteep: true } : undefined;
}

/** Where a move starts. A cast can miss an edge that is exactly under the character's own, so what is near counts too. */
export function currentSupport(around: Surroundings): Support | undefined {
  const { start: position, nearestFloor: ground } = around;
  return findSupport(around, position) ?? (ground && { ground, position, normal: ground.normal, isSteep: false });
}

/** Whether a steep contact is with the edge of a floor that is no more than a step above the feet. */
function isOnLedge(around: Surroundings, position: Vector, { point, normal }: Obstacle): boolean {
  const { skin, stepHeight } = around.character;
  const overTheEdge = plus(plus(point, around.up, skin), outwardFrom(around, normal), -skin / 4);
  return around.hasFloorBelow(overTheEdge, 2 * skin) && around.heightAboveFeet(position, point) <= stepHeight;
}

function isWedged(around: Surroundings, position: Vector, { normal }: Obstacle): boolean {
  const downhill = normalized(alongSurface(around.down, normal));
  const outward = outwardFrom(around, normal);
  const ahead = around.sweep(position, downhill, GROUND_REACH * around.character.skin);
  return ahead.some((other) => around.isWalkable(other.normal) || vec2.dot(other.normal, outward) < 0);
}

/** Follows the ground down, but around the edge of a ledge only where a stair lies beyond it. */
export function snapToGround(around: Surroundings, from: Vector, drop: number): Support | undefined {
  const support = findSupport(around, from, drop);
  const { skin, snapDistance } = around.character;
  if (!support?.isSteep || support.ground.distance <= GROUND_REACH * skin) return support;
  const { point, normal } = support.ground;
  return around.hasFloorBelow(plus(point, outwardFrom(around, normal), skin), snapDistance + skin)
    ? support
    : undefined;
}
