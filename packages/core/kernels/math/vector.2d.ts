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
