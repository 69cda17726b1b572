import { Box, emptyBox, maxX, maxY, minX, minY, union } from "./box";

/** A square of the quadtree. @shared @readonly */
@unmanaged
export class Cell {
  /** The box of everything in it and below it. */
  contents!: v128;
  x: f32 = 0;
  y: f32 = 0;
  halfSize: f32 = 0;
  /** Its own pieces, among the tree's members. */
  first: i32 = 0;
  end: i32 = 0;
  /** The first cell that is not below it. */
  skip: i32 = 0;

  empty(): void {
    this.contents = emptyBox();
  }

  include(box: Box): void {
    this.contents = union(this.contents, box);
  }

  fitContents(): void {
    this.halfSize = widthOf(this.contents) / 2;
    this.x = minX(this.contents) + this.halfSize;
    this.y = minY(this.contents) + this.halfSize;
  }

  becomeChildOf(parent: Cell, sides: i32): void {
    const half = (this.halfSize = parent.halfSize / 2);
    this.x = parent.x + (sides & 1 ? half : -half);
    this.y = parent.y + (sides & 2 ? half : -half);
  }

  fitsChild(box: Box): bool {
    return widthOf(box) <= this.halfSize;
  }

  isBeforeMiddle(box: Box, axis: i32): bool {
    return axis === 0 ? minX(box) + maxX(box) < 2 * this.x : minY(box) + maxY(box) < 2 * this.y;
  }
}

function widthOf(box: Box): f32 {
  return max(maxX(box) - minX(box), maxY(box) - minY(box));
}
