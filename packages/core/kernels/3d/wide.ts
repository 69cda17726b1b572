// Four vectors or matrices at once, a lane each. They are views of a record's fields. One that is being worked on is
// three locals instead, which is how the methods take it.
import { add, addMul, column0, column1, column2, mul, sub, subMul, zeros } from "../math/lanes";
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

  /** vᵀ M v. */
  @inline squareOf(v: Wide): v128 {
    return v.dot(this.timesX(v.x, v.y, v.z), this.timesY(v.x, v.y, v.z), this.timesZ(v.x, v.y, v.z));
  }
}
