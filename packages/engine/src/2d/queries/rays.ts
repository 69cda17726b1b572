import { type HitRecord, type Input, type Physics, type Point, type Vector, Wanted } from "@saddle/core";
import type { Found, QueryFilter } from "../../world/queries.js";
import { type RaySpace, allOnRay, oneOnRay } from "../../world/rays.js";
import { type PlanarState, planarOf } from "../state.js";
import { setDirection, setOrigin } from "./aim.js";

/** A ray to cast. */
export interface RayQuery extends QueryFilter {
  /** m. */
  origin: Vector;
  /** Of any length. */
  direction: Vector;
  /** m. Default: no limit. */
  maxDistance?: number;
  /** What becomes of a shape that the ray starts inside: it is passed over (the default), hit at once, or hit where the ray leaves. */
  inside?: "skip" | "hit" | "exit";
}

/** Where a ray or a cast shape meets a shape. */
export interface Hit extends Found {
  /** In the world, m. */
  point: Point;
  /** Out of the shape that was hit. */
  normal: Point;
  /** Along the direction, m. */
  distance: number;
}

const space: RaySpace<Hit> = { stateOf: planarOf, aim, hitOn };

function aim(state: PlanarState, { origin, direction }: Input<RayQuery>): void {
  setOrigin(state, origin, "origin");
  setDirection(state, direction);
}

function hitOn({ kernels: { ray } }: PlanarState, piece: HitRecord, distance: number, isExit?: boolean): Hit {
  const point: Point = [ray.x + distance * ray.directionX, ray.y + distance * ray.directionY];
  const normal: Point = isExit
    ? [piece.exitNormalX, piece.exitNormalY]
    : piece.distance < 0
      ? [0 - ray.directionX, 0 - ray.directionY]
      : [piece.normalX, piece.normalY];
  return { body: piece.body, shape: piece.shape, point, normal, distance };
}

/** Every shape along a ray, each once, nearest first. */
export function castRayAll(physics: Physics, query: Input<RayQuery>): Hit[] {
  return allOnRay(space, physics, query);
}

/** The first shape along a ray, or undefined. */
export function castRay(physics: Physics, query: Input<RayQuery>): Hit | undefined {
  return oneOnRay(space, physics, query, Wanted.Nearest);
}

/** Some shape along a ray, or undefined. It stops at the first that it finds, which suits a line of sight. */
export function castRayAny(physics: Physics, query: Input<RayQuery>): Hit | undefined {
  return oneOnRay(space, physics, query, Wanted.Any);
}
