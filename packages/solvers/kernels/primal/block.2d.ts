import { Twist } from "./twist";

function pair(a: f64, b: f64): v128 {
  return f64x2(a, b);
}

function both(value: f64): v128 {
  return f64x2.splat(value);
}

function first(values: v128): f64 {
  return f64x2.extract_lane(values, 0);
}

function second(values: v128): f64 {
  return f64x2.extract_lane(values, 1);
}

function times(values: v128, factor: f64): v128 {
  return f64x2.mul(values, both(factor));
}

/** x a + y b + z c. */
function combine(x: v128, y: v128, z: v128, a: f64, b: f64, c: f64): v128 {
  return f64x2.add(f64x2.add(times(x, a), times(y, b)), times(z, c));
}

/** A 3×3 block in f64, laid out so that eight of its nine entries are worked on in pairs. `m21` is row 2, column 1. */
@unmanaged
export class Block {
  m00: f64 = 0;
  m10: f64 = 0;
  m01: f64 = 0;
  m11: f64 = 0;
  m02: f64 = 0;
  m12: f64 = 0;
  m20: f64 = 0;
  m21: f64 = 0;
  m22: f64 = 0;

  /** The top two rows of column 0, 1 or 2; or, for 3, the first two entries of the bottom row. */
  @inline
  private pairAt(index: usize): v128 {
    return v128.load(changetype<usize>(this) + index * sizeof<v128>());
  }

  @inline
  private setPair(index: usize, values: v128): void {
    v128.store(changetype<usize>(this) + index * sizeof<v128>(), values);
  }

  /** Adds u vᵀ. */
  @inline
  addOuter(ux: f64, uy: f64, uSpin: f64, vx: f64, vy: f64, vSpin: f64): void {
    const top = pair(ux, uy);
    this.setPair(0, f64x2.add(this.pairAt(0), times(top, vx)));
    this.setPair(1, f64x2.add(this.pairAt(1), times(top, vy)));
    this.setPair(2, f64x2.add(this.pairAt(2), times(top, vSpin)));
    this.setPair(3, f64x2.add(this.pairAt(3), times(pair(vx, vy), uSpin)));
    this.m22 += uSpin * vSpin;
  }

  /** Subtracts a bᵀ. */
  @inline
  subtractProduct(a: Block, b: Block): void {
    const a0 = a.pairAt(0);
    const a1 = a.pairAt(1);
    const a2 = a.pairAt(2);
    const column0 = combine(a0, a1, a2, b.m00, b.m01, b.m02);
    const column1 = combine(a0, a1, a2, b.m10, b.m11, b.m12);
    const column2 = combine(a0, a1, a2, b.m20, b.m21, b.m22);
    const bottom = combine(b.pairAt(0), b.pairAt(1), b.pairAt(2), a.m20, a.m21, a.m22);
    this.m22 -= a.m20 * b.m20 + a.m21 * b.m21 + a.m22 * b.m22;
    this.setPair(0, f64x2.sub(this.pairAt(0), column0));
    this.setPair(1, f64x2.sub(this.pairAt(1), column1));
    this.setPair(2, f64x2.sub(this.pairAt(2), column2));
    this.setPair(3, f64x2.sub(this.pairAt(3), bottom));
  }

  /**
   * Becomes its own Cholesky factor, with the diagonal inverted. A true pivot is never below the body's mass or
   * inertia, so those guard against rounding at extreme stiffness.
   */
  @inline
  factor(mass: f64, inertia: f64): void {
    this.m00 = 1 / sqrt(max(this.m00, mass));
    this.m10 *= this.m00;
    this.m20 *= this.m00;
    this.m11 = 1 / sqrt(max(this.m11 - this.m10 * this.m10, mass));
    this.m21 = (this.m21 - this.m20 * this.m10) * this.m11;
    this.m22 = 1 / sqrt(max(this.m22 - this.m20 * this.m20 - this.m21 * this.m21, inertia));
  }

  /** Multiplies from the right by the inverse transpose of a factor. */
  @inline
  divideBy(pivot: Block): void {
    const column0 = times(this.pairAt(0), pivot.m00);
    const column1 = times(f64x2.sub(this.pairAt(1), times(column0, pivot.m10)), pivot.m11);
    const rest = f64x2.sub(f64x2.sub(this.pairAt(2), times(column0, pivot.m20)), times(column1, pivot.m21));
    const m20 = this.m20 * pivot.m00;
    const m21 = (this.m21 - m20 * pivot.m10) * pivot.m11;
    this.m22 = (this.m22 - m20 * pivot.m20 - m21 * pivot.m21) * pivot.m22;
    this.setPair(0, column0);
    this.setPair(1, column1);
    this.setPair(2, times(rest, pivot.m22));
    this.setPair(3, pair(m20, m21));
  }

  /** For a factor L: v ← L⁻¹ v. */
  @inline
  solveLower(v: Twist): void {
    v.x *= this.m00;
    v.y = (v.y - this.m10 * v.x) * this.m11;
    v.spin = (v.spin - this.m20 * v.x - this.m21 * v.y) * this.m22;
  }

  /** For a factor L: v ← L⁻ᵀ v. */
  @inline
  solveUpper(v: Twist): void {
    v.spin *= this.m22;
    v.y = (v.y - this.m21 * v.spin) * this.m11;
    v.x = (v.x - this.m10 * v.y - this.m20 * v.spin) * this.m00;
  }

  /** target −= this v. */
  @inline
  subtractTimes(v: Twist, target: Twist): void {
    const top = combine(this.pairAt(0), this.pairAt(1), this.pairAt(2), v.x, v.y, v.spin);
    target.set(
      target.x - first(top),
      target.y - second(top),
      target.spin - this.m20 * v.x - this.m21 * v.y - this.m22 * v.spin,
    );
  }

  /** target −= thisᵀ v. */
  @inline
  subtractTransposeTimes(v: Twist, target: Twist): void {
    target.set(
      target.x - (this.m00 * v.x + this.m10 * v.y + this.m20 * v.spin),
      target.y - (this.m01 * v.x + this.m11 * v.y + this.m21 * v.spin),
      target.spin - (this.m02 * v.x + this.m12 * v.y + this.m22 * v.spin),
    );
  }
}
