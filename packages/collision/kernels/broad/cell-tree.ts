// A loose quadtree or octree over the active pieces, built afresh for each search. A piece goes to the cell that its centre
// is in, as deep as its size allows, and each cell keeps the box of what it holds.
import { DIMENSIONS, Keys, List } from "../../../core/kernels";
import { Box, overlap } from "./box";
import { Cell } from "./cell";
import { offerPairs } from "./pairs";
import { activePieces, fatBoxes, movedPieces } from "./spatial-index";
import { Search } from "./tree";

const MAX_PER_LEAF: i32 = 12;

/** Deeper than this, f32 cannot tell the cells apart. */
const MAX_DEPTH: i32 = 22;

/** Stands for the axis in a partition by size. */
const BY_SIZE: i32 = -1;

@unmanaged
export class CellTree {
  /** In depth-first order, so that a search needs no stack. */
  cells: List<Cell> = new List<Cell>();
  private members: List<i32> = new List<i32>();

  build(slots: List<i32>, boxes: List<Box>): void {
    const members = this.members;
    members.clear();
    this.cells.clear();
    for (let i = 0; i < slots.length; i++) if (overlap(boxes[slots[i]], boxes[slots[i]])) members.push(slots[i]);
    if (members.length === 0) return;
    const root = this.cells.append();
    enclose(root, members, 0, members.length, boxes);
    root.fitContents();
    this.fill(boxes, 0, members.length, 0);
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

  /** Moves the members of a range that are too wide for a cell's children, or before its middle, to the front. Returns where the rest begin. */
  private partition(boxes: List<Box>, first: i32, end: i32, cell: Cell, axis: i32): i32 {
    const members = this.members;
    for (let i = first; i < end; i++) {
      const slot = members[i];
      if (axis === BY_SIZE ? cell.fitsChild(boxes[slot]) : !cell.isBeforeMiddle(boxes[slot], axis)) continue;
      members[i] = members[first];
      members[first++] = slot;
    }
    return first;
  }

  /** Gives the last cell a range of members, and adds the cells below it. */
  private fill(boxes: List<Box>, first: i32, end: i32, depth: i32): void {
    const cells = this.cells;
    const index = cells.length - 1;
    const splits = end - first > MAX_PER_LEAF && depth < MAX_DEPTH;
    const ownEnd = splits ? this.partition(boxes, first, end, cells[index], BY_SIZE) : end;
    cells[index].first = first;
    cells[index].end = ownEnd;
    enclose(cells[index], this.members, first, end, boxes);
    this.split(boxes, ownEnd, end, index, 0, 0, depth);
    cells[index].skip = cells.length;
  }

  /** Halves a range along an axis and each after it. `sides` has a bit for each axis before, set in its upper half. */
  private split(boxes: List<Box>, first: i32, end: i32, parent: i32, axis: i32, sides: i32, depth: i32): void {
    if (first === end) return;
    if (axis === DIMENSIONS) {
      const child = this.cells.append();
      child.becomeChildOf(this.cells[parent], sides);
      return this.fill(boxes, first, end, depth + 1);
    }
    const middle = this.partition(boxes, first, end, this.cells[parent], axis);
    this.split(boxes, first, middle, parent, axis + 1, sides, depth);
    this.split(boxes, middle, end, parent, axis + 1, sides | (1 << axis), depth);
  }
}

function enclose(cell: Cell, members: List<i32>, first: i32, end: i32, boxes: List<Box>): void {
  cell.empty();
  for (let i = first; i < end; i++) cell.include(boxes[members[i]]);
}

/** Adds the new pairs among the active pieces to `pairs`. */
export function findPairsInCells(tree: CellTree, search: Search, pairs: Keys): void {
  tree.build(activePieces, fatBoxes);
  for (let i = 0; i < movedPieces.length; i++)
    offerPairs(movedPieces[i], tree.findOverlapping(fatBoxes[movedPieces[i]], fatBoxes, search.found), pairs);
}
