// Telling a step from a steep slope. A contact's normal cannot, so rays look for the floors on either side of it.
import { cross } from "@saddle/core/3d";
import type { Obstacle } from "../../character/model.js";
import { isWalkable, outwardFrom } from "../../character/surroundings.js";
import { type Vector, dot, minus, plus, scaled } from "../../character/vectors.js";
import { type SpatialSurroundings, heightAboveFeet, lookAlong } from "./searches.js";

/** Skins. How far past an edge its floor is looked for. */
const INSET = 0.25;

/** Skins. A contact may lie where an edge ends, so a floor is also looked for this far to either side. */
const SIDEWAYS = [0, INSET / 2, -INSET / 2];

/** Skins. A contact that is no higher than this over a floor's plane is on its edge. */
const FLUSH = 0.1;

/** Of the step height. How far to each side of a bevelled or rounded face its floors are looked for. */
const SPANS = [1 / 16, 1 / 4, 1 / 2, 1];

/** The height of the tallest step, with room for rounding. */
export function stepLimit({ character }: SpatialSurroundings): number {
  return character.stepHeight + character.skin / 2;
}

/** Whether a steep contact holds the character: the edge of a floor no more than a step above its feet, or a face no taller than a step. */
export function isStep(around: SpatialSurroundings, position: Vector, contact: Obstacle): boolean {
  const { up, character } = around;
  const { skin } = character;
  const { point } = contact;
  const inward = scaled(outwardFrom(around, contact.normal), -1);
  const ledge = floorBelow(around, plus(point, up, skin), inward, INSET * skin, 2 * skin);
  if (ledge && dot(minus(point, ledge.point), ledge.normal) <= FLUSH * skin)
    return heightAboveFeet(around, position, point) <= stepLimit(around);

  const bottom = floorBefore(around, contact, character.stepHeight);
  if (!bottom) return false;
  const highest = plus(point, up, stepLimit(around) + dot(minus(bottom.point, point), up));
  // A ray that started behind a mesh would find the floor under it.
  const wall = lookAlong(around, plus(highest, inward, -skin), inward, character.stepHeight + skin);
  return (
    floorBeside(around, highest, inward, (wall?.distance ?? Infinity) - 2 * skin, stepLimit(around) + skin) !==
    undefined
  );
}

/** The floor at the foot of a steep contact, no more than `depth` below it. */
export function floorBefore(
  around: SpatialSurroundings,
  { point, normal }: Obstacle,
  depth: number,
): Obstacle | undefined {
  const { skin } = around.character;
  const above = plus(point, around.up, skin / 2);
  return floorBeside(around, above, outwardFrom(around, normal), Infinity, depth + skin);
}

/** The nearest floor that is within `depth` below a level line of at most `room`. */
function floorBeside(
  around: SpatialSurroundings,
  from: Vector,
  direction: Vector,
  room: number,
  depth: number,
): Obstacle | undefined {
  const { stepHeight, skin } = around.character;
  for (const span of SPANS) {
    const offset = Math.max(span * stepHeight, skin);
    const floor = offset < room && floorBelow(around, from, direction, offset, depth);
    if (floor) return floor;
  }
  return undefined;
}

function floorBelow(
  around: SpatialSurroundings,
  from: Vector,
  direction: Vector,
  offset: number,
  depth: number,
): Obstacle | undefined {
  const { up, down, character } = around;
  const middle = plus(from, direction, offset);
  for (const sideways of SIDEWAYS) {
    const hit = lookAlong(around, plus(middle, cross(direction, up), sideways * character.skin), down, depth);
    if (hit && hit.distance > 0 && isWalkable(around, hit.normal)) return hit;
  }
  return undefined;
}
