import { length } from "../../../core/kernels";

/** A vector over a body's freedoms. */
@unmanaged
export class Twist {
  x: f64 = 0;
  y: f64 = 0;
  spin: f64 = 0;

  @inline
  set(x: f64, y: f64, spin: f64): void {
    this.x = x;
    this.y = y;
    this.spin = spin;
  }

  @inline clearTwist(): void {
    this.set(0, 0, 0);
  }

  get linearSize(): f64 {
    return length(this.x, this.y);
  }

  get angularSize(): f64 {
    return abs(this.spin);
  }
}
