// Merges cells and tile shapes into outlines. In all of them the solid has positive area, and a hole negative.
import type { Point } from "@saddle/core";
import { EndType, FillRule, inflatePaths, JoinType, simplifyPaths, union, type Path64 } from "clipper2-ts";
import { vec2 } from "gl-matrix";
import { signedArea, turn, withoutRepeats } from "./figures.js";

/** Whole cells of one row, from `start` up to but not including `end`. */
export interface Run {
  readonly row: number;
  readonly start: number;
  end: number;
}

/** Clipper works on integers; this many make a pixel. */
const STEPS_PER_PIXEL = 256;
/** Steps. A vertex on a slanted side is rounded off it by up to 0.7, so polygons grow by this much to leave no crack. */
const OVERLAP = 1.5;
/** Steps. What that overlap adds to an outline is lower than this, and is smoothed away again. */
const OVERLAP_TRACE = 4;

export const toPath = (outline: readonly Point[], scale: number): Path64 =>
  outline.map(([x, y]) => ({ x: Math.round(x * scale), y: Math.round(y * scale) }));
export const fromPath = (path: Path64, scale: number): Point[] => path.map(({ x, y }) => [x / scale, y / scale]);

/** In reading order, with those that touch or overlap joined. */
export function joinRuns(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs.toSorted((a, b) => a.row - b.row || a.start - b.start)) {
    const last = joined.at(-1);
    if (last?.row === run.row && last.end >= run.start) last.end = Math.max(last.end, run.end);
    else joined.push({ ...run });
  }
  return joined;
}

/** An end of the left or right side of a run. */
interface Corner {
  readonly point: Point;
  readonly isLeft: boolean;
  /** Whether the outline leaves along the side from here, rather than arriving by it. */
  readonly departs: boolean;
  next?: Corner;
}

/**
 * The outlines of joined runs, in cells. Every run has two upright sides. Along a grid line, the ends of those sides
 * pair up from left to right, and the stretch between each pair is a level edge. The cost is that of one sort, where a
 * general polygon union takes quadratic time on a large cave.
 */
export function traceRuns(runs: readonly Run[]): Point[][] {
  const corners: Corner[] = [];
  const addSide = (from: Point, to: Point, isLeft: boolean): void => {
    const next = { point: to, isLeft, departs: false };
    corners.push({ point: from, isLeft, departs: true, next }, next);
  };
  for (const { row, start, end } of runs) {
    addSide([start, row + 1], [start, row], true);
    addSide([end, row], [end, row + 1], false);
  }
  // Where cells touch only at a corner, right sides go first, which keeps the two cells apart.
  corners.sort((a, b) => a.point[1] - b.point[1] || a.point[0] - b.point[0] || Number(a.isLeft) - Number(b.isLeft));
  for (let i = 0; i < corners.length; i += 2) {
    const [arriving, departing] = corners[i].departs ? [corners[i + 1], corners[i]] : [corners[i], corners[i + 1]];
    arriving.next = departing;
  }

  const outlines: Point[][] = [];
  for (let corner of corners) {
    const outline: Point[] = [];
    for (let next = corner.next; next; next = corner.next) {
      if (!vec2.exactEquals(corner.point, next.point)) outline.push(corner.point);
      corner.next = undefined;
      corner = next;
    }
    if (outline.length > 0) outlines.push(withoutStraightPoints(outline));
  }
  return outlines;
}

export function withoutStraightPoints(outline: readonly Point[]): Point[] {
  const { length } = outline;
  return outline.filter((point, i) => turn(outline[(i + length - 1) % length], point, outline[(i + 1) % length]) !== 0);
}

/** The union of outlines and of polygons of either winding, in pixels, with ledges lower than `ledge` smoothed away. */
export function mergeOutlines(
  outlines: readonly Point[][],
  polygons: readonly Point[][],
  ledge: number,
  isSlanted: boolean,
): Point[][] {
  const cells = outlines.map((outline) => toPath(outline, STEPS_PER_PIXEL));
  const solids = polygons.flatMap((polygon) => {
    // Clipper loses part of a polygon that has a level spike.
    const corners = withoutStraightPoints(withoutRepeats(fromPath(toPath(polygon, STEPS_PER_PIXEL), 1), true));
    return corners.length < 3 ? [] : [toPath(signedArea(corners) < 0 ? corners.reverse() : corners, 1)];
  });
  const grown = isSlanted ? inflatePaths(solids, OVERLAP, JoinType.Miter, EndType.Polygon) : solids;
  const merged = union([...cells, ...grown], FillRule.NonZero);
  return (isSlanted ? simplifyPaths(merged, OVERLAP_TRACE) : merged)
    .map((path) => withoutStraightPoints(fromPath(path, STEPS_PER_PIXEL)))
    .map((outline) => withoutStraightPoints(withoutLedges(outline, ledge)))
    .filter((outline) => outline.length >= 3);
}

/**
 * Where two hand-drawn tiles meet at slightly different heights, the outline zigzags by a short edge between two
 * longer ones. One end of it is dropped: that on the sloping side, so that a level floor stays level.
 */
function withoutLedges(outline: readonly Point[], ledge: number): Point[] {
  const dropped = new Set<Point>();
  const isSquare = (a: Point, b: Point): boolean => a[0] === b[0] || a[1] === b[1];
  for (let i = 0; i < outline.length; i++) {
    const [before, a, b, after] = [0, 1, 2, 3].map((k) => outline[(i + k) % outline.length]);
    const isShort = [vec2.sqrDist(before, a), vec2.sqrDist(a, b), vec2.sqrDist(b, after)].map(
      (square) => square < ledge * ledge,
    );
    if (isShort[0] || !isShort[1] || isShort[2] || turn(before, a, b) * turn(a, b, after) >= 0) continue;
    dropped.add(isSquare(before, a) ? b : a);
  }
  return outline.filter((point) => !dropped.has(point));
}
