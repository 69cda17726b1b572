import { type VectorLike, invalidValue, readPosition, readVector } from "@saddle/core/3d";
import type { SpatialState } from "../state.js";

/** Hands the kernels the start of a ray, or the place of a probe. */
export function setOrigin({ kernels: { ray } }: SpatialState, origin: VectorLike, path: string): void {
  origin = readPosition(origin, path);
  ray.x = origin[0];
  ray.y = origin[1];
  ray.z = origin[2];
}

/** Hands the kernels a direction of any length. */
export function setDirection({ kernels }: SpatialState, direction: VectorLike): void {
  direction = readVector(direction, "direction");
  const scale = Math.max(Math.abs(direction[0]), Math.abs(direction[1]), Math.abs(direction[2]));
  if (scale === 0) throw invalidValue("direction", "a direction: three numbers that are not all 0", direction);
  const x = direction[0] / scale;
  const y = direction[1] / scale;
  const z = direction[2] / scale;
  const length = Math.sqrt(x * x + y * y + z * z);
  kernels.ray.directionX = x / length;
  kernels.ray.directionY = y / length;
  kernels.ray.directionZ = z / length;
}
