import {
  Floats,
  List,
  Vec3,
  Wide,
  allX,
  allY,
  allZ,
  leastLane,
  lower,
  mul,
  neg,
  scaled,
  splat,
  sub,
  upper,
  vec3,
  wideAt,
  zeros,
} from "../../../core/kernels";
import { BOX_ROUNDING, Box, emptyBox } from "./box";
import { Ray } from "./ray";

/** The boxes of four children, which are pieces in a leaf and nodes above it. */
@unmanaged
export class TreeNode {
  private minX!: v128;
  private minY!: v128;
  private minZ!: v128;
  private maxX!: v128;
  private maxY!: v128;
  private maxZ!: v128;
  firstChild: i32 = 0;
  /** Its place among its parent's children: 4 × the parent + the lane. */
  place: i32 = 0;

  /** For a leaf, whose `firstChild` is an index into `pieces`. */
  enclosePieces(pieces: List<i32>, boxes: List<Box>): void {
    const a = pieceBox(pieces, boxes, this.firstChild);
    const b = pieceBox(pieces, boxes, this.firstChild + 1);
    const c = pieceBox(pieces, boxes, this.firstChild + 2);
    const d = pieceBox(pieces, boxes, this.firstChild + 3);
    this.lows.gather(a.low, b.low, c.low, d.low);
    this.highs.gather(a.high, b.high, c.high, d.high);
  }

  /** For a node above a level that ends at `end`. */
  encloseNodes(nodes: List<TreeNode>, end: i32): void {
    for (let lane = 0; lane < 4; lane++) {
      const isThere = this.firstChild + lane < end;
      const child = nodes[isThere ? this.firstChild + lane : 0];
      const low = vec3(leastLane(child.minX), leastLane(child.minY), leastLane(child.minZ));
      const high = neg(vec3(leastLane(neg(child.maxX)), leastLane(neg(child.maxY)), leastLane(neg(child.maxZ))));
      this.lows.setLane(lane, isThere ? low : emptyBox().low);
      this.highs.setLane(lane, isThere ? high : emptyBox().high);
    }
  }

  enlarge(lane: i32, box: Box): void {
    this.lows.setLane(lane, lower(this.lows.lane(lane), box.low));
    this.highs.setLane(lane, upper(this.highs.lane(lane), box.high));
  }

  /** A bit for each child that overlaps the box. */
  @inline overlapping(box: Box): i32 {
    return this.overlappingRange(box.low, box.high);
  }

  @inline overlappingRange(low: Vec3, high: Vec3): i32 {
    const inX = v128.and(f32x4.le(this.minX, allX(high)), f32x4.ge(this.maxX, allX(low)));
    const inY = v128.and(f32x4.le(this.minY, allY(high)), f32x4.ge(this.maxY, allY(low)));
    const inZ = v128.and(f32x4.le(this.minZ, allZ(high)), f32x4.ge(this.maxZ, allZ(low)));
    return i32x4.bitmask(v128.and(v128.and(inX, inY), inZ));
  }

  /** A bit for each child that the ray meets. Writes the distances at which it enters to `entries`. */
  @inline crossedBy(ray: Ray, entries: Floats): i32 {
    const distances = this.entriesOf(ray.startLow, ray.startHigh, ray.slabFactors);
    v128.store(changetype<usize>(entries), distances);
    return i32x4.bitmask(f32x4.le(distances, splat(ray.searchLength)));
  }

  /** The slab test: how far a box moves before it enters each child, or infinity. */
  @inline entriesOf(low: Vec3, high: Vec3, factors: Vec3): v128 {
    const left = mul(sub(this.minX, allX(high)), allX(factors));
    const right = mul(sub(this.maxX, allX(low)), allX(factors));
    const bottom = mul(sub(this.minY, allY(high)), allY(factors));
    const top = mul(sub(this.maxY, allY(low)), allY(factors));
    const back = mul(sub(this.minZ, allZ(high)), allZ(factors));
    const front = mul(sub(this.maxZ, allZ(low)), allZ(factors));
    const enter = upper(upper(lower(left, right), lower(bottom, top)), upper(lower(back, front), zeros()));
    const leave = scaled(lower(lower(upper(left, right), upper(bottom, top)), upper(back, front)), 1 + BOX_ROUNDING);
    return v128.bitselect(enter, splat(Infinity), v128.and(f32x4.le(enter, leave), f32x4.le(this.minX, this.maxX)));
  }

  @inline private get lows(): Wide {
    return wideAt(this, offsetof<TreeNode>("minX"));
  }

  @inline private get highs(): Wide {
    return wideAt(this, offsetof<TreeNode>("maxX"));
  }
}

function pieceBox(pieces: List<i32>, boxes: List<Box>, index: i32): Box {
  return index < pieces.length ? boxes[pieces[index]] : emptyBox();
}
