// The broad phase's structures, over active pieces that have nothing but a box and may all meet each other.
import { Keys, List, PieceFlag, constraintGraph, pieces, shapes } from "../../../core/kernels";
import { Bands, Ray, Search, activePieces, fatBoxes, findPairsBySorting } from "../../kernels";
import { CellTree } from "../../kernels/broad/cell-tree";
import { Box, boxAt, emptyBox, union } from "../../kernels/broad/box";
import { QueryTree } from "../../kernels/broad/query-tree";
import { pairedBoxes } from "../../kernels/broad/spatial-index";
import { Tree } from "../../kernels/broad/tree";

const search = new Search();
const keys = new Keys();
const ray = new Ray();
const tree = new Tree();
const queryTree = new QueryTree();
const quadtree = new CellTree();
const bands = new Bands();

export const found: List<i32> = search.found;
export const pairs = new Keys();

function boxOf(left: f32, bottom: f32, right: f32, top: f32): Box {
  return union(boxAt(left, bottom), boxAt(right, top));
}

/** Makes the piece, if it is the next. */
export function setBox(slot: i32, left: f32, bottom: f32, right: f32, top: f32): void {
  if (slot === pieces.length) addPiece(pieces.allocate());
  fatBoxes[slot] = boxOf(left, bottom, right, top);
}

function addPiece(slot: i32): void {
  pieces[slot].body = slot;
  pieces[slot].mark(PieceFlag.Enabled);
  shapes.extendTo(0);
  shapes[0].category = shapes[0].mask = 1;
  constraintGraph.addBody(slot);
  fatBoxes.push(emptyBox());
  pairedBoxes.push(emptyBox());
  activePieces.push(slot);
}

export function buildTree(): void {
  tree.pieces.copyFrom(activePieces);
  tree.build(fatBoxes, keys);
}

export function refitTree(): void {
  tree.refit(fatBoxes);
}

export function enlargeTree(slot: i32): void {
  for (let i = 0; i < tree.pieces.length; i++) if (tree.pieces[i] === slot) tree.enlarge(i, fatBoxes[slot]);
}

export function searchTree(left: f32, bottom: f32, right: f32, top: f32): void {
  found.clear();
  tree.findOverlapping(boxOf(left, bottom, right, top), search);
}

export function aimRay(directionX: f64, directionY: f64, length: f64): void {
  ray.directionX = directionX;
  ray.directionY = directionY;
  ray.length = length;
}

/** Casts a box along the ray. Returns the first piece, or NONE. */
export function firstAlong(left: f32, bottom: f32, right: f32, top: f32): i32 {
  ray.prepare(boxOf(left, bottom, right, top));
  tree.beginWalk(search);
  return tree.nextAlong(ray, search);
}

export function nextAlong(length: f64): i32 {
  ray.shorten(length);
  return tree.nextAlong(ray, search);
}

export function admit(slot: i32): void {
  if (queryTree.isBuilt) queryTree.admit(slot, fatBoxes[slot], activePieces.length);
}

export function searchQueryTree(left: f32, bottom: f32, right: f32, top: f32): void {
  found.clear();
  queryTree.update(activePieces, fatBoxes);
  queryTree.findOverlapping(boxOf(left, bottom, right, top), fatBoxes, search);
}

export function buildQuadtree(): void {
  quadtree.build(activePieces, fatBoxes);
}

export function searchQuadtree(left: f32, bottom: f32, right: f32, top: f32): void {
  quadtree.findOverlapping(boxOf(left, bottom, right, top), fatBoxes, found);
}

/** Leaves the pairs that are new since the last sweep in `pairs`. */
export function sweep(): void {
  pairs.clear();
  findPairsBySorting(bands, pairs);
  pairedBoxes.copyFrom(fatBoxes);
}
