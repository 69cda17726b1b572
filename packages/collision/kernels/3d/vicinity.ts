// The distance from a small core to a large box or triangle. A gap along an axis loses the axis's error times the part's
// size, and in f32 that is millimetres for a flat foot on a long kerb. So GJK is shown only what lies around the core.
import {
  PieceKind,
  Vec3,
  dot,
  fixedRecord,
  lengthOf,
  neg,
  scaled,
  sizeBound,
  splat,
  sub,
  unitAxis,
  withW,
  within,
} from "../../../core/kernels";
import { Collision } from "./collide";
import { Convex } from "./convex";
import { Polygon } from "./polygon";
import { Simplex } from "./simplex";
import { CLEARANCE } from "./tolerances";

/** Flat cores take about five. The cap ends the search on a curved one. */
const MAX_ITERATIONS: i32 = 24;

/** In B's radii. The half width of the cube that is looked at, which leaves a radius of room all round. */
const HALF_WIDTH: f32 = 2;

@unmanaged
export class Vicinity {
  private simplex: Simplex = fixedRecord<Simplex>();
  /** What the cube holds of a triangle, and scratch. */
  private patch: Polygon = new Polygon();
  private offcut: Polygon = new Polygon();
  private half: f32 = 0;

  /** Answers as `Gjk` does, for A near B and clear of it. Otherwise it returns false, as it does where there is nothing to cut off. */
  measures(collision: Collision, guess: Vec3, tolerance: f32): bool {
    const a = collision.a;
    const b = collision.b;
    const radius = lengthOf(b.halfSize);
    this.half = HALF_WIDTH * (radius + collision.rounding);
    if (!(a.isTriangle ? this.cutsTriangle(a) : this.cutsBox(a))) return false;

    const simplex = this.simplex;
    const closest = collision.closest;
    let axis = guess;
    let apart = f32.MAX_VALUE;
    let widest = -f32.MAX_VALUE;
    simplex.clear();
    for (let i = 0; i < MAX_ITERATIONS; i++) {
      const onA = this.support(a, axis);
      const point = sub(b.support(neg(axis)), onA);
      if (dot(point, axis) > widest) {
        widest = dot(point, axis);
        closest.normal = axis;
      }
      if (apart - widest <= tolerance) break;
      if (!simplex.add(point, onA)) return false;
      const length = lengthOf(simplex.nearest);
      if (!(length > CLEARANCE * tolerance)) return false;
      if (length >= apart) break;
      apart = length;
      axis = scaled(simplex.nearest, 1 / length);
      closest.point = simplex.nearestOnA;
    }
    // Rounding stops the search while the axis still errs by its square root. The nearest point's length is far finer.
    closest.distance = apart;
    return radius + apart < this.half;
  }

  private cutsBox(a: Convex): bool {
    const nearest = sub(within(a.center, a.halfSize), a.center);
    const isNear = i32x4.all_true(f32x4.lt(f32x4.abs(nearest), splat(this.half)));
    return a.kind === PieceKind.Box && isNear && sizeBound(a.halfSize) > this.half;
  }

  private cutsTriangle(a: Convex): bool {
    const patch = this.patch;
    patch.clear();
    for (let i = 0; i < 3; i++) patch.push(a.corner(i));
    if (max(sizeBound(sub(patch[1], patch[0])), sizeBound(sub(patch[2], patch[0]))) <= this.half) return false;
    for (let axis = 0; axis < 3; axis++) {
      this.offcut.setToCut(patch, withW(unitAxis(axis), -this.half));
      if (this.offcut.length === 0) return false;
      patch.setToCut(this.offcut, withW(neg(unitAxis(axis)), -this.half));
      if (patch.length === 0) return false;
    }
    return true;
  }

  /** A box lies along the cube's axes. */
  private support(a: Convex, direction: Vec3): Vec3 {
    if (!a.isTriangle) return within(a.support(direction), splat(this.half));
    const patch = this.patch;
    let best = patch[0];
    for (let i = 1; i < patch.length; i++) if (dot(sub(patch[i], best), direction) > 0) best = patch[i];
    return best;
  }
}
