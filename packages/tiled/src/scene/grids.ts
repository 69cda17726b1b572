// Where the cells and objects of each orientation lie, in the pixels of the map as Tiled draws it.
import type { Point } from "@saddle/core";
import type { mat2d } from "gl-matrix";
import type { StaggeredLayout, TiledMap } from "../format/model.js";
import {
  apply,
  inTurn,
  moved,
  polygon,
  rectangle,
  scaling,
  translation,
  withoutRepeats,
  type Figure,
} from "./figures.js";
import { traceRuns, withoutStraightPoints, type Run } from "./outlines.js";

export interface Grid {
  /** Of the box around a cell. */
  readonly cellSize: Point;
  /** A cell's outline, from its anchor, with positive area. */
  readonly cell: readonly Point[];
  /** Whether a cell is a diamond or a hexagon. */
  readonly isSlanted: boolean;
  /** Whether runs go down columns, with a cell's row and column changing places. */
  readonly isTransposed: boolean;
  /** From the coordinates in which objects are stored. */
  readonly projection: mat2d;
  /** The bottom left corner of the box around a cell, on which its tile's picture stands. */
  anchor(column: number, row: number): Point;
  /** The outlines of joined runs. Vertices beyond a few for each run are announced to `spend` before they are made. */
  outlines(runs: readonly Run[], spend: (vertices: number) => void): Point[][];
  /** Figures that cover joined runs. */
  fill(runs: readonly Run[], spend: (vertices: number) => void): Figure[];
}

export function gridOf({ layout, cellSize }: TiledMap): Grid {
  if (layout.orientation === "orthogonal") return latticeGrid(cellSize, scaling(1, 1), scaling(...cellSize));
  if (layout.orientation !== "isometric") return staggeredGrid(cellSize, layout);
  const projection = isometricProjection(cellSize, layout.rows);
  return latticeGrid(cellSize, projection, inTurn(scaling(cellSize[1], cellSize[1]), projection));
}

/** Isometric objects are stored as if cells were squares of their height. The map's left corner is at x = 0. */
export function isometricProjection([width, height]: Point, rows: number): mat2d {
  const across = width / height / 2;
  return [across, 0.5, -across, 0.5, Math.floor((rows * width) / 2), 0];
}

/** Rectangles or diamonds, which `lattice` makes of the unit squares. */
function latticeGrid(cellSize: Point, projection: mat2d, lattice: mat2d): Grid {
  // Corners fall on half pixels, and only there do the sides of neighbours meet exactly.
  const cornerAt = (point: Point): Point => apply(lattice, point).map((part) => Math.round(2 * part) / 2) as Point;
  const anchor = (column: number, row: number): Point => [
    cornerAt([column, row + 1])[0],
    cornerAt([column + 1, row + 1])[1],
  ];
  const [left, bottom] = anchor(0, 0);
  const corners: Point[] = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ];
  return {
    cellSize,
    cell: corners.map(cornerAt).map(([x, y]) => [x - left, y - bottom]),
    isSlanted: lattice[1] !== 0,
    isTransposed: false,
    projection,
    anchor,
    outlines: (runs) => traceRuns(runs).map((outline) => outline.map(cornerAt)),
    fill: (runs) =>
      blocksOf(runs).map(({ row, start, end, rows }) =>
        moved(rectangle([end - start, rows]), translation(start, row), lattice),
      ),
  };
}

type Block = Run & { rows: number };

/** Each run, with those like it directly below. */
function blocksOf(runs: readonly Run[]): Block[] {
  const latest = new Map<string, Block>();
  const blocks: Block[] = [];
  for (const run of runs) {
    const above = latest.get(`${run.start} ${run.end}`);
    if (above && above.row + above.rows === run.row) above.rows++;
    else latest.set(`${run.start} ${run.end}`, blocks[blocks.push({ ...run, rows: 1 }) - 1]);
  }
  return blocks;
}

/**
 * Hexagons meet as the bricks of a wall do, so they are traced as bricks that are two units wide, and the level edges
 * are then bent into zigzags. It is written for shifted rows; shifted columns are the same with x and y swapped.
 */
function staggeredGrid(size: Point, { shifts, parity, side }: StaggeredLayout): Grid {
  const isTransposed = shifts === "columns";
  const swapped = ([a, b]: Point): Point => (isTransposed ? [b, a] : [a, b]);
  const [width, height] = swapped(size);
  // Tiled keeps cells on whole pixels, so an odd size loses one.
  const [halfWidth, peak] = [Math.trunc(width / 2), Math.trunc((height - side) / 2)];
  const rowHeight = peak + side;
  const cellSize = swapped([2 * halfWidth, rowHeight + peak]);
  const shiftOf = (row: number): number => ((row & 1) === parity ? 1 : 0);
  const brickOf = ({ row, start, end }: Run): Run => ({
    row,
    start: 2 * start + shiftOf(row),
    end: 2 * end + shiftOf(row),
  });

  function anchor(column: number, row: number): Point {
    const [along, across] = swapped([column, row]);
    const [left, top] = swapped([(2 * along + shiftOf(across)) * halfWidth, across * rowHeight]);
    return [left, top + cellSize[1]];
  }

  function bend(bricks: readonly Point[], spend?: (vertices: number) => void): Point[] {
    const cornerAt = (unit: number, row: number): Point =>
      swapped([unit * halfWidth, row * rowHeight + ((unit - shiftOf(row)) & 1 ? 0 : peak)]);
    const outline = bricks.flatMap(([x, y], index) => {
      const [nextX, nextY] = bricks[(index + 1) % bricks.length];
      const length = Math.abs(nextX - x) + Math.abs(nextY - y);
      spend?.(length);
      return Array.from({ length }, (_, i) => cornerAt(x + i * Math.sign(nextX - x), y + i * Math.sign(nextY - y)));
    });
    return withoutStraightPoints(withoutRepeats(isTransposed ? outline.reverse() : outline, true));
  }

  const [left, bottom] = anchor(0, 0);
  const cell = bend(traceRuns([brickOf({ row: 0, start: 0, end: 1 })])[0]).map(([x, y]): Point => [
    x - left,
    y - bottom,
  ]);
  return {
    cellSize,
    cell,
    isSlanted: true,
    isTransposed,
    projection: scaling(1, 1),
    anchor,
    outlines: (runs, spend) => traceRuns(runs.map(brickOf)).map((bricks) => bend(bricks, spend)),
    fill: (runs, spend) =>
      runs.flatMap(({ row, start, end }) => {
        spend(end - start);
        return Array.from({ length: end - start }, (_, i) =>
          moved(polygon(cell), translation(...anchor(...swapped([start + i, row])))),
        );
      }),
  };
}
