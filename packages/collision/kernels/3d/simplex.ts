import {
  NONE,
  Vec3,
  add,
  addMul,
  allX,
  allY,
  allZ,
  axisOfLargest,
  combination,
  cross,
  cycled,
  dot,
  inverseOrZero,
  lanesAt,
  lesser,
  lower,
  mul,
  neg,
  packLanes,
  scaled,
  setLanesAt,
  sizeBound,
  splat,
  sub,
  sumOf,
  unitAxis,
  upper,
  vec3,
  zeros,
} from "../../../core/kernels";
import { ROUNDING } from "./tolerances";

/** Up to four points of the Minkowski difference B − A, each with the point of A that it came from. */
@unmanaged
export class Simplex {
  private point0!: v128;
  private point1!: v128;
  private point2!: v128;
  private point3!: v128;
  private onA0!: v128;
  private onA1!: v128;
  private onA2!: v128;
  private onA3!: v128;
  /** Its nearest point to the origin, and the weight of each of its points in that. */
  nearest!: v128;
  private weights!: v128;
  private count: i32 = 0;

  clear(): void {
    this.count = 0;
  }

  /** The point of A that its nearest point came from. */
  @inline get nearestOnA(): Vec3 {
    return combination(this.onA0, this.onA1, this.onA2, this.weights);
  }

  /** Adds a point, and keeps those that the nearest point lies between. Returns false if they enclose the origin. */
  @inline add(point: Vec3, onA: Vec3): bool {
    const count = this.count;
    if (count === 0) {
      this.nearest = this.point0 = point;
      this.onA0 = this.onA1 = this.onA2 = onA;
      this.weights = vec3(1, 0, 0);
      this.count = 1;
      return true;
    }
    this.setPoint(count, point, onA);
    if (count === 3) return this.reduceTetrahedron();
    if (count === 1) {
      const share = shareNearest(this.point0, point);
      this.keep(0, 1, 1, vec3(1 - share, share, 0));
    } else {
      this.keep(0, 1, 2, weightsNearest(this.point0, this.point1, point));
    }
    return true;
  }

  @inline private point(index: i32): Vec3 {
    return lanesAt(this, index * sizeof<v128>());
  }

  @inline private onA(index: i32): Vec3 {
    return this.point(4 + index);
  }

  @inline private setPoint(index: i32, point: Vec3, onA: Vec3): void {
    setLanesAt(this, index * sizeof<v128>(), point);
    setLanesAt(this, (4 + index) * sizeof<v128>(), onA);
  }

  /** Only the faces at the newest point can be nearer than before, and of them only those that face the origin. */
  private reduceTetrahedron(): bool {
    const tip = this.point3;
    const x = sub(this.point0, tip);
    const y = sub(this.point1, tip);
    const z = sub(this.point2, tip);
    const volume = dot(x, cross(y, z));
    const sides = scaled(
      vec3(dot(tip, cross(y, z)), dot(tip, cross(z, x)), dot(tip, cross(x, y))),
      copysign<f32>(1, volume),
    );
    const isFlat = abs(volume) <= ROUNDING * sizeBound(x) * sizeBound(y) * sizeBound(z);
    let least = f32.MAX_VALUE;
    let best = NONE;
    let bestWeights = zeros();
    for (let faces = isFlat ? 7 : i32x4.bitmask(f32x4.gt(sides, zeros())); faces !== 0; faces &= faces - 1) {
      const left = ctz(faces);
      const a = this.point(i32(left === 0));
      const b = this.point(2 - i32(left === 2));
      const weights = weightsNearest(a, b, tip);
      const nearest = combination(a, b, tip, weights);
      if (!(dot(nearest, nearest) < least)) continue;
      least = dot(nearest, nearest);
      best = left;
      bestWeights = weights;
    }
    if (best !== NONE) this.keep(i32(best === 0), 2 - i32(best === 2), 3, bestWeights);
    return best !== NONE;
  }

  /** Of three points in rising order, keeps those that have a weight. */
  private keep(first: i32, second: i32, third: i32, weights: Vec3): void {
    const a = this.point(first);
    const b = this.point(second);
    const c = this.point(third);
    const used = i32x4.bitmask(f32x4.gt(weights, zeros()));
    this.nearest = combination(a, b, c, weights);
    if (used === 7) {
      // The weights are far less precise than the plane.
      const normal = cross(sub(b, a), sub(c, a));
      this.nearest = scaled(normal, dot(normal, this.nearest) / dot(normal, normal));
    }
    this.setPoint(0, a, this.onA(first));
    this.setPoint(used & 1, b, this.onA(second));
    this.setPoint(popcnt(used & 3), c, this.onA(third));
    this.count = popcnt(used);
    this.weights = v128.and(packLanes(weights, used), i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(this.count)));
  }
}

/** How far from one point to another the origin is nearest, from 0 to 1. @inline */
export function shareNearest(from: Vec3, to: Vec3): f32 {
  const edge = sub(to, from);
  const along = -dot(from, edge);
  return along > 0 ? lesser<f32>(along / dot(edge, edge), 1) : 0;
}

/** The barycentric coordinates of a triangle's nearest point to the origin. */
export function weightsNearest(a: Vec3, b: Vec3, c: Vec3): Vec3 {
  const ab = sub(b, a);
  const bc = sub(c, b);
  const ca = sub(a, c);
  const normal = cross(ab, bc);
  const areas = vec3(dot(cross(b, bc), normal), dot(cross(c, ca), normal), dot(cross(a, ab), normal));
  if (i32x4.bitmask(f32x4.gt(areas, zeros())) === 7) return scaled(areas, 1 / sumOf(areas));

  // All three edges at once, a lane each.
  const squares = vec3(dot(ab, ab), dot(bc, bc), dot(ca, ca));
  const alongs = neg(vec3(dot(a, ab), dot(b, bc), dot(c, ca)));
  const shares = lower(upper(mul(alongs, inverseOrZero(squares)), zeros()), splat(1));
  const onAB = addMul(a, ab, allX(shares));
  const onBC = addMul(b, bc, allY(shares));
  const onCA = addMul(c, ca, allZ(shares));
  const edge = unitAxis(axisOfLargest(neg(vec3(dot(onAB, onAB), dot(onBC, onBC), dot(onCA, onCA)))));
  const onward = mul(edge, shares);
  return add(sub(edge, onward), cycled(cycled(onward)));
}
