import { MIN_SIZE, type Pieces, writeVertices } from "@saddle/collision";
import {
  type ChainGeometry,
  PieceFlag,
  type PlanarCore,
  SHAPE_TYPES,
  type ShapeDefinition,
  type ShapeProperties,
  type TraitsRecord,
  type Vector,
  normalized,
} from "@saddle/core";
import { vec2 } from "gl-matrix";
import { DEFAULT_FRICTION } from "../objects/body-plan.js";
import type { ShapeWriter } from "../world/space.js";

export const planarShapes: ShapeWriter = { types: SHAPE_TYPES, addPieces, writeSurface };

function addPieces(state: PlanarCore, slot: number, { cores, rounding }: Pieces): void {
  for (let i = 0; i < cores.length; i++) {
    writeVertices(state, cores[i]);
    state.kernels.addPiece(slot, rounding);
  }
}

function writeSurface(state: PlanarCore, slot: number, definition: ShapeDefinition): number {
  const { oneWay, fluid } = definition;
  if (oneWay) {
    const shape = state.kernels.shapes.at(slot);
    [shape.solidSideX, shape.solidSideY] = normalized(oneWay === true ? upOf(state) : oneWay);
  }
  if (fluid) {
    const traits = traitsOf(state, slot);
    [traits.currentX, traits.currentY] = fluid.velocity ?? [0, 0];
  }
  const flags = (oneWay ? PieceFlag.OneWay : 0) | (fluid ? PieceFlag.Fluid : 0);
  if (definition.type !== "chain") return flags;
  return flags | (definition.solid === "both" ? 0 : PieceFlag.OneSided) | writeLinks(state, slot, definition);
}

function traitsOf({ kernels }: PlanarCore, slot: number): TraitsRecord {
  return kernels.shapeTraits.at(kernels.shapes.at(slot).traitsIndex);
}

function writeLinks(state: PlanarCore, slot: number, chain: ChainGeometry & ShapeProperties): number {
  const { pieces, pieceMaterials, shapes, extendList, firstPieceOf } = state.kernels;
  const { vertices, materials } = chain;
  if (!materials) return 0;
  traitsOf(state, slot).hasPieceMaterials = true;
  // A link of no length has no piece, and the pieces are chained from the last link to the first.
  const links = materials.filter((_, i) => vec2.distance(vertices[i], vertices[(i + 1) % vertices.length]) > MIN_SIZE);
  const end = pieces.at(shapes.at(slot).lastPiece).next;
  let flags = 0;
  for (let piece = firstPieceOf(slot); piece !== end; piece = pieces.at(piece).next) {
    const link = links.pop();
    extendList(pieceMaterials.address, piece);
    const material = pieceMaterials.at(piece);
    material.friction = link?.friction ?? chain.friction ?? DEFAULT_FRICTION;
    material.staticFriction = link?.friction ?? chain.staticFriction ?? material.friction;
    material.restitution = link?.restitution ?? chain.restitution ?? 0;
    material.surfaceSpeed = link?.surfaceSpeed ?? chain.surfaceSpeed ?? 0;
    if (material.restitution > 0) flags = PieceFlag.Bouncy;
  }
  return flags;
}

function upOf({ kernels }: PlanarCore): Vector {
  const { gravityX, gravityY } = kernels.world;
  return gravityX === 0 && gravityY === 0 ? [0, 1] : [-gravityX, -gravityY];
}
