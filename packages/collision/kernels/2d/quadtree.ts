// A loose quadtree over the active pieces, built afresh for each search. A piece goes to the cell that its centre is
// in, as deep as its size allows, and each cell keeps the box of what it holds.
import { Keys, List, NONE } from "../../../core/kernels";
import { Box, emptyBox, maxX, maxY, minX, minY, overlap, union } from "../broad/box";
import { offerPairs } from "../broad/pairs";
import { activePieces, fatBoxes, movedPieces } from "../broad/spatial-index";
import { Search } from "../broad/tree";

const MAX_PER_LEAF: i32 = 12;
/** Deeper than this, f32 cannot tell the cells apart. */
const MAX_DEPTH: i32 = 22;

/** Cells are stored in depth-first order, so a search needs no stack. @shared */
@unmanaged
export class Cell {
  /** Of everything in it and below it. */
  contents!: v128;
  x: f32 = 0;
  y: f32 = 0;
  halfSize: f32 = 0;
  /** Its own pieces, in `members`. */
  first: i32 = 0;
  end: i32 = 0;
  /** The first cell that is not below it. */
  skip: i32 = NONE;
}

const enum Test {
  LargerThan,
  LeftOf,
  Below,
}

function passes(box: Box, test: Test, value: f32): bool {
  if (test === Test.LeftOf) return minX(box) + maxX(box) < 2 * value;
  if (test === Test.Below) return minY(box) + maxY(box) < 2 * value;
  return max(maxX(box) - minX(box), maxY(box) - minY(box)) > value;
}

@unmanaged
export class Quadtree {
  cells: List<Cell> = new List<Cell>();
  private members: List<i32> = new List<i32>();

  build(slots: List<i32>, boxes: List<Box>): void {
    let all = emptyBox();
    this.members.clear();
    for (let i = 0; i < slots.length; i++) {
      const box = boxes[slots[i]];
      if (overlap(box, box)) this.members.push(slots[i]);
      all = union(all, box);
    }
    this.cells.clear();
    const halfSize = max(maxX(all) - minX(all), maxY(all) - minY(all)) / 2;
    this.addCell(boxes, 0, this.members.length, minX(all) + halfSize, minY(all) + halfSize, halfSize, 0);
  }

  /** Fills `found` with the pieces that overlap a box. */
  findOverlapping(box: Box, boxes: List<Box>, found: List<i32>): List<i32> {
    const cells = this.cells;
    const members = this.members;
    found.clear();
    for (let index = 0; index < cells.length;) {
      const cell = cells[index];
      if (!overlap(cell.contents, box)) {
        index = cell.skip;
        continue;
      }
      for (let i = cell.first; i < cell.end; i++) if (overlap(boxes[members[i]], box)) found.push(members[i]);
      index++;
    }
    return found;
  }

  /** Moves the members that pass a test to the front of a range, and returns where the rest begin. */
  private partition(boxes: List<Box>, first: i32, end: i32, test: Test, value: f32): i32 {
    const members = this.members;
    for (let i = first; i < end; i++) {
      const slot = members[i];
      if (!passes(boxes[slot], test, value)) continue;
      members[i] = members[first];
      members[first++] = slot;
    }
    return first;
  }

  /** Adds the cell for a range of members, and those below it. Returns the box of its contents. */
  private addCell(boxes: List<Box>, first: i32, end: i32, x: f32, y: f32, halfSize: f32, depth: i32): Box {
    let contents = emptyBox();
    if (first === end) return contents;
    const index = this.cells.length;
    this.cells.append();
    const splits = end - first > MAX_PER_LEAF && depth < MAX_DEPTH;
    const ownEnd = splits ? this.partition(boxes, first, end, Test.LargerThan, halfSize) : end;
    for (let i = first; i < ownEnd; i++) contents = union(contents, boxes[this.members[i]]);

    const half = halfSize / 2;
    const right = this.partition(boxes, ownEnd, end, Test.LeftOf, x);
    const upperLeft = this.partition(boxes, ownEnd, right, Test.Below, y);
    const upperRight = this.partition(boxes, right, end, Test.Below, y);
    contents = union(contents, this.addCell(boxes, ownEnd, upperLeft, x - half, y - half, half, depth + 1));
    contents = union(contents, this.addCell(boxes, upperLeft, right, x - half, y + half, half, depth + 1));
    contents = union(contents, this.addCell(boxes, right, upperRight, x + half, y - half, half, depth + 1));
    contents = union(contents, this.addCell(boxes, upperRight, end, x + half, y + half, half, depth + 1));

    const cell = this.cells[index];
    cell.contents = contents;
    cell.x = x;
    cell.y = y;
    cell.halfSize = halfSize;
    cell.first = first;
    cell.end = ownEnd;
    cell.skip = this.cells.length;
    return contents;
  }
}

/** Adds the new pairs among the active pieces to `pairs`. */
export function findPairsInQuadtree(tree: Quadtree, search: Search, pairs: Keys): void {
  tree.build(activePieces, fatBoxes);
  for (let i = 0; i < movedPieces.length; i++)
    offerPairs(movedPieces[i], tree.findOverlapping(fatBoxes[movedPieces[i]], fatBoxes, search.found), pairs);
}
