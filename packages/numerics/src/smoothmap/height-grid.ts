import { SaddleError, invalidValue } from "@saddle/core/shared";
import { isList, requireInteger, requireList, requireNumbers, requireObject } from "../checks.js";

/** Heights on a regular grid of any number of axes. */
export interface HeightGrid {
  /** The number of samples along each axis: `[rows, columns]` for a table. */
  readonly shape: readonly number[];
  /** All the heights, with the last axis varying fastest: row by row for a table. */
  readonly heights: ArrayLike<number>;
}

/** Heights as a list, a list of rows, or lists nested deeper still. */
export type NestedHeights = ArrayLike<number> | readonly NestedHeights[];

/** A sample costs 6ⁿ terms: 1.7 million at this many axes. */
const MAX_AXES = 8;

/** A checked, flat copy of the heights. */
export function copyHeights(source: HeightGrid | NestedHeights): { shape: number[]; heights: Float64Array } {
  if (isList(source)) return flatten(source);
  requireObject("grid", source);
  const { shape, heights } = source;
  requireList("grid.shape", shape);
  requireInteger("grid.shape.length", shape.length, 1, MAX_AXES);
  shape.forEach((count, axis) => requireInteger(`grid.shape[${axis}]`, count, 1));
  requireNumbers(
    "grid.heights",
    heights,
    shape.reduce((product, count) => product * count),
  );
  return { shape: [...shape], heights: Float64Array.from(heights) };
}

function flatten(nested: ArrayLike<unknown>): { shape: number[]; heights: Float64Array } {
  const shape: number[] = [];
  for (let first: unknown = nested; isList(first); first = first[0]) {
    if (first.length === 0) throw invalidValue(`grid${"[0]".repeat(shape.length)}`, "at least one height", first);
    if (shape.push(first.length) > MAX_AXES) {
      throw new SaddleError("limit-exceeded", `has more than the limit of ${MAX_AXES} axes`, "grid");
    }
  }
  const heights: number[] = [];
  const visit = (list: unknown, axis: number, path: string): void => {
    if (!isList(list)) throw invalidValue(path, "an array", list);
    if (list.length !== shape[axis]) {
      const message = `the grid is ragged: this row's length is ${list.length}, but the first one's is ${shape[axis]}`;
      throw new SaddleError("invalid-value", message, `${path}[${Math.min(list.length, shape[axis])}]`);
    }
    for (let i = 0; i < list.length; i++) {
      if (axis < shape.length - 1) visit(list[i], axis + 1, `${path}[${i}]`);
      else if (Number.isFinite(list[i])) heights.push(list[i] as number);
      else throw invalidValue(`${path}[${i}]`, "a finite number", list[i]);
    }
  };
  visit(nested, 0, "grid");
  return { shape, heights: Float64Array.from(heights) };
}
