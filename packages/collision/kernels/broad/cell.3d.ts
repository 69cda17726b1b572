import {
  Embedded,
  Vec3,
  add,
  copyRecord,
  firstLane,
  floatIn,
  largestLane,
  lower,
  plusScaled,
  splat,
  sub,
  upper,
  vec3,
} from "../../../core/kernels";
import { Box, emptyBox } from "./box";

/** A cube of the octree. @shared @readonly */
@unmanaged
export class Cell {
  /** The box of everything in it and below it. */
  contents!: Embedded<Box>;
  middle!: Vec3;
  halfSize: f32 = 0;
  /** Its own pieces, among the tree's members. */
  first: i32 = 0;
  end: i32 = 0;
  /** The first cell that is not below it. */
  skip: i32 = 0;

  empty(): void {
    copyRecord(this.contents, emptyBox());
  }

  include(box: Box): void {
    this.contents.set(lower(this.contents.low, box.low), upper(this.contents.high, box.high));
  }

  fitContents(): void {
    this.halfSize = widthOf(this.contents) / 2;
    this.middle = add(this.contents.low, splat(this.halfSize));
  }

  becomeChildOf(parent: Cell, sides: i32): void {
    const half = (this.halfSize = parent.halfSize / 2);
    this.middle = add(
      parent.middle,
      vec3(sides & 1 ? half : -half, sides & 2 ? half : -half, sides & 4 ? half : -half),
    );
  }

  fitsChild(box: Box): bool {
    return widthOf(box) <= this.halfSize;
  }

  isBeforeMiddle(box: Box, axis: i32): bool {
    return floatIn(plusScaled(add(box.low, box.high), this.middle, -2), axis) < 0;
  }
}

function widthOf(box: Box): f32 {
  return firstLane(largestLane(sub(box.high, box.low)));
}
