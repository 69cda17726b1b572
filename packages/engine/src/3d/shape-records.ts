import { type Pieces, writeVertices } from "@saddle/collision/3d";
import {
  EntityKind,
  ORIGIN,
  PieceFlag,
  SHAPE_TYPES,
  type ShapeDefinition,
  type SpatialCore,
  type Vector,
  lengthOf,
  normalized,
  rotated,
  slotOf,
} from "@saddle/core/3d";
import type { ShapeWriter } from "../world/space.js";
import { rotationOf } from "./body-records.js";

export const spatialShapes: ShapeWriter = { types: SHAPE_TYPES, addPieces, writeSurface };

function addPieces(state: SpatialCore, slot: number, { cores, rounding, unitMass }: Pieces): void {
  for (const core of cores) {
    writeVertices(state, core);
    state.kernels.addPiece(slot, rounding);
    state.kernels.setVolume(slot, unitMass.mass);
  }
}

function writeSurface(state: SpatialCore, slot: number, { oneWay, fluid, surfaceVelocity }: ShapeDefinition): number {
  const shape = state.kernels.shapes.at(slot);
  const traits = state.kernels.shapeTraits.at(shape.traitsIndex);
  if (oneWay)
    [shape.solidSideX, shape.solidSideY, shape.solidSideZ] = normalized(oneWay === true ? upOf(state) : oneWay);
  if (fluid) [traits.currentX, traits.currentY, traits.currentZ] = fluid.velocity ?? ORIGIN;
  if (surfaceVelocity) writeSurfaceVelocity(traits, surfaceVelocity);
  return (oneWay ? PieceFlag.OneWay : 0) | (fluid ? PieceFlag.Fluid : 0);
}

/** What a shape's traits and a contact's material both have. */
type Conveyor = Record<"surfaceSpeed" | `surfaceVelocity${"X" | "Y" | "Z"}`, number>;

export function writeSurfaceVelocity(record: Conveyor, velocity: Vector): void {
  [record.surfaceVelocityX, record.surfaceVelocityY, record.surfaceVelocityZ] = velocity;
  record.surfaceSpeed = lengthOf(velocity);
}

/** Of a shape, given its entity. It is in the world's axes, and leaves out the motion of the body. */
export function surfaceVelocityOf(state: SpatialCore, shape: number): Vector {
  const { shapes, shapeTraits, bodies } = state.kernels;
  const { traitsIndex, body } = shapes.at(slotOf(state, shape, EntityKind.Shape));
  const { surfaceSpeed, surfaceVelocityX, surfaceVelocityY, surfaceVelocityZ } = shapeTraits.at(traitsIndex);
  if (surfaceSpeed === 0) return ORIGIN;
  return rotated([surfaceVelocityX, surfaceVelocityY, surfaceVelocityZ], rotationOf(state, bodies.at(body).entity));
}

function upOf({ kernels }: SpatialCore): Vector {
  const { gravityX, gravityY, gravityZ } = kernels.world;
  return gravityX || gravityY || gravityZ ? [-gravityX, -gravityY, -gravityZ] : [0, 1, 0];
}
