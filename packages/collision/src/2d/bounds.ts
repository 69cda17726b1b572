import type { Bounds, PlanarCore } from "@saddle/core";

export function fatBoxOf({ kernels }: PlanarCore, piece: number): Bounds {
  const boxes = kernels.fatBoxes.items;
  return {
    minX: boxes[4 * piece],
    minY: boxes[4 * piece + 1],
    maxX: -boxes[4 * piece + 2],
    maxY: -boxes[4 * piece + 3],
  };
}
