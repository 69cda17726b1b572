// The structures behind the debug overlays.
import { fatBoxOf } from "@saddle/collision/3d";
import { type Physics, PieceFlag, type Point, plus } from "@saddle/core/3d";
import { spatialOf } from "./state.js";

/** An axis-aligned box in the world, m. */
export interface DebugBox {
  min: Point;
  max: Point;
}

/** The broad phase's fattened boxes, one for each shape. */
export function getDebugBounds(physics: Physics): (DebugBox & { shape: number })[] {
  const state = spatialOf(physics);
  const boxes: (DebugBox & { shape: number })[] = [];
  for (let slot = 0; slot < state.kernels.pieces.length; slot++) {
    const { flags, shape } = state.kernels.pieces.at(slot);
    if (!(flags & PieceFlag.Enabled)) continue;
    const { minX, minY, minZ, maxX, maxY, maxZ } = fatBoxOf(state, slot);
    boxes.push({ shape: state.kernels.shapes.at(shape).entity, min: [minX, minY, minZ], max: [maxX, maxY, maxZ] });
  }
  return boxes;
}

/** The cells of the octree over the shapes that are moving, whichever broad phase is in use. */
export function getDebugCells(physics: Physics): DebugBox[] {
  const { kernels } = spatialOf(physics);
  kernels.buildOctree();
  return kernels.cells.map(({ middle, halfSize }) => ({
    min: plus(middle, [1, 1, 1], -halfSize),
    max: plus(middle, [1, 1, 1], halfSize),
  }));
}
