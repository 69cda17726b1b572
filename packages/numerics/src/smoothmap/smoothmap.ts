import { SaddleError, invalidValue } from "@saddle/core/shared";
import { requireList, requireNumbers, requireObject } from "../checks.js";
import { STENCIL_WIDTH, Stencil } from "./bump.js";
import { copyHeights, type HeightGrid, type NestedHeights } from "./height-grid.js";

/** Where a grid lies. Each is one number for all axes, or one for each axis. */
export interface SmoothmapOptions {
  /** The coordinates of the first height. Default 0. */
  readonly origin?: number | ArrayLike<number>;
  /** The distance between neighbouring heights; a negative one runs the axis backwards. Default 1. */
  readonly spacing?: number | ArrayLike<number>;
}

/**
 * A height grid smoothed so that every derivative is continuous. It passes near the grid's values, not through them,
 * and past an edge it carries on at the edge's heights. Each method returns the height and, if given `gradient`, writes
 * the slope along each axis into it, in height per unit of coordinate. A coordinate that is not finite gives NaN.
 */
export interface Smoothmap {
  /** The number of heights along each axis. */
  readonly shape: readonly number[];
  /** At a point with one coordinate for each axis. */
  sample(point: ArrayLike<number>, gradient?: Float64Array | number[]): number;
  /** For a map of one axis. */
  sample1(x: number, gradient?: Float64Array | number[]): number;
  /** For a map of two axes. The first coordinate runs down the rows and the second along them. */
  sample2(row: number, column: number, gradient?: Float64Array | number[]): number;
}

/** Smooths a copy of the heights. A sample reads 6 lines of each axis, and gives the same bits in every runtime. */
export function createSmoothmap(grid: HeightGrid | NestedHeights, options: SmoothmapOptions = {}): Smoothmap {
  const { shape, heights } = copyHeights(grid);
  requireObject("options", options);
  const origin = perAxis("origin", options.origin ?? 0, shape.length);
  const spacing = perAxis("spacing", options.spacing ?? 1, shape.length);
  if (spacing.includes(0)) throw invalidValue("spacing", "a distance other than 0", options.spacing);
  let stride = heights.length;
  const stencils = shape.map((count, axis) => {
    stride /= count;
    return new Stencil({ count, stride, origin: origin[axis], spacing: spacing[axis] });
  });
  return new BumpSmoothmap(Object.freeze(shape), heights, stencils);
}

function perAxis(path: string, value: number | ArrayLike<number>, axes: number): number[] {
  const values = typeof value === "number" ? new Array<number>(axes).fill(value) : value;
  requireNumbers(path, values, axes);
  return Array.from(values);
}

class BumpSmoothmap implements Smoothmap {
  /** For each axis, the sum over it and all later axes: the height, then the slope along each of those axes. */
  private readonly sums: readonly Float64Array[];

  constructor(
    readonly shape: readonly number[],
    private readonly heights: Float64Array,
    private readonly stencils: readonly Stencil[],
  ) {
    this.sums = shape.map((_, axis) => new Float64Array(1 + shape.length - axis));
  }

  sample(point: ArrayLike<number>, gradient?: Float64Array | number[]): number {
    requireList("point", point, this.stencils.length);
    for (let axis = 0; axis < point.length; axis++) this.stencils[axis].coordinate = point[axis];
    return this.evaluate(gradient)[0];
  }

  sample1(x: number, gradient?: Float64Array | number[]): number {
    this.requireAxes(1);
    this.stencils[0].coordinate = x;
    return this.evaluate(gradient)[0];
  }

  sample2(row: number, column: number, gradient?: Float64Array | number[]): number {
    this.requireAxes(2);
    this.stencils[0].coordinate = row;
    this.stencils[1].coordinate = column;
    return this.evaluate(gradient)[0];
  }

  private requireAxes(count: number): void {
    if (this.stencils.length === count) return;
    const message = `sample${count} does not suit a map of shape [${this.shape.join(", ")}]; use sample`;
    throw new SaddleError("invalid-value", message);
  }

  private evaluate(gradient: Float64Array | number[] | undefined): Float64Array {
    const { stencils } = this;
    for (let axis = 0; axis < stencils.length; axis++) stencils[axis].update();
    const total = this.sumFrom(0, 0);
    if (!gradient) return total;
    if (!Array.isArray(gradient) && !(gradient.length >= stencils.length)) {
      throw invalidValue("gradient.length", `at least ${stencils.length}`, gradient.length);
    }
    for (let axis = 0; axis < stencils.length; axis++) gradient[axis] = total[1 + axis];
    return total;
  }

  /** The bump is a product over the axes, so the grid is smoothed one axis at a time, the last one first. */
  private sumFrom(axis: number, start: number): Float64Array {
    const { offsets, weights, slopes } = this.stencils[axis];
    const sum = this.sums[axis];
    const isLast = axis === this.stencils.length - 1;
    let height = 0;
    let slope = 0;
    for (let later = 2; later < sum.length; later++) sum[later] = 0;
    for (let i = 0; i < STENCIL_WIDTH; i++) {
      const inner = isLast ? undefined : this.sumFrom(axis + 1, start + offsets[i]);
      const value = inner ? inner[0] : this.heights[start + offsets[i]];
      height += weights[i] * value;
      slope += slopes[i] * value;
      if (inner) for (let later = 2; later < sum.length; later++) sum[later] += weights[i] * inner[later - 1];
    }
    sum[0] = height;
    sum[1] = slope;
    return sum;
  }
}
