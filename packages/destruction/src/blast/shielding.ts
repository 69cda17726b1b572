import { type Vector, minus, plus, unitVector } from "@saddle/core";
import { type Physics, type QueryFilter, castRayAny, overlapPoint } from "@saddle/engine";
import { eyeOf } from "@saddle/engine/shared";
import { vec2 } from "gl-matrix";
import { isDynamic } from "../bodies/shapes.js";

/** Whether a blast reaches a point on a body. */
export type Sight = (body: number, point: Vector) => boolean;

/** Upwards first, in either convention, as ground is mostly level. */
const WAYS_OUT = [2, 6, 0, 4, 1, 3, 5, 7].map((eighths) => unitVector((eighths * Math.PI) / 4));

/** A dynamic body that the blast is in is the bomb, and shields nothing. */
export function sightFrom(
  physics: Physics,
  center: Vector,
  { mask, exclude }: QueryFilter,
  skin: number,
  radius: number,
): Sight {
  if (mask === 0) return () => true;
  const holdersOf = (point: Vector): number[] =>
    overlapPoint(physics, { point, mask, exclude }).map(({ body }) => body);
  const around = (point: Vector, distance: number): Vector[] => WAYS_OUT.map((way) => plus(point, way, distance));
  const origin = eyeOf({ around, holdersOf, isDynamic: (body) => isDynamic(physics, body) }, center, skin, radius);
  if (!origin) return () => false;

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
