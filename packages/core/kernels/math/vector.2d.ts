import { add, mul, sub } from "./lanes";
import { cosOf, sinOf } from "./trigonometry";

export const DIMENSIONS: i32 = 2;

/** A place for code that has no dimension to keep a vector between two calls. */
@unmanaged
export class Vector {
  x: f64 = 0;
  y: f64 = 0;

  @inline
  set(x: f64, y: f64): void {
    this.x = x;
    this.y = y;
  }

  clear(): void {
    this.set(0, 0);
  }

  divideBy(divisor: f64): void {
    this.set(this.x / divisor, this.y / divisor);
  }

  get squaredLength(): f64 {
    return this.x * this.x + this.y * this.y;
  }
}

/** These two are of four vectors at once. */
export function dot(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return add(mul(ax, bx), mul(ay, by));
}

export function cross(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return sub(mul(ax, by), mul(ay, bx));
}

export function length(x: f64, y: f64): f64 {
  return sqrt(x * x + y * y);
}

/** Of a vector that is turned by a unit vector's angle. */
export function turnedX(unit: v128, x: f64, y: f64): f64 {
  return cosOf(unit) * x - sinOf(unit) * y;
}

export function turnedY(unit: v128, x: f64, y: f64): f64 {
  return sinOf(unit) * x + cosOf(unit) * y;
}
