// What a character needs to know of other shapes. It reads their records, as `getShape` would parse a whole chain.
import {
  EntityKind,
  type Physics,
  PieceFlag,
  type Point,
  type ShapeRecord,
  type Vector,
  rotated,
  slotOf,
} from "@saddle/core";
import { planarOf } from "../state.js";

function recordOf(physics: Physics, shape: number): ShapeRecord {
  const state = planarOf(physics);
  return state.kernels.shapes.at(slotOf(state, shape, EntityKind.Shape));
}

/** By the rules that the step applies to bodies: group, then layers, then the pair filter. */
export function mayCollide(physics: Physics, shapeA: number, shapeB: number): boolean {
  const a = recordOf(physics, shapeA);
  const b = recordOf(physics, shapeB);
  const grouped = a.group === b.group && a.group !== 0;
  const layersMeet = (a.category & b.mask) !== 0 && (b.category & a.mask) !== 0;
  return (grouped ? a.group > 0 : layersMeet) && (planarOf(physics).pairFilter?.(shapeA, shapeB) ?? true);
}

/** In the world's axes. Undefined unless the shape is one-way. */
export function solidSideOf(physics: Physics, shape: number): Point | undefined {
  const { pieceFlags, solidSideX, solidSideY } = recordOf(physics, shape);
  const { Body, Shape } = physics.components;
  return pieceFlags & PieceFlag.OneWay ? rotated([solidSideX, solidSideY], Body.angle[Shape.body[shape]]) : undefined;
}

export function conveyorVelocity(physics: Physics, shape: number, normal: Vector): Point {
  const { surfaceSpeed } = recordOf(physics, shape);
  return [surfaceSpeed * normal[1], -surfaceSpeed * normal[0]];
}
