import { type Pieces, writeVertices } from "@saddle/collision";
import { PieceFlag, type PlanarCore, SHAPE_TYPES, type ShapeDefinition, type Vector, normalized } from "@saddle/core";
import type { ShapeWriter } from "../world/space.js";

export const planarShapes: ShapeWriter = { types: SHAPE_TYPES, addPieces, writeSides };

function addPieces(state: PlanarCore, slot: number, { cores, rounding }: Pieces): void {
  for (let i = 0; i < cores.length; i++) {
    writeVertices(state, cores[i]);
    state.kernels.addPiece(slot, rounding);
  }
}

function writeSides(state: PlanarCore, slot: number, { type, oneWay }: ShapeDefinition): number {
  if (oneWay) {
    const shape = state.kernels.shapes.at(slot);
    [shape.solidSideX, shape.solidSideY] = normalized(oneWay === true ? upOf(state) : oneWay);
  }
  return (type === "chain" ? PieceFlag.OneSided : 0) | (oneWay ? PieceFlag.OneWay : 0);
}

function upOf({ kernels }: PlanarCore): Vector {
  const { gravityX, gravityY } = kernels.world;
  return gravityX === 0 && gravityY === 0 ? [0, 1] : [-gravityX, -gravityY];
}
