// The queries of space and its octree, as TypeScript calls them.
import {
  Cell,
  CellTree,
  Hit,
  Query,
  Ray,
  activePieces,
  fatBoxes,
  findPairsInCells,
  indexOfNearest,
} from "../../../collision/kernels";
import { Patch, SpatialInquiry, castRay, castShape, findPiecesNear, sampleFront } from "../../../collision/kernels/3d";
import { List, pieces, shapes, threadPrivate } from "../../../core/kernels";
import { outlineInput } from "../requests";
import { workspace } from "../workspace";

const inquiry = threadPrivate(new SpatialInquiry());
export const query: Query = inquiry.query;
export const ray: Ray = inquiry.ray;
export const hits: List<Hit> = inquiry.hits;

const octree = threadPrivate(new CellTree());
export const cells: List<Cell> = octree.cells;

export const patches: List<Patch> = threadPrivate(new List<Patch>());

export function traceRay(): void {
  castRay(inquiry);
}

export function traceShape(): void {
  castShape(outlineInput, inquiry);
}

export function findNearby(): void {
  findPiecesNear(outlineInput, inquiry);
}

export function sampleShape(slot: i32): void {
  sampleFront(pieces[shapes[slot].lastPiece], ray, inquiry.span, patches);
}

export function nearestHit(): i32 {
  return indexOfNearest(hits);
}

export function buildOctree(): void {
  octree.build(activePieces, fatBoxes);
}

export function searchOctree(): void {
  findPairsInCells(octree, workspace.search, workspace.pairs);
}
