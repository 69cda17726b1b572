// What a character needs to know of other shapes. It reads their records, as `getShape` would parse a whole mesh.
import { EntityKind, PieceFlag, type Physics, rotated, slotOf } from "@saddle/core/3d";
import { type Vector, alongSurface } from "../../character/vectors.js";
import { rotationOf } from "../body-records.js";
import { surfaceVelocityOf } from "../shape-records.js";
import { spatialOf } from "../state.js";

export function solidSideOf(physics: Physics, shape: number): Vector | undefined {
  const state = spatialOf(physics);
  const record = state.kernels.shapes.at(slotOf(state, shape, EntityKind.Shape));
  if (!(record.pieceFlags & PieceFlag.OneWay)) return undefined;
  const rotation = rotationOf(state, physics.components.Shape.body[shape]);
  return rotated([record.solidSideX, record.solidSideY, record.solidSideZ], rotation);
}

export function surfaceVelocity(physics: Physics, shape: number, _point: Vector, normal: Vector): Vector {
  return alongSurface(surfaceVelocityOf(spatialOf(physics), shape) as Vector, normal);
}
