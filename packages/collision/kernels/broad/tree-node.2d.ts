import {
  Floats,
  List,
  add,
  column0,
  column1,
  column2,
  column3,
  lower,
  mul,
  neg,
  splat,
  sub,
  upper,
  zeros,
} from "../../../core/kernels";
import { Box, emptyBox, maxX, maxY, minX, minY, union } from "./box";
import { Ray } from "./ray";

/** The boxes of four children, which are pieces in a leaf and nodes above it. */
@unmanaged
export class TreeNode {
  minX!: v128;
  minY!: v128;
  negatedMaxX!: v128;
  negatedMaxY!: v128;
  firstChild: i32 = 0;
  /** Its place among its parent's children: 4 × the parent + the lane. */
  place: i32 = 0;

  /** For a leaf, whose `firstChild` is an index into `pieces`. */
  enclosePieces(pieces: List<i32>, boxes: List<Box>): void {
    const first = this.firstChild;
    this.setChildren(
      pieceBox(pieces, boxes, first),
      pieceBox(pieces, boxes, first + 1),
      pieceBox(pieces, boxes, first + 2),
      pieceBox(pieces, boxes, first + 3),
    );
  }

  /** For a node above a level that ends at `end`. */
  encloseNodes(nodes: List<TreeNode>, end: i32): void {
    const first = this.firstChild;
    this.setChildren(
      nodeBox(nodes, first, end),
      nodeBox(nodes, first + 1, end),
      nodeBox(nodes, first + 2, end),
      nodeBox(nodes, first + 3, end),
    );
  }

  private setChildren(a: Box, b: Box, c: Box, d: Box): void {
    this.minX = column0(a, b, c, d);
    this.minY = column1(a, b, c, d);
    this.negatedMaxX = column2(a, b, c, d);
    this.negatedMaxY = column3(a, b, c, d);
  }

  @inline
  get box(): Box {
    const a = this.minX;
    const b = this.minY;
    const c = this.negatedMaxX;
    const d = this.negatedMaxY;
    return union(union(column0(a, b, c, d), column1(a, b, c, d)), union(column2(a, b, c, d), column3(a, b, c, d)));
  }

  enlarge(lane: i32, box: Box): void {
    const others = v128.and(emptyBox(), i32x4.ne(i32x4(0, 1, 2, 3), i32x4.splat(lane)));
    this.minX = lower(this.minX, add(others, splat(minX(box))));
    this.minY = lower(this.minY, add(others, splat(minY(box))));
    this.negatedMaxX = lower(this.negatedMaxX, sub(others, splat(maxX(box))));
    this.negatedMaxY = lower(this.negatedMaxY, sub(others, splat(maxY(box))));
  }

  /** A bit for each child that overlaps the box. */
  @inline
  overlapping(box: Box): i32 {
    const inX = v128.and(f32x4.le(this.minX, splat(maxX(box))), f32x4.le(this.negatedMaxX, splat(-minX(box))));
    const inY = v128.and(f32x4.le(this.minY, splat(maxY(box))), f32x4.le(this.negatedMaxY, splat(-minY(box))));
    return i32x4.bitmask(v128.and(inX, inY));
  }

  /** The slab test: a bit for each child that the ray meets. Writes the distances at which it enters to `entries`. */
  @inline
  crossedBy(ray: Ray, entries: Floats): i32 {
    const left = mul(sub(this.minX, splat(maxX(ray.start))), splat(ray.inverseX));
    const right = mul(sub(neg(this.negatedMaxX), splat(minX(ray.start))), splat(ray.inverseX));
    const bottom = mul(sub(this.minY, splat(maxY(ray.start))), splat(ray.inverseY));
    const top = mul(sub(neg(this.negatedMaxY), splat(minY(ray.start))), splat(ray.inverseY));
    const enter = upper(upper(lower(left, right), lower(bottom, top)), zeros());
    const leave = lower(lower(upper(left, right), upper(bottom, top)), splat(ray.searchLength));
    v128.store(changetype<usize>(entries), enter);
    return i32x4.bitmask(v128.and(f32x4.le(enter, leave), f32x4.lt(this.minX, emptyBox())));
  }
}

function pieceBox(pieces: List<i32>, boxes: List<Box>, index: i32): Box {
  return index < pieces.length ? boxes[pieces[index]] : emptyBox();
}

/** @inline */
function nodeBox(nodes: List<TreeNode>, index: i32, end: i32): Box {
  return index < end ? nodes[index].box : emptyBox();
}
