import { type Vector, minus, plus, unitVector } from "@saddle/core";
import { type Physics, type QueryFilter, castRayAny, overlapPoint } from "@saddle/engine";
import { vec2 } from "gl-matrix";
import { isDynamic } from "../bodies/shapes.js";

/** Whether a blast reaches a point on a body. */
export type Sight = (body: number, point: Vector) => boolean;

/** Upwards first, in either convention, as ground is mostly level. */
const WAYS_OUT = [2, 6, 0, 4, 1, 3, 5, 7].map((eighths) => unitVector((eighths * Math.PI) / 4));

/**
 * A blast often goes off on a surface or a little under it, so it looks from the nearest open point: to within `skin`
 * for anything, and to within `depth` for ground. A dynamic body that it is deeper in is the bomb, and shields nothing.
 */
export function sightFrom(
  physics: Physics,
  center: Vector,
  { mask, exclude }: QueryFilter,
  skin: number,
  depth: number,
): Sight {
  if (mask === 0) return () => true;
  const holdersOf = (point: Vector): number[] =>
    overlapPoint(physics, { point, mask, exclude }).map(({ body }) => body);
  const around = (point: Vector, distance: number): Vector[] => WAYS_OUT.map((way) => plus(point, way, distance));
  const isOpen = (point: Vector): boolean => holdersOf(point).length === 0;
  const isAboveGround = (point: Vector): boolean => holdersOf(point).every((body) => isDynamic(physics, body));

  let eye = around(center, skin).every(isOpen) ? center : around(center, 2 * skin).find(isOpen);
  if (!eye && isAboveGround(center)) eye = center;
  for (let distance = 2 * skin; !eye && distance <= depth; distance *= 2)
    eye = around(center, distance).find(isAboveGround);
  if (!eye) return () => false;

  const origin = eye;
  const clear = new Set([exclude, ...holdersOf(origin)]);
  const filter = (_: number, body: number): boolean => !clear.has(body);
  return (body, point) => {
    const maxDistance = vec2.distance(origin, point) - skin;
    if (maxDistance <= 0) return true;
    const ray = { origin, direction: minus(point, origin), maxDistance, mask, exclude: body };
    // A ray with a filter is slower, and seldom needed.
    const hit = castRayAny(physics, ray);
    return !hit || (clear.has(hit.body) && !castRayAny(physics, { ...ray, filter }));
  };
}
