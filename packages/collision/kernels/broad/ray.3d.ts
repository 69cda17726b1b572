import { Piece, Vec3, Vector, div, splat, vectorAt, within } from "../../../core/kernels";
import { BOX_ROUNDING, Box } from "./box";

/** Stands in for 1 / 0 in the slab test, where infinity times zero would be NaN. */
const STEEP: f32 = 1e30;

/** A ray, or the path of a shape that is cast. @shared */
@unmanaged
export class Ray {
  /** The box of what is cast, where it starts. */
  startLow!: v128;
  startHigh!: v128;
  slabFactors!: v128;
  x: f64 = 0;
  y: f64 = 0;
  z: f64 = 0;
  /** Of unit length. */
  directionX: f64 = 0;
  directionY: f64 = 0;
  directionZ: f64 = 0;
  length: f64 = 0;
  /** A little over `length`, for the tests on boxes. */
  searchLength: f32 = 0;

  @inline get origin(): Vector {
    return vectorAt(this, offsetof<Ray>("x"));
  }

  @inline get direction(): Vector {
    return vectorAt(this, offsetof<Ray>("directionX"));
  }

  prepare(start: Box): void {
    this.startLow = start.low;
    this.startHigh = start.high;
    this.slabFactors = slabFactorsOf(this.direction.lanes);
    this.shorten(this.length);
  }

  /** Becomes the straight way between the centres of two pieces, with no box. */
  join(from: Piece, to: Piece): void {
    this.origin.copy(from.center);
    this.length = to.distanceTo(from);
    this.direction.setSum(to.center, from.center, -1);
    this.direction.divideBy(this.length);
  }

  shorten(length: f64): void {
    this.length = length;
    this.searchLength = <f32>min<f64>(length * (1 + 4 * BOX_ROUNDING), f32.MAX_VALUE);
  }
}

/** The inverse of each part of a direction. */
export function slabFactorsOf(direction: Vec3): Vec3 {
  return within(div(splat(1), direction), splat(STEEP));
}
