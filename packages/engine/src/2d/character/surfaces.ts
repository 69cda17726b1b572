// What a character needs to know of other shapes. It reads their records, as `getShape` would parse a whole chain.
import {
  EntityKind,
  type MaterialRecord,
  type Physics,
  PieceFlag,
  type Point,
  type ShapeRecord,
  type Vector,
  plus,
  rotated,
  slotOf,
} from "@saddle/core";
import { overlapShape } from "../queries/shapes.js";
import { planarOf } from "../state.js";
import { DEFAULT_SKIN } from "../../character/tolerances.js";

function recordOf(physics: Physics, shape: number): ShapeRecord {
  const state = planarOf(physics);
  return state.kernels.shapes.at(slotOf(state, shape, EntityKind.Shape));
}

export function solidSideOf(physics: Physics, shape: number): Point | undefined {
  const { pieceFlags, solidSideX, solidSideY } = recordOf(physics, shape);
  const { Body, Shape } = physics.components;
  return pieceFlags & PieceFlag.OneWay ? rotated([solidSideX, solidSideY], Body.angle[Shape.body[shape]]) : undefined;
}

export function surfaceVelocity(physics: Physics, shape: number, point: Vector, normal: Vector): Point {
  const traits = planarOf(physics).kernels.shapeTraits.at(recordOf(physics, shape).traitsIndex);
  const { surfaceSpeed } = (traits.hasPieceMaterials && linkAt(physics, shape, point, normal)) || traits;
  return [surfaceSpeed * normal[1], -surfaceSpeed * normal[0]];
}

/** The material of the link of a chain that has a point. A query leaves the pieces that it found in the kernels. */
function linkAt(physics: Physics, shape: number, point: Vector, normal: Vector): MaterialRecord | undefined {
  const { hits, pieceMaterials, world } = planarOf(physics).kernels;
  const radius = DEFAULT_SKIN * world.meter;
  overlapShape(physics, { shape: { type: "circle", radius }, position: plus(point, normal, radius / 2) });
  const link = hits.map((hit) => hit).find((hit) => hit.shape === shape);
  return link && pieceMaterials.at(link.order);
}
