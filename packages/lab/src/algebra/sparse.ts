import { zeros, type Numbers } from "./vectors.js";

/** A sparse matrix in compressed rows, built one row after another. */
export class SparseMatrix {
  /** Row `i` is the entries from `starts[i]` up to `starts[i + 1]`. */
  readonly starts: number[] = [0];
  readonly columns: number[] = [];
  readonly values: number[] = [];
  /** Of each column, or −1. */
  private readonly latestEntries: number[];

  constructor(readonly columnCount: number) {
    this.latestEntries = new Array<number>(columnCount).fill(-1);
  }

  get rowCount(): number {
    return this.starts.length - 1;
  }

  /** Adds to an entry of the row being built. One of 0 is kept, so that the pattern does not depend on the values. */
  add(column: number, value: number): void {
    const existing = this.latestEntries[column];
    if (existing >= this.starts[this.rowCount]) {
      this.values[existing] += value;
    } else {
      this.latestEntries[column] = this.columns.push(column) - 1;
      this.values.push(value);
    }
  }

  endRow(): void {
    this.starts.push(this.columns.length);
  }

  columnsOf(row: number): number[] {
    return this.columns.slice(this.starts[row], this.starts[row + 1]);
  }

  /** The product of one row with `x`. */
  dotRow(row: number, x: Numbers): number {
    const { starts, columns, values } = this;
    let sum = 0;
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) sum += values[entry] * x[columns[entry]];
    return sum;
  }

  /** out += scale × one row. */
  addRowTo(out: number[], row: number, scale: number): void {
    if (scale === 0) return;
    const { starts, columns, values } = this;
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) out[columns[entry]] += scale * values[entry];
  }

  times(x: Numbers): number[] {
    const product = zeros(this.rowCount);
    for (let row = 0; row < product.length; row++) product[row] = this.dotRow(row, x);
    return product;
  }

  transposeTimes(y: Numbers): number[] {
    const product = zeros(this.columnCount);
    for (let row = 0; row < y.length; row++) this.addRowTo(product, row, y[row]);
    return product;
  }

  /** The same pattern, with each entry replaced. */
  map(replace: (value: number, column: number) => number): SparseMatrix {
    const values = this.values.map((value, entry) => replace(value, this.columns[entry]));
    return Object.assign(new SparseMatrix(this.columnCount), { starts: this.starts, columns: this.columns, values });
  }

  /** The sum of the products of two rows that have one pattern, each divided by its column's divisor. */
  productOfRows(a: number, b: number, divisors: Numbers): number {
    const { starts, columns, values } = this;
    const offset = starts[b] - starts[a];
    let sum = 0;
    for (let entry = starts[a]; entry < starts[a + 1]; entry++) {
      sum += (values[entry] * values[entry + offset]) / divisors[columns[entry]];
    }
    return sum;
  }

  /** Turns two rows that have one pattern, so that the first is cos × itself + sin × the second. */
  rotateRows(a: number, b: number, cos: number, sin: number): void {
    const { starts, values } = this;
    const offset = starts[b] - starts[a];
    for (let entry = starts[a]; entry < starts[a + 1]; entry++) {
      const [first, second] = [values[entry], values[entry + offset]];
      values[entry] = cos * first + sin * second;
      values[entry + offset] = cos * second - sin * first;
    }
  }

  /** The transpose of the chosen rows: its column `j` is row `rows[j]`. */
  transposeOf(rows: Numbers): SparseMatrix {
    const entries = Array.from({ length: this.columnCount }, (): [number, number][] => []);
    rows.forEach((row, j) => {
      for (let entry = this.starts[row]; entry < this.starts[row + 1]; entry++) {
        entries[this.columns[entry]].push([j, this.values[entry]]);
      }
    });
    const transpose = new SparseMatrix(rows.length);
    for (const line of entries) {
      for (const [column, value] of line) transpose.add(column, value);
      transpose.endRow();
    }
    return transpose;
  }
}

/**
 * diag(`diagonal`) + Aᵀ diag(`weights`) A. Both Hessians have this form: the primal one is M + Jᵀ D J, and the dual one
 * is D⁻¹ + J M⁻¹ Jᵀ.
 */
export interface GramMatrix {
  readonly diagonal: Numbers;
  readonly factor: SparseMatrix;
  readonly weights: Numbers;
}

export function gramTimes({ diagonal, factor, weights }: GramMatrix, x: Numbers): number[] {
  const product = x.map((value, i) => diagonal[i] * value);
  weights.forEach((weight, row) => factor.addRowTo(product, row, weight * factor.dotRow(row, x)));
  return product;
}

export function gramDiagonal({ diagonal, factor, weights }: GramMatrix): number[] {
  const { starts, columns, values } = factor;
  const sum = diagonal.slice();
  for (let row = 0; row < weights.length; row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      sum[columns[entry]] += weights[row] * values[entry] * values[entry];
    }
  }
  return sum;
}
