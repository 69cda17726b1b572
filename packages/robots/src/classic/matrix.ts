// The little dense algebra that designing a controller needs. It runs once, so it is written to be read.
import { solveDense } from "@saddle/core";

/** A list of rows. */
export type Matrix = readonly (readonly number[])[];

export function tabulate(rows: number, columns: number, entry: (row: number, column: number) => number): number[][] {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => entry(row, column)));
}

export const identity = (size: number): Matrix => tabulate(size, size, (row, column) => (row === column ? 1 : 0));
export const transpose = (a: Matrix): Matrix => tabulate(a[0].length, a.length, (row, column) => a[column][row]);
export const norm = (a: Matrix): number => Math.sqrt(a.flat().reduce((sum, entry) => sum + entry * entry, 0));

export function product(a: Matrix, b: Matrix): Matrix {
  return tabulate(a.length, b[0].length, (row, column) => a[row].reduce((sum, x, i) => sum + x * b[i][column], 0));
}

/** x a + y b */
export function combine(x: number, a: Matrix, y: number, b: Matrix): Matrix {
  return tabulate(a.length, a[0].length, (row, column) => x * a[row][column] + y * b[row][column]);
}

/** The x for which a x = b. A singular `a` gives entries that are not finite. */
export function solve(a: Matrix, b: Matrix): Matrix {
  return transpose(transpose(b).map((column) => solveDense(a, column)));
}
