// Where two cores are nearest, or least deep, by Gilbert, Johnson and Keerthi's search of their Minkowski difference.
// Resting bodies overlap a little, where it has no answer and EPA is slow. So B is first moved just clear along the last
// known axis: the nearest points are then on the same features, and give a better axis.
import {
  Vec3,
  add,
  dot,
  fixedRecord,
  greater,
  lengthOf,
  lesser,
  neg,
  scaled,
  sizeBound,
  sub,
  zeros,
} from "../../../core/kernels";
import { Convex } from "./convex";
import { Polytope } from "./epa";
import { Simplex } from "./simplex";
import { CLEARANCE, ROUNDING, SHALLOW } from "./tolerances";

/** Flat cores take about five. The cap ends the search on a curved one. */
const MAX_ITERATIONS: i32 = 24;

/** The search is done again from each better axis, at most this often. */
const MAX_ROUNDS: i32 = 4;

/** Of the tolerance. The distance is found this finely, since the normal errs by its square root. */
const FINENESS: f32 = 0.2;

/** Of the distance that will be left at the end of the step. Cores that cannot touch in it are measured no more finely. */
const COARSENESS: f32 = 0.25;

/** The scratch of the search, and its answer. */
@unmanaged
export class Gjk {
  /** From A to B. */
  normal!: v128;
  /** On A's core. */
  point!: v128;
  /** How far B will move past A in the step. */
  drift!: v128;
  /** What the distance loses besides, to turning and rounding, and how much must be left for the cores to be clear. */
  loss: f32 = f32.MAX_VALUE;
  margin: f32 = 0;
  /** Between the cores along the normal. Negative in overlap. */
  distance: f32 = 0;
  private simplex: Simplex = fixedRecord<Simplex>();
  private polytope: Polytope = new Polytope();

  @inline want(drift: Vec3, loss: f32, margin: f32): void {
    this.drift = drift;
    this.loss = loss;
    this.margin = margin;
  }

  wantAnyGap(): void {
    this.want(zeros(), f32.MAX_VALUE, 0);
  }

  /** The distance along an axis beyond which the cores are clear of each other. */
  @inline reachAlong(axis: Vec3): f32 {
    return this.margin + this.loss + greater<f32>(0, -dot(axis, this.drift));
  }

  /** The same along any axis. */
  @inline get widestReach(): f32 {
    return this.margin + this.loss + lengthOf(this.drift);
  }

  /** Starts from a unit axis. If that shows the cores to be clear, it leaves no point. Only an axis that was the answer before is trusted in overlap. */
  find(a: Convex, b: Convex, axis: Vec3, tolerance: f32, isWarm: bool = false): void {
    this.tryAxis(a, b, axis);
    if (this.distance > this.reachAlong(axis)) return;
    const clearance = greater(CLEARANCE * tolerance, CLEARANCE * ROUNDING * sizeBound(this.simplex.nearest));
    const trusted = isWarm ? SHALLOW * lesser(a.thickness, b.thickness) : clearance;
    const isRounded = a.rounding + b.rounding > 0;
    if (this.distance >= clearance || isRounded || this.distance < -trusted) {
      const isApart = this.search(a, b, 0, tolerance);
      if (isApart && this.distance >= 0.5 * clearance) return;
      this.tryAxis(
        a,
        b,
        isApart && this.distance > -clearance ? this.normal : this.polytope.findAxis(a, b, this.normal, tolerance),
      );
    }
    for (let round = 1; ; round++) {
      const before = this.normal;
      const gap = this.distance;
      const shift = greater<f32>(clearance - gap, 0);
      this.search(a, b, shift, tolerance);
      const hasSettled =
        this.distance - gap <= tolerance || shift * 4 * sizeBound(sub(this.normal, before)) < clearance;
      if (hasSettled || round === MAX_ROUNDS) return;
      this.tryAxis(a, b, this.normal);
    }
  }

  /** Starts the simplex with the points that are nearest along an axis. */
  private tryAxis(a: Convex, b: Convex, axis: Vec3): void {
    const onA = a.support(axis);
    this.simplex.nearest = sub(b.support(neg(axis)), onA);
    this.normal = axis;
    this.point = onA;
    this.distance = dot(this.simplex.nearest, axis);
  }

  /** With B moved along the present normal. It keeps the axis with the widest gap, and returns false if the cores overlap. */
  private search(a: Convex, b: Convex, shift: f32, tolerance: f32): bool {
    const simplex = this.simplex;
    const offset = scaled(this.normal, shift);
    let squared = f32.MAX_VALUE;
    simplex.clear();
    simplex.add(add(simplex.nearest, offset), this.point);
    for (let i = 0; i < MAX_ITERATIONS; i++) {
      const before = squared;
      squared = dot(simplex.nearest, simplex.nearest);
      if (!(squared > f32.MIN_NORMAL_VALUE)) return false;
      if (squared >= before) break;
      const apart = sqrt(squared);
      const axis = scaled(simplex.nearest, 1 / apart);
      // The supports need no unit axis, and so need not wait for it.
      const onA = a.support(simplex.nearest);
      const point = sub(b.support(neg(simplex.nearest)), onA);
      const gap = dot(point, axis);
      if (gap > this.distance) {
        this.distance = gap;
        this.normal = axis;
      }
      const spare = gap + this.margin - this.reachAlong(axis);
      if (apart - gap - dot(offset, axis) <= greater(FINENESS * tolerance, COARSENESS * spare)) break;
      if (!simplex.add(add(point, offset), onA)) return false;
    }
    this.point = simplex.nearestOnA;
    return true;
  }
}
