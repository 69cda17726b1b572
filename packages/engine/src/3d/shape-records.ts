import { type Pieces, writeVertices } from "@saddle/collision/3d";
import {
  PieceFlag,
  SHAPE_TYPES,
  type ShapeDefinition,
  type SpatialCore,
  type Vector,
  normalized,
} from "@saddle/core/3d";
import type { ShapeWriter } from "../world/space.js";

export const spatialShapes: ShapeWriter = { types: SHAPE_TYPES, addPieces, writeSurface };

function addPieces(state: SpatialCore, slot: number, { cores, rounding }: Pieces): void {
  for (const core of cores) {
    writeVertices(state, core);
    state.kernels.addPiece(slot, rounding);
  }
}

function writeSurface(state: SpatialCore, slot: number, { oneWay }: ShapeDefinition): number {
  if (!oneWay) return 0;
  const shape = state.kernels.shapes.at(slot);
  [shape.solidSideX, shape.solidSideY, shape.solidSideZ] = normalized(oneWay === true ? upOf(state) : oneWay);
  return PieceFlag.OneWay;
}

function upOf({ kernels }: SpatialCore): Vector {
  const { gravityX, gravityY, gravityZ } = kernels.world;
  return gravityX || gravityY || gravityZ ? [-gravityX, -gravityY, -gravityZ] : [0, 1, 0];
}
