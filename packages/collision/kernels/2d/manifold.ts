import { NO_POINT, Piece, greater, lesser } from "../../../core/kernels";
import { Hull } from "./hull";

/** The feature id of a manifold of one point, which has no faces. */
const NO_FACES: u32 = 0xffffffff;

/** Of a face's extent. Faces that miss each other by less than f32 can tell still meet. */
const CLIP_SLOP: f32 = 1e-6;

/** Where two pieces meet, in A's frame. Points are placed along the tangent, (normalY, −normalX), and the normal. */
@unmanaged
export class Manifold {
  /** From A to B. It and the gap are set even when there are no points. */
  normalX: f32 = 0;
  normalY: f32 = 0;
  /** Between the pieces along the normal: no more than their distance, and negative exactly when they overlap. */
  gap: f32 = 0;
  pointCount: i32 = 0;
  faces: u32 = 0;
  position1: f32 = 0;
  position2: f32 = 0;
  separation1: f32 = 0;
  separation2: f32 = 0;
  /** Of A's surface at each point, along the normal. */
  height1: f32 = 0;
  height2: f32 = 0;

  @inline
  get separation(): f32 {
    return lesser(this.separation1, this.separation2);
  }

  /** In the world's axes, given the piece that is A. */
  @inline
  worldNormalX(a: Piece): f32 {
    return a.cos * this.normalX - a.sin * this.normalY;
  }

  @inline
  worldNormalY(a: Piece): f32 {
    return a.sin * this.normalX + a.cos * this.normalY;
  }

  @inline
  setAxis(normalX: f32, normalY: f32, gap: f32): void {
    this.normalX = normalX;
    this.normalY = normalY;
    this.gap = gap;
    this.pointCount = 0;
  }

  /** One point, across the gap from the given point of A's core. */
  @inline
  setPoint(x: f32, y: f32, roundingA: f32): void {
    this.pointCount = 1;
    this.faces = NO_FACES;
    this.position1 = this.position2 = x * this.normalY - y * this.normalX;
    this.height1 = this.height2 = x * this.normalX + y * this.normalY + roundingA;
    this.separation1 = this.gap;
    this.separation2 = NO_POINT;
  }

  /**
   * Clips a face of each hull to where, seen along the normal, they overlap, give or take `extension`. Both ends
   * become points, however far apart the faces are there: a distant one costs nothing, and is ready if the body tips.
   */
  clip(a: Hull, faceA: i32, b: Hull, faceB: i32, extension: f32 = 0): void {
    const nx = this.normalX;
    const ny = this.normalY;
    // B's face runs along the tangent, and A's against it.
    const startA = a.vertex(a.after(faceA));
    const endA = a.vertex(faceA);
    const startB = b.vertex(faceB);
    const endB = b.vertex(b.after(faceB));
    const fromA = startA.along(ny, -nx);
    const toA = endA.along(ny, -nx);
    const fromB = startB.along(ny, -nx);
    const toB = endB.along(ny, -nx);
    const from = greater(fromA - greater<f32>(extension, 0), fromB + lesser<f32>(extension, 0));
    const to = lesser(toA + greater<f32>(extension, 0), toB - lesser<f32>(extension, 0));
    this.pointCount = 0;
    if (to - from < -CLIP_SLOP * (abs(fromA) + abs(toA) + abs(toB))) return;

    const startHeightA = startA.along(nx, ny) + a.rounding;
    const endHeightA = endA.along(nx, ny) + a.rounding;
    const startHeightB = startB.along(nx, ny) - b.rounding;
    const endHeightB = endB.along(nx, ny) - b.rounding;
    const slopeA = slope(endHeightA - startHeightA, toA - fromA);
    const slopeB = slope(endHeightB - startHeightB, toB - fromB);
    this.pointCount = 2;
    this.faces = (faceA << 16) | faceB;
    this.position1 = from;
    this.position2 = to;
    this.height1 = startHeightA + slopeA * (from - fromA);
    this.height2 = endHeightA - slopeA * (toA - to);
    this.separation1 = startHeightB + slopeB * (from - fromB) - this.height1;
    this.separation2 = endHeightB - slopeB * (toB - to) - this.height2;
  }

  /** Takes a face of A as the reference, and clips to it. A positive `extension` lengthens that face. */
  @inline
  clipToFaceOfA(a: Hull, face: i32, b: Hull, extension: f32 = 0): void {
    this.normalX = a.vertex(face).normalX;
    this.normalY = a.vertex(face).normalY;
    this.clip(a, face, b, b.faceTowards(-this.normalX, -this.normalY), extension);
  }

  @inline
  clipToFaceOfB(a: Hull, b: Hull, face: i32, extension: f32 = 0): void {
    this.normalX = -b.vertex(face).normalX;
    this.normalY = -b.vertex(face).normalY;
    this.clip(a, a.faceTowards(this.normalX, this.normalY), b, face, -extension);
  }
}

/** Rise over run, or 0 for a face that is seen end on. */
function slope(rise: f32, run: f32): f32 {
  return run > CLIP_SLOP * abs(rise) ? rise / run : 0;
}
