// Shapes are drawn by hand, and one that misses its tile's border by a pixel would leave a seam.
import type { Point } from "@saddle/core";
import { vec2 } from "gl-matrix";
import { isInConvex, outlineOf, polygon, signedArea, withoutRepeats, type Figure } from "./figures.js";

/** Onto the border of a picture of this size, from within `share` of that size. */
export function snapToBorder(figure: Figure, size: Point, share: number): Figure {
  const snap = (value: number, side: number): number =>
    [0, side].find((edge) => Math.abs(value - edge) < share * side) ?? value;
  return snapped(figure, ([x, y]) => [snap(x, size[0]), snap(y, size[1])]);
}

/** Onto a corner of a diamond or hexagon, or else onto a side, from within `reach`. */
export function snapToCell(figure: Figure, cell: readonly Point[], reach: number): Figure {
  function snap(point: Point): Point | undefined {
    const nearest = (targets: readonly Point[]): Point | undefined =>
      targets
        .filter((target) => vec2.sqrDist(target, point) < reach * reach)
        .sort((a, b) => vec2.sqrDist(a, point) - vec2.sqrDist(b, point))
        .at(0);
    return nearest(cell) ?? nearest(cell.map((a, i) => nearestOnSide(a, cell[(i + 1) % cell.length], point)));
  }
  // A shape that sprawls over other cells, or is raised above its own, passes the border by chance.
  const belongs = outlineOf(figure).every((point) => isInConvex(cell, point) || snap(point));
  return belongs ? snapped(figure, (point) => snap(point) ?? point) : figure;
}

function nearestOnSide(a: Point, b: Point, [x, y]: Point): Point {
  const share = ((x - a[0]) * (b[0] - a[0]) + (y - a[1]) * (b[1] - a[1])) / vec2.sqrDist(a, b);
  return vec2.lerp([0, 0], a, b, Math.min(Math.max(share, 0), 1)) as Point;
}

function snapped(figure: Figure, snap: (point: Point) => Point): Figure {
  if (figure.kind === "ellipse" || figure.kind === "capsule") return figure;
  const outline = outlineOf(figure);
  const targets = outline.map(snap);
  const isClosed = figure.kind !== "polyline";
  const points = withoutRepeats(targets, isClosed);
  const isUnchanged = targets.every((target, index) => vec2.exactEquals(target, outline[index]));
  // A sliver along the border is meant to be there.
  const collapses = isClosed ? Math.abs(signedArea(points)) <= Math.abs(signedArea(outline)) / 2 : points.length < 2;
  return isUnchanged || collapses ? figure : { ...polygon(points), kind: isClosed ? "polygon" : "polyline" };
}
