import { type Point, SaddleError, describeValue, invalidValue } from "@saddle/core";
import type { Tolerances } from "../tolerances.js";
import { type Region, boxOf } from "./regions.js";
import { type Line, leftOf, reversed } from "./splitting.js";

/** Of the box round what is cut up in one call. More is a level in pixels whose world was not told so. */
const MAX_CELLS = 250_000;

/** A square of a grid that has a corner at the body's origin, with what is in it. */
export interface Cell {
  min: Point;
  max: Point;
  regions: Region[];
}

/** In whole steps, so that the borders between cells survive clipping. */
export function readCellSize(given: number | undefined, { cell, speck, step }: Tolerances): number {
  if (given !== undefined && !(Number.isFinite(given) && given >= speck))
    throw invalidValue("cellSize", `a finite number of at least ${speck}`, given);
  return Math.round((given ?? cell) / step) * step;
}

/** The cells that hold any of the regions. They are halved again and again, so that no vertex is handled often. */
export function cutIntoCells(regions: Region[], size: number): Cell[] {
  const { min, max } = boxOf(regions.flat());
  const first: Point = [Math.floor(min[0] / size), Math.floor(min[1] / size)];
  const end: Point = [Math.ceil(max[0] / size), Math.ceil(max[1] / size)];
  const count = (end[0] - first[0]) * (end[1] - first[1]);
  if (regions.length > 0 && count > MAX_CELLS) {
    const fault = `${describeValue(size)} makes ${count} cells, and the limit is ${MAX_CELLS}`;
    throw new SaddleError(
      "limit-exceeded",
      `${fault}; give a larger one, or set the world's unitsPerMeter`,
      "cellSize",
    );
  }

  const halve = (inside: Region[], low: Point, high: Point): Cell[] => {
    if (inside.length === 0) return [];
    const axis = high[0] - low[0] >= high[1] - low[1] ? 0 : 1;
    if (high[axis] - low[axis] <= 1)
      return [{ min: [low[0] * size, low[1] * size], max: [high[0] * size, high[1] * size], regions: inside }];
    const middle = Math.floor((low[axis] + high[axis]) / 2);
    const border: Line = { origin: [middle * size, middle * size], direction: axis ? [-1, 0] : [0, 1], width: 0 };
    const [before, after] = [border, reversed(border)].map((line) => inside.flatMap((region) => leftOf(region, line)));
    return [
      ...halve(before, low, high.with(axis, middle) as Point),
      ...halve(after, low.with(axis, middle) as Point, high),
    ];
  };
  return halve(regions, first, end);
}
