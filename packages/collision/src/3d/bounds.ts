import type { Bounds, SpatialCore } from "@saddle/core/3d";

export function fatBoxOf({ kernels }: SpatialCore, piece: number): Bounds {
  const { minX, minY, minZ, maxX, maxY, maxZ } = kernels.fatBoxes.at(piece);
  return { minX, minY, minZ, maxX, maxY, maxZ };
}
