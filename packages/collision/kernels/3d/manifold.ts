import {
  List,
  NONE,
  NO_POINT,
  Piece,
  Vec3,
  allX,
  allY,
  column0,
  column1,
  column2,
  column3,
  combination,
  cross,
  dot,
  firstLane,
  floatIn,
  laneOfLargest,
  largestLane,
  leastLane,
  mul,
  neg,
  rotated,
  sizeBound,
  splat,
  sub,
  subMul,
  vec3,
  wOf,
  withW,
  zOf,
  zeros,
} from "../../../core/kernels";
import { CLEARANCE } from "./tolerances";

/** A later point must be this much better to be taken in place of an earlier one, or ties would flicker. */
const TIE_BIAS: f32 = 1.05;

/** Where two pieces meet, in A's axes about B's centre. A point is (x, y, the height of A's surface, the separation). */
@unmanaged
export class Manifold {
  /** From A to B. It and the gap are set even when there are no points. */
  normal!: v128;
  tangent!: v128;
  /** These four have a lane for each point, along the tangent, the bitangent and the normal. */
  xs!: v128;
  ys!: v128;
  heights!: v128;
  separations!: v128;
  /** Between the pieces along the normal: no more than their distance, and negative exactly when they overlap. */
  gap: f32 = 0;
  pointCount: i32 = 0;
  /** All that clipping has found. */
  candidates: List<v128> = new List<v128>();

  @inline get separation(): f32 {
    return leastLane(this.separations);
  }

  /** In the world's axes, given the piece that is A. */
  @inline worldNormal(a: Piece): Vec3 {
    return rotated(a.rotation, this.normal);
  }

  @inline setAxis(normal: Vec3, gap: f32): void {
    this.normal = normal;
    this.gap = gap;
    this.pointCount = 0;
  }

  /** A point's place on A's surface, or on B's. */
  placeOf(point: i32, isOnA: bool): Vec3 {
    const height = floatIn(this.heights, point) + (isOnA ? 0 : floatIn(this.separations, point));
    const local = vec3(floatIn(this.xs, point), floatIn(this.ys, point), height);
    return combination(this.tangent, cross(this.normal, this.tangent), this.normal, local);
  }

  @inline get nearestPoint(): i32 {
    return laneOfLargest(neg(this.separations));
  }

  /**
   * Takes up to four of the candidates, as Box3D does: a nearest one, the farthest from it, the one that makes the largest
   * triangle, and the one that adds the most area to that. Those that are further from touching count for less.
   */
  choosePoints(least: f32, tolerance: f32): void {
    const candidates = this.candidates;
    if (candidates.length === 1) return this.setPoints(1, candidates[0], zeros(), zeros(), zeros());
    if (candidates.length === 2 && sizeBound(planar(sub(candidates[0], candidates[1]))) > CLEARANCE * tolerance)
      return this.setPoints(2, candidates[0], candidates[1], zeros(), zeros());
    const first = this.extremeOfNearest(least + tolerance);
    let second = first;
    let best = tolerance * tolerance;
    for (let i = 0; i < candidates.length; i++) {
      const offset = planar(sub(candidates[i], first));
      const score = dot(offset, offset) * weightOf(candidates[i], least, tolerance);
      if (score <= best) continue;
      best = TIE_BIAS * score;
      second = candidates[i];
    }
    const base = planar(sub(second, first));
    if (!v128.any_true(f32x4.ne(base, zeros()))) return this.setPoints(1, first, zeros(), zeros(), zeros());
    const leastArea = tolerance * sizeBound(base);
    const third = this.widestBeside(first, second, second, least, tolerance, leastArea);
    if (third === NONE) return this.setPoints(2, first, second, zeros(), zeros());
    const fourth = this.widestBeside(first, second, candidates[third], least, tolerance, leastArea);
    this.setPoints(fourth === NONE ? 3 : 4, first, second, candidates[third], candidates[max(fourth, 0)]);
  }

  /** Lanes that have no point stand at the first. */
  @inline setPoints(count: i32, a: v128, b: v128, c: v128, d: v128): void {
    const none = withW(a, NO_POINT);
    if (count < 2) b = none;
    if (count < 3) c = none;
    if (count < 4) d = none;
    this.pointCount = count;
    this.xs = column0(a, b, c, d);
    this.ys = column1(a, b, c, d);
    this.heights = column2(a, b, c, d);
    this.separations = column3(a, b, c, d);
  }

  /** Any direction serves that is unlikely to be square to an edge. */
  @inline private extremeOfNearest(mostSeparation: f32): v128 {
    let extreme = this.candidates[0];
    let best = -f32.MAX_VALUE;
    for (let i = 0; i < this.candidates.length; i++) {
      const candidate = this.candidates[i];
      const score = dot(candidate, vec3(0.8, 0.6, 0));
      if (wOf(candidate) > mostSeparation || score <= best) continue;
      best = score;
      extreme = candidate;
    }
    return extreme;
  }

  /** The candidate that adds most to a triangle, which may have no area yet, or NONE. */
  private widestBeside(a: v128, b: v128, c: v128, least: f32, tolerance: f32, leastArea: f32): i32 {
    const xs = column0(a, b, c, c);
    const ys = column1(a, b, c, c);
    const winding = splat(copysign<f32>(1, zOf(cross(sub(b, a), sub(c, a)))));
    const edgesX = mul(sub(column0(b, c, a, a), xs), winding);
    const edgesY = mul(sub(column1(b, c, a, a), ys), winding);
    let widest = NONE;
    let best = leastArea;
    for (let i = 0; i < this.candidates.length; i++) {
      const candidate = this.candidates[i];
      const areas = subMul(mul(edgesY, sub(allX(candidate), xs)), edgesX, sub(allY(candidate), ys));
      const score = firstLane(largestLane(areas)) * weightOf(candidate, least, tolerance);
      if (score <= best) continue;
      best = TIE_BIAS * score;
      widest = i;
    }
    return widest;
  }
}

export function planar(point: v128): Vec3 {
  return v128.and(point, i32x4(-1, -1, 0, 0));
}

/** @inline */
function weightOf(candidate: v128, least: f32, tolerance: f32): f32 {
  return 1 / (1 + (wOf(candidate) - least) / (CLEARANCE * tolerance));
}
