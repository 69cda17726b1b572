// Where pieces are. Static and sleeping pieces rest in a tree that a step does not walk; the others are in the active
// list, which the broad phase searches. A piece that stops moving stays in the list until enough work has been wasted
// on such pieces to pay for building the tree again. No result depends on which of the two holds a piece.
import {
  BodyFlag,
  Lifetime,
  List,
  NONE,
  Piece,
  PieceFlag,
  bodies,
  pieces,
  savedRecord,
  world,
} from "../../core/kernels";
import { emptyBox, overlap } from "./box";
import { Ray } from "./ray";
import { Tree } from "./tree";

/** Putting a piece in the resting tree costs about as much as sweeping it this many times. */
const BUILD_COST: i32 = 4;
/** More pieces than this are too many to scan one by one for each query. */
const MAX_SCANNED: i32 = 48;
/** The active tree's grouping has gone stale after this many refits. */
const MAX_REFITS: i32 = 20;
/** Enlarging the tree for a piece costs about as much as refitting it for this many. */
const ENLARGE_COST: i32 = 8;
/** Steps between two counts of the idle pieces, if nothing else calls for the active list to be tidied. */
const TIDY_PERIOD: i32 = 8;
const IN_NEWCOMERS: i32 = -2;

/** By piece: a box with room to move in, and what it was when pairs were last found. */
export const fatBoxes = new List<v128>(Lifetime.Saved);
export const pairedBoxes = new List<v128>(Lifetime.Saved);
export const movedPieces = new List<i32>(Lifetime.Saved);
export const activePieces = new List<i32>(Lifetime.Saved);
/** The active pieces that are static or kinematic. */
const activeObstacles = new List<i32>(Lifetime.Saved);
const restingTree = new Tree(Lifetime.Saved);

/** What is known of the active list. It is saved, so that a replay ends in the same bytes. */
@unmanaged
class Census {
  idle: i32 = 0;
  statics: i32 = 0;
  /** How often an idle piece has been swept since the resting tree was built. */
  wastedWork: i32 = 0;
  isTidy: bool = false;
}

const census = savedRecord<Census>();

/** Serves queries, and is only kept up while there are any. Pieces that came after it was built are newcomers. */
const activeTree = new Tree(Lifetime.Scratch);
const newcomers = new List<i32>();
/** By piece: its index in the active tree. */
const treePlaces = new List<i32>();
let refitsLeft: i32 = -1;
/** Each loosens the tree. Below zero, it is refitted before its next use. */
let enlargementsLeft: i32 = 0;

/** The result of the last search. */
export const foundPieces = new List<i32>();

function isActive(piece: Piece): bool {
  return (piece.flags & (PieceFlag.Enabled | PieceFlag.Resting)) === PieceFlag.Enabled;
}

function isIdle(piece: Piece): bool {
  return piece.is(PieceFlag.Static | PieceFlag.Asleep);
}

/** Makes a piece look for all its pairs again, as if it were new. */
export function forgetPairs(slot: i32): void {
  fatBoxes.extendTo(slot);
  pairedBoxes.extendTo(slot);
  fatBoxes[slot] = pairedBoxes[slot] = emptyBox();
  census.isTidy = false;
  bodies[pieces[slot].body].mark(BodyFlag.Placed);
}

export function setFatBox(slot: i32, box: v128): void {
  const piece = pieces[slot];
  fatBoxes[slot] = box;
  if (!piece.is(PieceFlag.Moved)) movedPieces.push(slot);
  piece.mark(PieceFlag.Moved);
  activate(slot);
}

/** Takes a piece out of the resting tree, if it is there, and lists it as active. */
export function activate(slot: i32): void {
  const piece = pieces[slot];
  if (!piece.is(PieceFlag.Listed)) activePieces.push(slot);
  if (!piece.isDynamic) {
    activeObstacles.push(slot);
    census.isTidy = false;
  }
  piece.unmark(PieceFlag.Resting);
  piece.mark(PieceFlag.Listed);
  if (refitsLeft < 0) return;
  while (treePlaces.length <= slot) treePlaces.push(NONE);
  if (treePlaces[slot] === NONE) {
    treePlaces[slot] = IN_NEWCOMERS;
    newcomers.push(slot);
    if (newcomers.length > MAX_SCANNED + (activePieces.length >> 6)) discardActiveTree();
  } else if (treePlaces[slot] !== IN_NEWCOMERS && enlargementsLeft >= 0 && --enlargementsLeft >= 0) {
    activeTree.enlarge(treePlaces[slot], fatBoxes[slot]);
  }
}

export function discardActiveTree(): void {
  refitsLeft = -1;
}

/** Drops from the active list what no longer belongs there. */
export function tidyActivePieces(): void {
  if (census.isTidy && world.stepCount % TIDY_PERIOD !== 0) return;
  census.isTidy = true;
  let kept = 0;
  census.idle = census.statics = 0;
  activeObstacles.clear();
  for (let i = 0; i < activePieces.length; i++) {
    const slot = activePieces[i];
    const piece = pieces[slot];
    if (!isActive(piece)) {
      piece.unmark(PieceFlag.Listed);
      continue;
    }
    activePieces[kept++] = slot;
    census.idle += i32(isIdle(piece));
    census.statics += i32(piece.is(PieceFlag.Static));
    if (!piece.isDynamic) activeObstacles.push(slot);
  }
  activePieces.length = kept;
}

/** Moves idle pieces to the resting tree, if that has become worth it. Their pairs must have been found. */
export function restIdlePieces(): void {
  const members = restingTree.pieces;
  // A few walls cost less in the sweep than a search of the tree for each piece that moves.
  if (members.length === 0 && census.idle <= MAX_SCANNED) return;
  census.wastedWork += census.idle;
  if (census.wastedWork <= BUILD_COST * (members.length + census.idle) && census.statics <= MAX_SCANNED) return;
  census.wastedWork = 0;
  keepOnly(members, 0, PieceFlag.Resting, PieceFlag.Resting);
  for (let i = 0; i < activePieces.length; i++) {
    const piece = pieces[activePieces[i]];
    if (!isIdle(piece)) continue;
    piece.mark(PieceFlag.Resting);
    members.push(activePieces[i]);
  }
  restingTree.build(fatBoxes);
  census.isTidy = false;
  tidyActivePieces();
  discardActiveTree();
}

/** Filters a list of pieces, from `first` on, to those whose flags under `mask` are `wanted`. */
function keepOnly(list: List<i32>, first: i32, mask: PieceFlag, wanted: PieceFlag): void {
  let kept = first;
  for (let i = first; i < list.length; i++) {
    if ((pieces[list[i]].flags & mask) === wanted) list[kept++] = list[i];
  }
  list.length = kept;
}

function updateActiveTree(): void {
  if (refitsLeft >= 0 && enlargementsLeft >= 0) return;
  enlargementsLeft = activePieces.length / ENLARGE_COST;
  if (--refitsLeft >= 0) return activeTree.refit(fatBoxes);
  refitsLeft = MAX_REFITS;
  newcomers.clear();
  treePlaces.setLength(pieces.length);
  memory.fill(treePlaces.data, <u8>NONE, pieces.length * sizeof<i32>());
  const members = activeTree.pieces;
  members.clear();
  for (let i = 0; i < activePieces.length; i++) if (isActive(pieces[activePieces[i]])) members.push(activePieces[i]);
  activeTree.build(fatBoxes);
  for (let i = 0; i < members.length; i++) treePlaces[members[i]] = i;
}

function addOverlapping(list: List<i32>, box: v128): void {
  for (let i = 0; i < list.length; i++) if (overlap(fatBoxes[list[i]], box)) foundPieces.push(list[i]);
}

function addActive(box: v128): void {
  let kept = foundPieces.length;
  activeTree.findOverlapping(box, foundPieces);
  // How far the tree's leaves have been enlarged must not show in what is found.
  for (let i = kept; i < foundPieces.length; i++) {
    foundPieces[kept] = foundPieces[i];
    kept += i32(overlap(fatBoxes[foundPieces[i]], box));
  }
  foundPieces.length = kept;
  addOverlapping(newcomers, box);
}

/** Fills `foundPieces` with the resting pieces whose fat boxes overlap a box. */
export function findResting(box: v128): void {
  foundPieces.clear();
  restingTree.findOverlapping(box, foundPieces);
  keepOnly(foundPieces, 0, PieceFlag.Resting, PieceFlag.Resting);
}

/** As `findResting`, and with every static or kinematic piece. A piece may be found twice. */
export function findObstacles(box: v128): void {
  findResting(box);
  addOverlapping(activeObstacles, box);
}

/** As `findResting`, for all pieces. */
export function findPieces(box: v128): void {
  updateActiveTree();
  findResting(box);
  const first = foundPieces.length;
  addActive(box);
  keepOnly(foundPieces, first, PieceFlag.Enabled | PieceFlag.Resting, PieceFlag.Enabled);
}

/** Fills `foundPieces` with the active pieces whose fat boxes overlap a box, and perhaps some resting ones. */
export function findActive(box: v128): void {
  updateActiveTree();
  foundPieces.clear();
  addActive(box);
}

export function hasResting(): bool {
  return restingTree.pieces.length > 0;
}

export function hasObstacles(): bool {
  return restingTree.pieces.length + activeObstacles.length > 0;
}

let visitor: (slot: i32) => void = (): void => {};

function visitIfResting(slot: i32): void {
  if (pieces[slot].is(PieceFlag.Resting)) visitor(slot);
}

function visitIfActive(slot: i32): void {
  if (isActive(pieces[slot])) visitor(slot);
}

/** Visits each piece that a ray may meet. `visit` may shorten the ray. */
export function tracePieces(ray: Ray, visit: (slot: i32) => void): void {
  updateActiveTree();
  visitor = visit;
  restingTree.trace(ray, visitIfResting);
  activeTree.trace(ray, visitIfActive);
  for (let i = 0; i < newcomers.length; i++) visitIfActive(newcomers[i]);
}
