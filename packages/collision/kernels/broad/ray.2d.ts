import { Piece } from "../../../core/kernels";
import { BOX_ROUNDING, Box } from "./box";

/** Stands in for 1 / 0 in the slab test, where infinity times zero would be NaN. */
const STEEP: f32 = 1e30;

/** A ray, or the path of a shape that is cast. @shared */
@unmanaged
export class Ray {
  /** The box of what is cast, where it starts. */
  start!: v128;
  x: f64 = 0;
  y: f64 = 0;
  /** Of unit length. */
  directionX: f64 = 0;
  directionY: f64 = 0;
  length: f64 = 0;
  inverseX: f32 = 0;
  inverseY: f32 = 0;
  /** A little over `length`, for the tests on boxes. */
  searchLength: f32 = 0;

  prepare(start: Box): void {
    this.start = start;
    this.inverseX = abs(this.directionX) * STEEP > 1 ? <f32>(1 / this.directionX) : STEEP;
    this.inverseY = abs(this.directionY) * STEEP > 1 ? <f32>(1 / this.directionY) : STEEP;
    this.shorten(this.length);
  }

  /** Becomes the straight way between the centres of two pieces, with no box. */
  join(from: Piece, to: Piece): void {
    this.x = from.x;
    this.y = from.y;
    this.length = to.distanceTo(from);
    this.directionX = (to.x - from.x) / this.length;
    this.directionY = (to.y - from.y) / this.length;
  }

  shorten(length: f64): void {
    this.length = length;
    this.searchLength = <f32>length * (1 + 4 * BOX_ROUNDING);
  }
}
