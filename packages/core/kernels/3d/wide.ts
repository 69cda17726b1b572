// Four vectors or matrices at once, a lane each, for embedding in records. One that is being worked on is three locals
// instead, which is how the methods take it.
import {
  add,
  addMul,
  column0,
  column1,
  column2,
  column3,
  inverseOrZero,
  mul,
  splat,
  sub,
  subMul,
  upper,
  zeros,
} from "../math/lanes";
import { Embedded } from "./fields";
import { Rotation } from "./rotation";
import { Vec3, combination } from "./vec3";

@unmanaged
export class Wide {
  x!: v128;
  y!: v128;
  z!: v128;

  @inline set(x: v128, y: v128, z: v128): void {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  @inline clear(): void {
    this.set(zeros(), zeros(), zeros());
  }

  @inline add(x: v128, y: v128, z: v128): void {
    this.set(add(this.x, x), add(this.y, y), add(this.z, z));
  }

  @inline setScaled(other: Wide, factor: v128): void {
    this.set(mul(other.x, factor), mul(other.y, factor), mul(other.z, factor));
  }

  /** Becomes the change from what it is to another, times a factor. */
  @inline setChangeTo(other: Wide, factor: v128): void {
    this.set(mul(sub(other.x, this.x), factor), mul(sub(other.y, this.y), factor), mul(sub(other.z, this.z), factor));
  }

  @inline copy(other: Wide): void {
    this.set(other.x, other.y, other.z);
  }

  /** Takes four vectors into its lanes. */
  @inline gather(a: Vec3, b: Vec3, c: Vec3, d: Vec3): void {
    this.set(column0(a, b, c, d), column1(a, b, c, d), column2(a, b, c, d));
  }

  @inline lane(index: i32): Vec3 {
    const place = changetype<usize>(this) + index * sizeof<f32>();
    return f32x4(load<f32>(place), load<f32>(place, 16), load<f32>(place, 32), 0);
  }

  @inline setLane(index: i32, v: Vec3): void {
    const place = changetype<usize>(this) + index * sizeof<f32>();
    store<f32>(place, f32x4.extract_lane(v, 0));
    store<f32>(place, f32x4.extract_lane(v, 1), 16);
    store<f32>(place, f32x4.extract_lane(v, 2), 32);
  }

  @inline dot(x: v128, y: v128, z: v128): v128 {
    return addMul(addMul(mul(this.x, x), this.y, y), this.z, z);
  }

  @inline dotWith(other: Wide): v128 {
    return this.dot(other.x, other.y, other.z);
  }

  /** The dot product of each with one vector. */
  @inline along(direction: Vec3): v128 {
    return combination(this.x, this.y, this.z, direction);
  }

  /** These three are the parts of this × (x, y, z). */
  @inline crossX(y: v128, z: v128): v128 {
    return subMul(mul(this.y, z), this.z, y);
  }

  @inline crossY(z: v128, x: v128): v128 {
    return subMul(mul(this.z, x), this.x, z);
  }

  @inline crossZ(x: v128, y: v128): v128 {
    return subMul(mul(this.x, y), this.y, x);
  }

  /** Becomes a matrix's product with another. */
  @inline setProduct(matrix: WideSymmetric, v: Wide): void {
    this.set(matrix.timesX(v.x, v.y, v.z), matrix.timesY(v.x, v.y, v.z), matrix.timesZ(v.x, v.y, v.z));
  }

  @inline addCross(a: Wide, b: Wide): void {
    this.add(a.crossX(b.y, b.z), a.crossY(b.z, b.x), a.crossZ(b.x, b.y));
  }

  @inline setCross(a: Wide, b: Wide): void {
    this.set(a.crossX(b.y, b.z), a.crossY(b.z, b.x), a.crossZ(b.x, b.y));
  }
}

export function wideAt<T>(record: T, offset: usize): Wide {
  return changetype<Wide>(changetype<usize>(record) + offset);
}

/** By its columns. */
@unmanaged
export class WideMatrix {
  x!: Embedded<Wide>;
  y!: Embedded<Wide>;
  z!: Embedded<Wide>;

  @inline column(index: i32): Wide {
    return wideAt(this, index * offsetof<Wide>());
  }

  /** Takes four rotations into its lanes. */
  @inline setRotations(a: Rotation, b: Rotation, c: Rotation, d: Rotation): void {
    const x = column0(a, b, c, d);
    const y = column1(a, b, c, d);
    const z = column2(a, b, c, d);
    const w = column3(a, b, c, d);
    const twiceX = add(x, x);
    const twiceY = add(y, y);
    const twiceZ = add(z, z);
    const one = splat(1);
    this.x.set(
      subMul(subMul(one, twiceY, y), twiceZ, z),
      addMul(mul(twiceX, y), twiceZ, w),
      subMul(mul(twiceX, z), twiceY, w),
    );
    this.y.set(
      subMul(mul(twiceX, y), twiceZ, w),
      subMul(subMul(one, twiceX, x), twiceZ, z),
      addMul(mul(twiceY, z), twiceX, w),
    );
    this.z.setCross(this.x, this.y);
  }

  /** These three are the parts of its product with (x, y, z). */
  @inline timesX(x: v128, y: v128, z: v128): v128 {
    return addMul(addMul(mul(this.x.x, x), this.y.x, y), this.z.x, z);
  }

  @inline timesY(x: v128, y: v128, z: v128): v128 {
    return addMul(addMul(mul(this.x.y, x), this.y.y, y), this.z.y, z);
  }

  @inline timesZ(x: v128, y: v128, z: v128): v128 {
    return addMul(addMul(mul(this.x.z, x), this.y.z, y), this.z.z, z);
  }
}

@unmanaged
export class WideSymmetric {
  xx!: v128;
  yy!: v128;
  zz!: v128;
  xy!: v128;
  yz!: v128;
  zx!: v128;

  @inline set(xx: v128, yy: v128, zz: v128, xy: v128, yz: v128, zx: v128): void {
    this.xx = xx;
    this.yy = yy;
    this.zz = zz;
    this.xy = xy;
    this.yz = yz;
    this.zx = zx;
  }

  /** These three are the parts of its product with (x, y, z). */
  @inline timesX(x: v128, y: v128, z: v128): v128 {
    return addMul(addMul(mul(this.xx, x), this.xy, y), this.zx, z);
  }

  @inline timesY(x: v128, y: v128, z: v128): v128 {
    return addMul(addMul(mul(this.xy, x), this.yy, y), this.yz, z);
  }

  @inline timesZ(x: v128, y: v128, z: v128): v128 {
    return addMul(addMul(mul(this.zx, x), this.yz, y), this.zz, z);
  }

  /** Becomes the one that has these eigenvalues along a matrix's columns. */
  @inline setPrincipal(values: Wide, axes: WideMatrix): void {
    const firstX = mul(values.x, axes.x.x);
    const secondX = mul(values.y, axes.y.x);
    const thirdX = mul(values.z, axes.z.x);
    const firstY = mul(values.x, axes.x.y);
    const secondY = mul(values.y, axes.y.y);
    const thirdY = mul(values.z, axes.z.y);
    this.set(
      axes.timesX(firstX, secondX, thirdX),
      axes.timesY(firstY, secondY, thirdY),
      axes.timesZ(mul(values.x, axes.x.z), mul(values.y, axes.y.z), mul(values.z, axes.z.z)),
      axes.timesY(firstX, secondX, thirdX),
      axes.timesZ(firstY, secondY, thirdY),
      axes.timesZ(firstX, secondX, thirdX),
    );
  }

  /** Whether each is a multiple of the identity. */
  @inline get isIsotropic(): bool {
    const uneven = v128.or(f32x4.ne(this.xx, this.yy), f32x4.ne(this.yy, this.zz));
    return !v128.any_true(v128.or(uneven, f32x4.ne(v128.or(v128.or(this.xy, this.yz), this.zx), zeros())));
  }

  /**
   * Becomes L D Lᵀ: the inverse of D on the diagonal, and L off it. An inverse by cofactors would cancel under a long lever.
   * No true pivot is below `least`, which guards against rounding.
   */
  @inline factor(least: v128): void {
    const perX = inverseOrZero(upper(this.xx, least));
    const xy = mul(this.xy, perX);
    const zx = mul(this.zx, perX);
    const perY = inverseOrZero(upper(subMul(this.yy, xy, this.xy), least));
    const left = subMul(this.yz, zx, this.xy);
    const yz = mul(left, perY);
    this.set(perX, perY, inverseOrZero(upper(subMul(subMul(this.zz, zx, this.zx), yz, left), least)), xy, yz, zx);
  }

  @inline get trace(): v128 {
    return add(add(this.xx, this.yy), this.zz);
  }

  /** Once factored: writes the vector whose product with it is (x, y, z). */
  @inline solve(x: v128, y: v128, z: v128, out: Wide): void {
    const leftY = subMul(y, this.xy, x);
    const outZ = mul(subMul(subMul(z, this.zx, x), this.yz, leftY), this.zz);
    const outY = subMul(mul(leftY, this.yy), this.yz, outZ);
    out.set(subMul(subMul(mul(x, this.xx), this.xy, outY), this.zx, outZ), outY, outZ);
  }

  /** vᵀ M v. */
  @inline squareOf(v: Wide): v128 {
    return v.dot(this.timesX(v.x, v.y, v.z), this.timesY(v.x, v.y, v.z), this.timesZ(v.x, v.y, v.z));
  }
}
