// A body's inertia as a definition gives it, and as a tensor.
import { type Tensor, diagonal, principalAxes } from "@saddle/collision/3d";
import { type Inertia, type Point, type Vector, areNumbers, asArray } from "@saddle/core/3d";
import { check, pipe, transform } from "valibot";
import { type Schema, checked } from "../formats/schema/parse.js";
import { MAX_MAGNITUDE } from "../world/limits.js";
import { tupleOf } from "./values.js";

/** Of the largest moment. A flat plate's is the sum of the other two, and may pass it when they are typed to three digits. */
const TYPING_ERROR = 0.01;

export function rowsOf([xx, yy, zz, xy, xz, yz]: Readonly<Tensor>): [Point, Point, Point] {
  return [
    [xx, xy, xz],
    [xy, yy, yz],
    [xz, yz, zz],
  ];
}

function isMatrix(inertia: Inertia): inertia is readonly [Vector, Vector, Vector] {
  return typeof inertia[0] !== "number";
}

export function tensorFrom(inertia: Inertia): Tensor {
  if (!isMatrix(inertia)) return diagonal(inertia[0], inertia[1], inertia[2]);
  const entry = (i: number, j: number): number => (inertia[i][j] + inertia[j][i]) / 2;
  return [entry(0, 0), entry(1, 1), entry(2, 2), entry(0, 1), entry(0, 2), entry(1, 2)];
}

/** A plain copy, or undefined for what has not the form of an inertia. Nine numbers are a `mat3`. */
function copyOf(given: unknown): Inertia | undefined {
  const value = asArray(given);
  const isRow = (row: unknown): row is number[] => areNumbers(row, 3, MAX_MAGNITUDE);
  const copyRow = (row: number[], start: number = 0): Point => [row[start], row[start + 1], row[start + 2]];
  if (isRow(value)) return copyRow(value);
  if (areNumbers(value, 9, MAX_MAGNITUDE)) return [copyRow(value, 0), copyRow(value, 3), copyRow(value, 6)];
  if (!Array.isArray(value) || value.length !== 3 || !Array.from(value).every(isRow)) return undefined;
  return [copyRow(value[0]), copyRow(value[1]), copyRow(value[2])];
}

function isSymmetric(inertia: Inertia): boolean {
  if (!isMatrix(inertia)) return true;
  const slop = TYPING_ERROR * Math.max(...inertia.map((row, i) => Math.abs(row[i])));
  return [0, 1, 2].every((i) => Math.abs(inertia[i][(i + 1) % 3] - inertia[(i + 1) % 3][i]) <= slop);
}

function isPossible(inertia: Inertia): boolean {
  const [least, middle, most] = principalAxes(tensorFrom(inertia)).moments.sort((a, b) => a - b);
  return least >= 1 / MAX_MAGNITUDE && least + middle >= (1 - TYPING_ERROR) * most;
}

export const inertiaSchema: Schema<Inertia> = pipe(
  checked((value) => copyOf(value) !== undefined, "three moments, or a matrix of three rows of three finite numbers", {
    anyOf: [tupleOf(3), tupleOf(3, tupleOf(3)), tupleOf(9)],
  }),
  transform((value) => copyOf(value) as Inertia),
  check(isSymmetric, "a symmetric matrix"),
  check(isPossible, "principal moments that a body can have: all above 0, and none above the sum of the other two"),
);
