import { type VectorLike, invalidValue, readPosition, readVector } from "@saddle/core";
import type { PlanarState } from "../state.js";

/** Hands the kernels the start of a ray, or the place of a probe. */
export function setOrigin({ kernels: { ray } }: PlanarState, origin: VectorLike, path: string): void {
  origin = readPosition(origin, path);
  ray.x = origin[0];
  ray.y = origin[1];
}

/** Hands the kernels a direction of any length. */
export function setDirection({ kernels }: PlanarState, direction: VectorLike): void {
  direction = readVector(direction, "direction");
  const scale = Math.max(Math.abs(direction[0]), Math.abs(direction[1]));
  if (scale === 0) throw invalidValue("direction", "a direction: two numbers that are not both 0", direction);
  const x = direction[0] / scale;
  const y = direction[1] / scale;
  const length = Math.sqrt(x * x + y * y);
  kernels.ray.directionX = x / length;
  kernels.ray.directionY = y / length;
}
