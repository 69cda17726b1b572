// Where pieces are. Static and sleeping pieces rest in a tree that is searched only from what has moved; the others are in the active
// list, which the broad phase searches. A piece that stops moving stays in the list until enough work has been wasted
// on such pieces to pay for building the tree again. No result depends on which of the two holds a piece.
import {
  BodyFlag,
  Keys,
  List,
  NONE,
  Piece,
  PieceFlag,
  bodies,
  listOfOne,
  pieces,
  saved,
  stepShared,
  world,
} from "../../../core/kernels";
import { Box, emptyBox } from "./box";
import { MAX_SCANNED, QueryTree, addOverlapping, isActive } from "./query-tree";
import { Ray } from "./ray";
import { Search, Tree } from "./tree";

/** Putting a piece in the resting tree costs about as much as sweeping it this many times. */
const BUILD_COST: i32 = 4;
/** Steps between two counts of the idle pieces, if nothing else calls for the active list to be tidied. */
const TIDY_PERIOD: i32 = 8;

/** By piece: a box with room to move in, and what it was when pairs were last found. */
export const fatBoxes: List<Box> = saved(new List<Box>());
export const pairedBoxes = saved(new List<Box>());
export const movedPieces = saved(new List<i32>());
export const activePieces: List<i32> = saved(new List<i32>());
/** The active pieces that are static or kinematic. */
const activeObstacles = saved(new List<i32>());
const restingTree = saved(new Tree());

/** What is known of the active list. It is saved, so that a replay ends in the same bytes. */
@unmanaged
class ActiveCounts {
  idle: i32 = 0;
  statics: i32 = 0;
  /** How often an idle piece has been swept since the resting tree was built. */
  wastedWork: i32 = 0;
  isTidy: bool = false;
}

const activeCounts = saved(listOfOne<ActiveCounts>())[0];
const queryTree = stepShared(new QueryTree());

function isIdle(piece: Piece): bool {
  return piece.is(PieceFlag.Static | PieceFlag.Asleep);
}

/** Empties the boxes of a piece, new or old, so that it finds all its pairs again. Its body counts as placed among them. */
export function forgetPairs(slot: i32): void {
  fatBoxes.extendTo(slot);
  pairedBoxes.extendTo(slot);
  fatBoxes[slot] = pairedBoxes[slot] = emptyBox();
  activeCounts.isTidy = false;
  bodies[pieces[slot].body].mark(BodyFlag.Placed);
}

export function setFatBox(slot: i32, box: Box): void {
  const piece = pieces[slot];
  fatBoxes[slot] = box;
  if (!piece.is(PieceFlag.Moved)) movedPieces.push(slot);
  piece.mark(PieceFlag.Moved);
  activate(slot);
}

/** Takes a piece out of the resting tree, if it is there, and lists it as active. @inline */
export function activate(slot: i32): void {
  const piece = pieces[slot];
  if (!piece.is(PieceFlag.Listed)) activePieces.push(slot);
  if (!piece.isDynamic) {
    activeObstacles.push(slot);
    activeCounts.isTidy = false;
  }
  piece.unmark(PieceFlag.Resting);
  piece.mark(PieceFlag.Listed);
  if (queryTree.isBuilt) queryTree.admit(slot, fatBoxes[slot], activePieces.length);
}

export function discardQueryTree(): void {
  queryTree.discard();
}

/** Drops from the active list what no longer belongs there. */
export function tidyActivePieces(): void {
  if (activeCounts.isTidy && world.stepCount % TIDY_PERIOD !== 0) return;
  activeCounts.isTidy = true;
  let kept = 0;
  activeCounts.idle = activeCounts.statics = 0;
  activeObstacles.clear();
  for (let i = 0; i < activePieces.length; i++) {
    const slot = activePieces[i];
    const piece = pieces[slot];
    if (!isActive(piece)) {
      piece.unmark(PieceFlag.Listed);
      continue;
    }
    activePieces[kept++] = slot;
    activeCounts.idle += i32(isIdle(piece));
    activeCounts.statics += i32(piece.is(PieceFlag.Static));
    if (!piece.isDynamic) activeObstacles.push(slot);
  }
  activePieces.length = kept;
}

/** Moves idle pieces to the resting tree, if that has become worth it. Their pairs must have been found. */
export function restIdlePieces(keys: Keys): void {
  const members = restingTree.pieces;
  // A few walls cost less in the sweep than a search of the tree for each piece that moves.
  if (members.length === 0 && activeCounts.idle <= MAX_SCANNED) return;
  activeCounts.wastedWork += activeCounts.idle;
  if (
    activeCounts.wastedWork <= BUILD_COST * (members.length + activeCounts.idle) &&
    activeCounts.statics <= MAX_SCANNED
  )
    return;
  activeCounts.wastedWork = 0;
  keepOnly(members, 0, PieceFlag.Resting, PieceFlag.Resting);
  for (let i = 0; i < activePieces.length; i++) {
    const piece = pieces[activePieces[i]];
    if (!isIdle(piece)) continue;
    piece.mark(PieceFlag.Resting);
    members.push(activePieces[i]);
  }
  restingTree.build(fatBoxes, keys);
  activeCounts.isTidy = false;
  tidyActivePieces();
  discardQueryTree();
}

/** Filters a list of pieces, from `first` on, to those whose flags under `mask` are `wanted`. @inline */
function keepOnly(list: List<i32>, first: i32, mask: PieceFlag, wanted: PieceFlag): void {
  let kept = first;
  for (let i = first; i < list.length; i++) {
    if ((pieces[list[i]].flags & mask) === wanted) list[kept++] = list[i];
  }
  list.length = kept;
}

/** Finds the resting pieces whose fat boxes overlap a box. @inline */
export function findResting(box: Box, search: Search): List<i32> {
  const found = search.found;
  found.clear();
  restingTree.findOverlapping(box, search);
  keepOnly(found, 0, PieceFlag.Resting, PieceFlag.Resting);
  return found;
}

/** As `findResting`, and with every static or kinematic piece. A piece may be found twice. @inline */
export function findObstacles(box: Box, search: Search): List<i32> {
  const found = findResting(box, search);
  addOverlapping(activeObstacles, fatBoxes, box, found);
  return found;
}

/** As `findResting`, for all pieces. It brings the query tree up to date, which the two above never do. */
export function findPieces(box: Box, search: Search): List<i32> {
  queryTree.update(activePieces, fatBoxes);
  const found = findResting(box, search);
  const first = found.length;
  queryTree.findOverlapping(box, fatBoxes, search);
  keepOnly(found, first, PieceFlag.Enabled | PieceFlag.Resting, PieceFlag.Enabled);
  return found;
}

/** The same for the active pieces, and perhaps some resting ones. */
export function findActive(box: Box, search: Search): List<i32> {
  queryTree.update(activePieces, fatBoxes);
  search.found.clear();
  queryTree.findOverlapping(box, fatBoxes, search);
  return search.found;
}

export function hasResting(): bool {
  return restingTree.pieces.length > 0;
}

export function hasObstacles(): bool {
  return restingTree.pieces.length + activeObstacles.length > 0;
}

/** Visits each piece that a ray may meet. `visit` may shorten the ray. */
export function tracePieces<T>(ray: Ray, search: Search, visit: (slot: i32, context: T) => void, context: T): void {
  queryTree.update(activePieces, fatBoxes);
  traceTree<T>(restingTree, true, ray, search, visit, context);
  traceTree<T>(queryTree.tree, false, ray, search, visit, context);
  const newcomers = queryTree.newcomers;
  for (let i = 0; i < newcomers.length; i++) if (isActive(pieces[newcomers[i]])) visit(newcomers[i], context);
}

/** A tree may still hold pieces that have since come to belong in the other. */
function traceTree<T>(
  tree: Tree,
  isResting: bool,
  ray: Ray,
  search: Search,
  visit: (slot: i32, context: T) => void,
  context: T,
): void {
  tree.beginWalk(search);
  while (true) {
    const slot = tree.nextAlong(ray, search);
    if (slot === NONE) return;
    if (isResting ? pieces[slot].is(PieceFlag.Resting) : isActive(pieces[slot])) visit(slot, context);
  }
}
