// What a character asks about the shapes around it, in space. The kernels keep its skin, and see past seams.
import { isSurface } from "@saddle/collision/3d";
import {
  EntityKind,
  NO_ROTATION,
  type Physics,
  type Quaternion,
  SHAPE_TYPES,
  SaddleError,
  Wanted,
  composed,
  inverseOf,
  slotOf,
  unrotated,
} from "@saddle/core/3d";
import type { Obstacle, Surroundings } from "../../character/model.js";
import { queryFrames } from "../../character/surroundings.js";
import { type Vector, dot, minus } from "../../character/vectors.js";
import { beginQuery, byDistance } from "../../world/queries.js";
import { rotationOf } from "../body-records.js";
import { setDirection, setOrigin } from "../queries/aim.js";
import { castRay } from "../queries/rays.js";
import type { SpatialState } from "../state.js";
import { SKIN_SLACK } from "./tolerances.js";

export interface SpatialSurroundings extends Surroundings {
  readonly physics: Physics;
  readonly state: SpatialState;
}

/** What is within `length` of the character's shape, or along a direction from it, in the frame of bodies that will make a `turn`. */
function search(
  { state, character, ownShape }: SpatialSurroundings,
  position: Vector,
  turn: Quaternion,
  length: number,
  direction?: Vector,
): Obstacle[] {
  const { kernels } = state;
  const { query } = kernels;
  beginQuery(state, { exclude: character.body }, [], Wanted.All);
  setOrigin(state, position, "position");
  if (direction) setDirection(state, unrotated(direction, turn));
  [query.qx, query.qy, query.qz, query.qw] = composed(inverseOf(turn), rotationOf(state, character.body));
  query.mover = slotOf(state, ownShape, EntityKind.Shape);
  query.skin = character.skin;
  kernels.ray.length = length;
  if (direction) kernels.traceShape();
  else kernels.findNearby();
  query.skin = 0;
  return kernels.hits
    .map((hit) => hit)
    .sort(byDistance)
    .map(({ body, shape, x, y, z, normalX, normalY, normalZ, distance }) => ({
      body,
      shape,
      point: [x, y, z],
      normal: [normalX, normalY, normalZ],
      distance,
    }));
}

function searchFrames(around: SpatialSurroundings, from: Vector, length: number, direction?: Vector): Obstacle[] {
  return queryFrames<Quaternion>(around, from, (position, filter, turn = NO_ROTATION) =>
    search(around, position, turn, length, direction).filter(({ shape, body }) => filter(shape, body)),
  );
}

export function findNeighbours(around: SpatialSurroundings, range: number): Obstacle[] {
  if (isSurface({ type: SHAPE_TYPES[around.physics.components.Shape.type[around.ownShape]] })) {
    throw new SaddleError("invalid-state", "a character's shape must be convex", "character");
  }
  return search(around, around.start, NO_ROTATION, range);
}

/** The first thing that stops the character within `length`. */
export function sweep(
  around: SpatialSurroundings,
  from: Vector,
  direction: Vector,
  length: number,
  except?: number,
): Obstacle | undefined {
  const first = searchFrames(around, from, length, direction).find(({ body }) => body !== except);
  return first && { ...first, distance: Math.max(0, first.distance) };
}

/** What is inside the character's skin, deepest first. */
export function overlapsAt(around: SpatialSurroundings, at: Vector): Obstacle[] {
  return searchFrames(around, at, around.character.skin * (1 - SKIN_SLACK));
}

/** How high a point is above the lowest of the character's, with the character at `position`. */
export function heightAboveFeet(around: SpatialSurroundings, position: Vector, point: Vector): number {
  search(around, position, NO_ROTATION, 0, around.down);
  return around.state.kernels.query.lead + dot(minus(point, position), around.up);
}

/** The first thing on a ray. One that it starts in is met at once. */
export function lookAlong(
  around: SpatialSurroundings,
  from: Vector,
  direction: Vector,
  maxDistance: number,
): Obstacle | undefined {
  const { physics, character } = around;
  return queryFrames<Quaternion>(around, from, (origin, filter, turn = NO_ROTATION) => {
    const ray = { origin, direction: unrotated(direction, turn), maxDistance, exclude: character.body, filter };
    const hit = castRay(physics, { ...ray, inside: "hit" });
    return hit ? [hit] : [];
  }).at(0);
}
