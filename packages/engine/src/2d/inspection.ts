// The structures behind the debug overlays.
import { fatBoxOf } from "@saddle/collision";
import { type Physics, PieceFlag, type Point } from "@saddle/core";
import { planarOf } from "./state.js";

/** An axis-aligned box in the world, m. */
export interface DebugBox {
  min: Point;
  max: Point;
}

/** The broad phase's fattened boxes: one for each convex piece of each shape. */
export function getDebugBounds(physics: Physics): (DebugBox & { shape: number })[] {
  const state = planarOf(physics);
  const { pieces, shapes } = state.kernels;
  const boxes = pieces.map(({ flags, shape }, slot) => {
    if (!(flags & PieceFlag.Enabled)) return [];
    const { minX, minY, maxX, maxY } = fatBoxOf(state, slot);
    return [{ shape: shapes.at(shape).entity, min: [minX, minY] as Point, max: [maxX, maxY] as Point }];
  });
  return boxes.flat();
}

/** The cells of the quadtree over the shapes that are moving, whichever broad phase is in use. */
export function getDebugCells(physics: Physics): DebugBox[] {
  const { kernels } = planarOf(physics);
  kernels.buildQuadtree();
  return kernels.cells.map(({ x, y, halfSize }) => ({
    min: [x - halfSize, y - halfSize],
    max: [x + halfSize, y + halfSize],
  }));
}
