// The plane's queries and its quadtree, as TypeScript calls them.
import {
  Cell,
  CellTree,
  Hit,
  Inquiry,
  Query,
  Ray,
  activePieces,
  fatBoxes,
  findPairsInCells,
  indexOfNearest,
} from "../../../collision/kernels";
import { castRay, castShape, findPiecesNear } from "../../../collision/kernels/2d";
import { List, threadPrivate } from "../../../core/kernels";
import { vertexInput } from "../requests";
import { workspace } from "../workspace";

const inquiry = threadPrivate(new Inquiry());
export const query: Query = inquiry.query;
export const ray: Ray = inquiry.ray;
export const hits: List<Hit> = inquiry.hits;

const quadtree = threadPrivate(new CellTree());
export const cells: List<Cell> = quadtree.cells;

export function traceRay(): void {
  castRay(inquiry);
}

export function traceShape(): void {
  castShape(vertexInput, inquiry);
}

export function findNearby(): void {
  findPiecesNear(vertexInput, inquiry);
}

export function nearestHit(): i32 {
  return indexOfNearest(hits);
}

export function buildQuadtree(): void {
  quadtree.build(activePieces, fatBoxes);
}

export function searchQuadtree(): void {
  findPairsInCells(quadtree, workspace.search, workspace.pairs);
}
