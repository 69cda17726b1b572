// Positions, velocities and orientations, in f64. Most are views of a record's fields.
import { cosAndSinc, cosOf, sinOf, unitVector } from "../math/trigonometry";
import { Rotation } from "./rotation";
import { Vec3, xOf, yOf, zOf } from "./vec3";

/** Also a place for code that has no dimension to keep a vector between two calls. */
@unmanaged
export class Vector {
  x: f64 = 0;
  y: f64 = 0;
  z: f64 = 0;

  /** x and y are always written together, or reading them together would stall. */
  @inline set(x: f64, y: f64, z: f64): void {
    this.setParts(f64x2(x, y), z);
  }

  @inline clear(): void {
    this.set(0, 0, 0);
  }

  @inline copy(other: Vector): void {
    this.setParts(other.firstPair, other.z);
  }

  /** Rounded to f32. */
  @inline get lanes(): Vec3 {
    return lanesOf(this.firstPair, this.z);
  }

  @inline setLanes(v: Vec3): void {
    this.setParts(f64x2.promote_low_f32x4(v), zOf(v));
  }

  /** It subtracts before it rounds, so that the result is as good far from the origin as at it. */
  @inline minus(other: Vector): Vec3 {
    return lanesOf(f64x2.sub(this.firstPair, other.firstPair), this.z - other.z);
  }

  @inline setSum(base: Vector, other: Vector, factor: f64): void {
    this.setParts(
      f64x2.add(base.firstPair, f64x2.mul(other.firstPair, f64x2.splat(factor))),
      base.z + other.z * factor,
    );
  }

  @inline add(other: Vector, factor: f64 = 1): void {
    this.setSum(this, other, factor);
  }

  @inline setOffset(base: Vector, v: Vec3, factor: f64 = 1): void {
    const xy = f64x2.mul(f64x2.promote_low_f32x4(v), f64x2.splat(factor));
    this.setParts(f64x2.add(base.firstPair, xy), base.z + zOf(v) * factor);
  }

  @inline addLanes(v: Vec3, factor: f64 = 1): void {
    this.setOffset(this, v, factor);
  }

  @inline setScaled(other: Vector, factor: f64): void {
    this.setParts(f64x2.mul(other.firstPair, f64x2.splat(factor)), other.z * factor);
  }

  @inline scale(factor: f64): void {
    this.setScaled(this, factor);
  }

  divideBy(divisor: f64): void {
    this.scale(1 / divisor);
  }

  @inline dot(other: Vector): f64 {
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }

  @inline along(v: Vec3): f64 {
    return this.x * xOf(v) + this.y * yOf(v) + this.z * zOf(v);
  }

  @inline get squaredLength(): f64 {
    return this.dot(this);
  }

  @inline get length(): f64 {
    return sqrt(this.squaredLength);
  }

  /** A cheap bound on its length. */
  @inline get sizeBound(): f64 {
    return abs(this.x) + abs(this.y) + abs(this.z);
  }

  @inline get isZero(): bool {
    return this.sizeBound === 0;
  }

  @inline distanceTo(other: Vector): f64 {
    const x = this.x - other.x;
    const y = this.y - other.y;
    const z = this.z - other.z;
    return sqrt(x * x + y * y + z * z);
  }

  @inline part(axis: i32): f64 {
    return load<f64>(changetype<usize>(this) + axis * sizeof<f64>());
  }

  /** The axes are given as bits. */
  clearAlong(axes: u8): void {
    this.set(axes & 1 ? 0 : this.x, axes & 2 ? 0 : this.y, axes & 4 ? 0 : this.z);
  }

  @inline private get firstPair(): v128 {
    return v128.load(changetype<usize>(this));
  }

  @inline private setParts(xy: v128, z: f64): void {
    v128.store(changetype<usize>(this), xy);
    this.z = z;
  }
}

/** @inline */
function lanesOf(xy: v128, z: f64): Vec3 {
  return f32x4.replace_lane(f32x4.demote_f64x2_zero(xy), 2, <f32>z);
}

export function vectorAt<T>(record: T, offset: usize): Vector {
  return changetype<Vector>(changetype<usize>(record) + offset);
}

/** A vector over a body's freedoms, such as its velocity or its displacement. @shared */
@unmanaged
export class Twist extends Vector {
  aboutX: f64 = 0;
  aboutY: f64 = 0;
  aboutZ: f64 = 0;

  @inline get angular(): Vector {
    return vectorAt(this, offsetof<Twist>("aboutX"));
  }

  @inline clearTwist(): void {
    this.clear();
    this.angular.clear();
  }

  /** They are given as six bits. */
  clearFreedoms(freedoms: u8): void {
    this.clearAlong(freedoms);
    this.angular.clearAlong(freedoms >> 3);
  }

  @inline copyTwist(other: Twist): void {
    this.copy(other);
    this.angular.copy(other.angular);
  }

  @inline setTwistSum(base: Twist, other: Twist, factor: f64): void {
    this.setSum(base, other, factor);
    this.angular.setSum(base.angular, other.angular, factor);
  }

  @inline addTwist(other: Twist, factor: f64 = 1): void {
    this.setTwistSum(this, other, factor);
  }

  @inline scaleTwist(factor: f64): void {
    this.scale(factor);
    this.angular.scale(factor);
  }

  @inline addTwistLanes(linear: Vec3, angular: Vec3, factor: f64 = 1): void {
    this.addLanes(linear, factor);
    this.angular.addLanes(angular, factor);
  }

  /** For a velocity: its part along a direction, at a place where that has an arm. */
  @inline rateAlong(direction: Vec3, arm: Vec3): f64 {
    return this.along(direction) + this.angular.along(arm);
  }
}

export function twistAt<T>(record: T, offset: usize): Twist {
  return changetype<Twist>(changetype<usize>(record) + offset);
}

/** A unit quaternion. */
@unmanaged
export class Orientation {
  x: f64 = 0;
  y: f64 = 0;
  z: f64 = 0;
  w: f64 = 0;

  @inline set(x: f64, y: f64, z: f64, w: f64): void {
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
  }

  @inline copy(other: Orientation): void {
    this.set(other.x, other.y, other.z, other.w);
  }

  @inline get lanes(): Rotation {
    return f32x4(<f32>this.x, <f32>this.y, <f32>this.z, <f32>this.w);
  }

  /** Turns it by a rotation vector in the world's axes. One Newton step on its length keeps rounding from adding up. */
  @inline turnBy(turnX: f64, turnY: f64, turnZ: f64): void {
    const square = (turnX * turnX + turnY * turnY + turnZ * turnZ) / 4;
    if (square === 0) return;
    const x = this.x;
    const y = this.y;
    const z = this.z;
    const w = this.w;
    const half = square < 0.5 ? cosAndSinc(square) : f64x2.div(unitVector(sqrt(square)), f64x2(1, sqrt(square)));
    const scale = 1.5 - 0.5 * (x * x + y * y + z * z + w * w);
    const cos = scale * cosOf(half);
    const sin = 0.5 * scale * sinOf(half);
    this.set(
      cos * x + sin * (turnX * w + turnY * z - turnZ * y),
      cos * y + sin * (turnY * w + turnZ * x - turnX * z),
      cos * z + sin * (turnZ * w + turnX * y - turnY * x),
      cos * w - sin * (turnX * x + turnY * y + turnZ * z),
    );
  }

  @inline rotate(x: f64, y: f64, z: f64, out: Vector): void {
    const tx = 2 * (this.y * z - this.z * y);
    const ty = 2 * (this.z * x - this.x * z);
    const tz = 2 * (this.x * y - this.y * x);
    out.set(
      x + this.w * tx + (this.y * tz - this.z * ty),
      y + this.w * ty + (this.z * tx - this.x * tz),
      z + this.w * tz + (this.x * ty - this.y * tx),
    );
  }
}
