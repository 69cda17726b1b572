import { Embedded, Twist, Vec3, cycled } from "../../../core/kernels";

const SIZE: i32 = 6;
const COLUMN_BYTES: i32 = SIZE * sizeof<f64>();

/** Six numbers in f64, worked on in pairs: a column of a block, or a twist. */
@unmanaged
export class Column {
  top!: v128;
  middle!: v128;
  bottom!: v128;

  @inline at(row: i32): f64 {
    return load<f64>(changetype<usize>(this) + row * sizeof<f64>());
  }

  @inline put(row: i32, value: f64): void {
    store<f64>(changetype<usize>(this) + row * sizeof<f64>(), value);
  }

  @inline setLanes(linear: Vec3, angular: Vec3): void {
    this.top = f64x2.promote_low_f32x4(linear);
    this.middle = f64x2.promote_low_f32x4(v128.shuffle<f32>(linear, angular, 2, 4, 2, 4));
    this.bottom = f64x2.promote_low_f32x4(cycled(angular));
  }

  @inline addTimes(other: Column, factor: f64): void {
    const both = f64x2.splat(factor);
    this.top = f64x2.add(this.top, f64x2.mul(other.top, both));
    this.middle = f64x2.add(this.middle, f64x2.mul(other.middle, both));
    this.bottom = f64x2.add(this.bottom, f64x2.mul(other.bottom, both));
  }

  @inline scale(factor: f64): void {
    const both = f64x2.splat(factor);
    this.top = f64x2.mul(this.top, both);
    this.middle = f64x2.mul(this.middle, both);
    this.bottom = f64x2.mul(this.bottom, both);
  }

  @inline dot(other: Column): f64 {
    const upperHalf = f64x2.add(f64x2.mul(this.top, other.top), f64x2.mul(this.middle, other.middle));
    const pair = f64x2.add(upperHalf, f64x2.mul(this.bottom, other.bottom));
    return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
  }

  /** Subtracts a block times the six numbers that start at an address, a stride apart. */
  @inline subtractCombination(block: Block, factors: usize, stride: i32): void {
    let top = this.top;
    let middle = this.middle;
    let bottom = this.bottom;
    for (let k = 0; k < SIZE; k += 2) {
      const first = v128.load64_splat(factors + k * stride);
      const second = v128.load64_splat(factors + (k + 1) * stride);
      const a = block.column(k);
      const b = block.column(k + 1);
      top = f64x2.sub(top, f64x2.add(f64x2.mul(a.top, first), f64x2.mul(b.top, second)));
      middle = f64x2.sub(middle, f64x2.add(f64x2.mul(a.middle, first), f64x2.mul(b.middle, second)));
      bottom = f64x2.sub(bottom, f64x2.add(f64x2.mul(a.bottom, first), f64x2.mul(b.bottom, second)));
    }
    this.top = top;
    this.middle = middle;
    this.bottom = bottom;
  }
}

export function asColumn(twist: Twist): Column {
  return changetype<Column>(twist);
}

/** A 6×6 block in f64, by columns. */
@unmanaged
export class Block {
  private first!: Embedded<Column>;
  private second!: Embedded<Column>;
  private third!: Embedded<Column>;
  private fourth!: Embedded<Column>;
  private fifth!: Embedded<Column>;
  private sixth!: Embedded<Column>;

  @inline column(index: i32): Column {
    return changetype<Column>(changetype<usize>(this) + index * COLUMN_BYTES);
  }

  @inline at(row: i32, column: i32): f64 {
    return this.column(column).at(row);
  }

  add(row: i32, column: i32, value: f64): void {
    this.column(column).put(row, this.at(row, column) + value);
  }

  /** Adds a weight × u vᵀ. */
  addOuter(weight: f64, u: Column, v: Column): void {
    const both = f64x2.splat(weight);
    const top = f64x2.mul(u.top, both);
    const middle = f64x2.mul(u.middle, both);
    const bottom = f64x2.mul(u.bottom, both);
    for (let j = 0; j < SIZE; j++) {
      const column = this.column(j);
      const factor = f64x2.splat(v.at(j));
      column.top = f64x2.add(column.top, f64x2.mul(top, factor));
      column.middle = f64x2.add(column.middle, f64x2.mul(middle, factor));
      column.bottom = f64x2.add(column.bottom, f64x2.mul(bottom, factor));
    }
  }

  /** Subtracts a bᵀ. */
  @inline subtractProduct(a: Block, b: Block): void {
    for (let j = 0; j < SIZE; j++)
      this.column(j).subtractCombination(a, changetype<usize>(b) + j * sizeof<f64>(), COLUMN_BYTES);
  }

  /**
   * Becomes its own Cholesky factor below the diagonal, with the diagonal inverted. A true pivot is never below the body's
   * mass or least inertia, so those guard against rounding at extreme stiffness.
   */
  factor(mass: f64, inertia: f64): void {
    for (let j = 0; j < SIZE; j++) {
      const column = this.column(j);
      const inverse = 1 / sqrt(max(column.at(j), j < 3 ? mass : inertia));
      column.scale(inverse);
      for (let k = j + 1; k < SIZE; k++) this.column(k).addTimes(column, -column.at(k));
      column.put(j, inverse);
    }
  }

  /** Multiplies from the right by the inverse transpose of a factor. */
  divideBy(pivot: Block): void {
    for (let j = 0; j < SIZE; j++) {
      const column = this.column(j);
      column.scale(pivot.at(j, j));
      for (let k = j + 1; k < SIZE; k++) this.column(k).addTimes(column, -pivot.at(k, j));
    }
  }

  /** For a factor L: v ← L⁻¹ v. */
  solveLower(twist: Twist): void {
    const v = asColumn(twist);
    for (let i = 0; i < SIZE; i++) {
      let sum = v.at(i);
      for (let k = 0; k < i; k++) sum -= this.at(i, k) * v.at(k);
      v.put(i, sum * this.at(i, i));
    }
  }

  /** For a factor L: v ← L⁻ᵀ v. */
  solveUpper(twist: Twist): void {
    const v = asColumn(twist);
    for (let i = SIZE - 1; i >= 0; i--) {
      let sum = v.at(i);
      for (let k = SIZE - 1; k > i; k--) sum -= this.at(k, i) * v.at(k);
      v.put(i, sum * this.at(i, i));
    }
  }

  /** target −= this v. */
  @inline subtractTimes(v: Twist, target: Twist): void {
    asColumn(target).subtractCombination(this, changetype<usize>(v), sizeof<f64>());
  }

  /** target −= thisᵀ v. */
  @inline subtractTransposeTimes(v: Twist, target: Twist): void {
    const out = asColumn(target);
    for (let j = 0; j < SIZE; j++) out.put(j, out.at(j) - this.column(j).dot(asColumn(v)));
  }
}
