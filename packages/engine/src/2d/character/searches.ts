// What a character asks about the shapes around it, in the plane.
import { type Geometry, type Physics, rotated } from "@saddle/core";
import type { Obstacle, Surroundings } from "../../character/model.js";
import { isWalkable, queryFrames } from "../../character/surroundings.js";
import { MAX_BACK_OFF, NEGLIGIBLE, PARALLEL } from "../../character/tolerances.js";
import { type Vector, dot, plus } from "../../character/vectors.js";
import { getShape } from "../interface/objects.js";
import { castRay } from "../queries/rays.js";
import { castShapeAll, closestPoints, prepareOutline } from "../queries/shapes.js";

/** `findNeighbours` fills in what the plane adds. */
export interface PlanarSurroundings extends Surroundings {
  readonly physics: Physics;
  angle: number;
  /** Zero where there is no ground. */
  side: Vector;
  shape: Geometry;
  /** How far below its origin the character reaches. */
  feet: number;
}

export function findNeighbours(around: PlanarSurroundings, maxDistance: number): Obstacle[] {
  const { physics, character, start, up } = around;
  const shape = getShape(physics, around.ownShape);
  const angle = physics.components.Body.angle[character.body];
  const { cores, rounding } = prepareOutline(shape);
  const down = rotated(around.down, -angle);
  const feet = rounding + Math.max(...cores.flat().map((vertex) => dot(down, vertex as Vector)));
  Object.assign(around, { shape, angle, feet, side: [up[1], -up[0]] });
  return closestPoints(physics, { shape, position: start, angle, exclude: character.body, maxDistance });
}

/**
 * What stops the character within `length`, nearest first. Its bare shape is cast, a skin away from what it slides
 * along, which is why it meets no seams.
 */
export function sweep(
  around: PlanarSurroundings,
  from: Vector,
  direction: Vector,
  length: number,
  except?: number,
): Obstacle[] {
  const { physics, character, shape, angle } = around;
  const { skin, body: exclude } = character;
  const maxDistance = length + MAX_BACK_OFF * skin;
  const hits = queryFrames<number>(around, from, (position, filter, turn = 0) =>
    castShapeAll(physics, {
      shape,
      position,
      angle: angle - turn,
      exclude,
      filter,
      maxDistance,
      direction: rotated(direction, -turn),
    }),
  );
  const obstacles: Obstacle[] = [];
  for (const hit of hits) {
    const closing = -dot(direction, hit.normal);
    if (closing <= PARALLEL || hit.body === except) continue;
    const distance = Math.max(0, hit.distance - skin * Math.min(1 / closing, MAX_BACK_OFF));
    // What lies beyond a surface that is out of reach may be a buried corner.
    if (distance >= length) break;
    hit.distance = distance;
    obstacles.push(hit);
  }
  const glancing = glancingObstacle(around, from, direction, obstacles.at(0)?.distance ?? length, except);
  return glancing ? [glancing, ...obstacles] : obstacles;
}

/** What is inside the character's skin, deepest first. */
export function overlapsAt(around: PlanarSurroundings, at: Vector): Obstacle[] {
  return within(around, at, around.character.skin * (1 - NEGLIGIBLE));
}

/** Whether a ray straight down meets ground that could be walked on. */
export function hasFloorBelow(around: PlanarSurroundings, point: Vector, maxDistance: number): boolean {
  const { physics, character, down } = around;
  const [nearest] = queryFrames<number>(around, point, (origin, filter, turn = 0) => {
    const hit = castRay(physics, {
      origin,
      inside: "hit",
      exclude: character.body,
      filter,
      maxDistance,
      direction: rotated(down, -turn),
    });
    return hit ? [hit] : [];
  });
  return nearest !== undefined && nearest.distance > 0 && isWalkable(around, nearest.normal);
}

function within(around: PlanarSurroundings, at: Vector, maxDistance: number): Obstacle[] {
  const { physics, character, shape, angle } = around;
  return queryFrames<number>(around, at, (position, filter, turn = 0) =>
    closestPoints(physics, { shape, position, angle: angle - turn, exclude: character.body, filter, maxDistance }),
  );
}

/**
 * A surface met at a glancing angle enters the skin long before a cast would reach it, so it is looked for where the
 * sweep ends. Only the nearest counts, as any other may be a buried corner.
 */
function glancingObstacle(
  around: PlanarSurroundings,
  from: Vector,
  direction: Vector,
  length: number,
  except?: number,
): Obstacle | undefined {
  const { skin } = around.character;
  if (around.neighbours.length === 0 || length < NEGLIGIBLE * skin) return undefined;
  const nearest = within(around, plus(from, direction, length), skin).find(
    ({ body, distance }) => body !== except && distance > 0,
  );
  if (!nearest) return undefined;
  const closing = -dot(direction, nearest.normal);
  if (closing <= PARALLEL || closing * MAX_BACK_OFF >= 1) return undefined;
  return { ...nearest, distance: Math.max(0, length - (skin - nearest.distance) / closing) };
}
