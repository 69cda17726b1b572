// The tree of the active pieces. It serves queries, sweeps and small searches for pairs, and is kept up only while it is used.
import { Keys, List, NONE, Piece, PieceFlag, pieces } from "../../../core/kernels";
import { Box, overlap } from "./box";
import { Search, Tree } from "./tree";

/** More pieces than this are too many to scan one by one for each query. */
export const MAX_SCANNED: i32 = 48;
/** Its grouping has gone stale after this many refits. */
const MAX_REFITS: i32 = 20;
/** Enlarging the tree for a piece costs about as much as refitting it for this many. */
const ENLARGE_COST: i32 = 8;
const IN_NEWCOMERS: i32 = -2;

export function isActive(piece: Piece): bool {
  return (piece.flags & (PieceFlag.Enabled | PieceFlag.Resting)) === PieceFlag.Enabled;
}

/** Adds those of some pieces whose boxes overlap a box to `found`. @inline */
export function addOverlapping(slots: List<i32>, boxes: List<Box>, box: Box, found: List<i32>): void {
  for (let i = 0; i < slots.length; i++) if (overlap(boxes[slots[i]], box)) found.push(slots[i]);
}

@unmanaged
export class QueryTree {
  tree: Tree = new Tree();
  /** The pieces that came after it was built. */
  newcomers: List<i32> = new List<i32>();
  /** By piece: its index in the tree. */
  private places: List<i32> = new List<i32>();
  private keys: Keys = new Keys();
  private refitsLeft: i32 = -1;
  /** Each loosens the tree. Below zero, it is refitted before its next use. */
  private enlargementsLeft: i32 = 0;

  @inline
  get isBuilt(): bool {
    return this.refitsLeft >= 0;
  }

  discard(): void {
    this.refitsLeft = -1;
  }

  /** For a piece that has become active, or has a new box. */
  admit(slot: i32, box: Box, activeCount: i32): void {
    const places = this.places;
    while (places.length <= slot) places.push(NONE);
    if (places[slot] === NONE) {
      places[slot] = IN_NEWCOMERS;
      this.newcomers.push(slot);
      if (this.newcomers.length > MAX_SCANNED + (activeCount >> 6)) this.discard();
    } else if (places[slot] !== IN_NEWCOMERS && this.enlargementsLeft >= 0 && --this.enlargementsLeft >= 0) {
      this.tree.enlarge(places[slot], box);
    }
  }

  @inline
  update(listed: List<i32>, boxes: List<Box>): void {
    if (!this.isBuilt || this.enlargementsLeft < 0) this.refitOrBuild(listed, boxes);
  }

  findOverlapping(box: Box, boxes: List<Box>, search: Search): void {
    const found = search.found;
    let kept = found.length;
    this.tree.findOverlapping(box, search);
    // How far the tree's leaves have been enlarged must not show in what is found.
    for (let i = kept; i < found.length; i++) {
      found[kept] = found[i];
      kept += i32(overlap(boxes[found[i]], box));
    }
    found.length = kept;
    addOverlapping(this.newcomers, boxes, box, found);
  }

  private refitOrBuild(listed: List<i32>, boxes: List<Box>): void {
    this.enlargementsLeft = listed.length / ENLARGE_COST;
    if (--this.refitsLeft >= 0) return this.tree.refit(boxes);
    this.refitsLeft = MAX_REFITS;
    this.newcomers.clear();
    this.places.setLength(pieces.length);
    memory.fill(this.places.data, <u8>NONE, pieces.length * sizeof<i32>());
    const members = this.tree.pieces;
    members.clear();
    for (let i = 0; i < listed.length; i++) if (isActive(pieces[listed[i]])) members.push(listed[i]);
    this.tree.build(boxes, this.keys);
    for (let i = 0; i < members.length; i++) this.places[members[i]] = i;
  }
}
