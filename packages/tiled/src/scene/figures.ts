// Tiled's outlines under an affine transform, and the shapes that match them.
import { angleOf, unitVector, type Geometry, type Point } from "@saddle/core";
import { mat2d, vec2 } from "gl-matrix";
import type { MapObject } from "../format/model.js";

export interface Figure {
  readonly kind: "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline";
  /** The first three kinds reach from the origin to this corner; the others have `points`. */
  readonly size: Point;
  readonly points: readonly Point[];
  readonly transform: mat2d;
}

/** Sides of the polygon that stands in for an ellipse. It strays by 0.5% of the radius. */
export const ELLIPSE_SIDES = 32;
/** The relative error within which a transform counts as keeping angles or lengths. Tiled writes six digits. */
const ROUNDING = 1e-5;
/** Pixels. Where a length should be 0, Tiled's transforms leave such numbers as 1.4e-14. */
export const NEGLIGIBLE = 1e-6;

export const translation = (x: number, y: number): mat2d => [1, 0, 0, 1, x, y];
export const scaling = (x: number, y: number): mat2d => [x, 0, 0, y, 0, 0];

/** Clockwise on screen. Quarter turns are exact, so that turned tiles still meet. */
export function rotation(degrees: number): mat2d {
  const [cos, sin] = unitVector((degrees * Math.PI) / 180).map((part) =>
    degrees % 90 === 0 ? Math.round(part) : part,
  );
  return [cos, sin, -sin, cos, 0, 0];
}

/** The transform that applies these in turn, from first to last. */
export function inTurn(...steps: mat2d[]): mat2d {
  return steps.reduce((total, next) => mat2d.multiply(translation(0, 0), next, total));
}

export const apply = (transform: mat2d, point: Point): Point => vec2.transformMat2d([0, 0], point, transform) as Point;

/** Without its translation. */
export const linearPart = (transform: mat2d): mat2d => [transform[0], transform[1], transform[2], transform[3], 0, 0];

export function moved(figure: Figure, ...steps: mat2d[]): Figure {
  return { ...figure, transform: inTurn(figure.transform, ...steps) };
}

export function rectangle(size: Point): Figure {
  return { kind: "rectangle", size, points: [], transform: translation(0, 0) };
}

export function polygon(points: readonly Point[]): Figure {
  return { ...rectangle([0, 0]), kind: "polygon", points };
}

/** The object's outline in its own frame; undefined if it has no extent, or is a tile or text. */
export function figureOf({ kind, size: [width, height], points }: MapObject): Figure | undefined {
  if (kind === "point" || kind === "text" || kind === "tile") return undefined;
  if (kind !== "polygon" && kind !== "polyline") {
    const size: Point = [Math.abs(width), Math.abs(height)];
    const transform = translation(Math.min(width, 0), Math.min(height, 0));
    return Math.min(...size) > NEGLIGIBLE ? { kind, size, points: [], transform } : undefined;
  }
  const distinct = withoutRepeats(points, kind === "polygon");
  const hasExtent =
    kind === "polyline"
      ? distinct.length > 1
      : distinct.some((point) => turn(distinct[0], distinct[1] ?? point, point) !== 0);
  return hasExtent ? { ...polygon(distinct), kind } : undefined;
}

export function withoutRepeats(points: readonly Point[], isClosed: boolean): Point[] {
  return points.filter((point, index) => {
    const next = points.at(index + 1) ?? (isClosed ? points[0] : undefined);
    return !next || vec2.sqrDist(point, next) > NEGLIGIBLE * NEGLIGIBLE;
  });
}

/** Twice the signed area of the triangle: positive if it turns from +x towards +y. */
export function turn(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

export function signedArea(polygon: readonly Point[]): number {
  return polygon.reduce((sum, point, index) => sum + turn(polygon[0], polygon[index - 1] ?? point, point), 0) / 2;
}

/** Inside, or on the border of, a convex outline with positive area. */
export function isInConvex(outline: readonly Point[], point: Point): boolean {
  return outline.every((a, index) => turn(a, outline[(index + 1) % outline.length], point) >= 0);
}

/** The figure's vertices, with curves as polygons. */
export function outlineOf({ kind, size: [width, height], points, transform }: Figure): Point[] {
  const place = (point: Point): Point => apply(transform, point);
  if (kind === "polygon" || kind === "polyline") return points.map(place);
  if (kind === "rectangle") return [place([0, 0]), place([width, 0]), place([width, height]), place([0, height])];
  // A capsule is a circle whose quarters are drawn apart.
  const [radiusX, radiusY] = [width, height].map((side) => (kind === "ellipse" ? side : Math.min(width, height)) / 2);
  const perQuarter = ELLIPSE_SIDES / 4;
  const quarters = [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].flatMap(([signX, signY], quarter) =>
    Array.from({ length: perQuarter + 1 }, (_, index): Point => {
      const [cos, sin] = Array.from(rotation(90 * (quarter + index / perQuarter)));
      return [
        width / 2 + signX * (width / 2 - radiusX) + radiusX * cos,
        height / 2 + signY * (height / 2 - radiusY) + radiusY * sin,
      ];
    }),
  );
  return withoutRepeats(quarters, true).map(place);
}

/** The simplest shapes that match a figure whose transform leads to body coordinates. */
export function shapesOf(figure: Figure): Geometry[] {
  const exact = figure.kind === "polygon" || figure.kind === "polyline" ? undefined : primitiveOf(figure);
  if (exact) return [exact];
  const vertices = outlineOf(figure).map(tidyPoint);
  if (figure.kind !== "polyline") return [{ type: "polygon", vertices }];
  // Segments, not a chain: a line drawn in Tiled is solid from both sides.
  return vertices.slice(1).map((b, index) => ({ type: "segment", a: vertices[index], b }));
}

function primitiveOf({ kind, size, transform }: Figure): Geometry | undefined {
  const [xx, xy, yx, yy] = Array.from(transform);
  const [scaleX, scaleY] = [Math.sqrt(xx * xx + xy * xy), Math.sqrt(yx * yx + yy * yy)];
  if (Math.abs(xx * yx + xy * yy) > ROUNDING * scaleX * scaleY) return undefined;
  const [width, height] = [tidy(size[0] * scaleX), tidy(size[1] * scaleY)];
  const center = tidyPoint(apply(transform, [size[0] / 2, size[1] / 2]));
  const place = center[0] === 0 && center[1] === 0 ? {} : { center };
  if (kind === "rectangle") {
    if (xx === 0) return { type: "box", width: height, height: width, ...place };
    return { type: "box", width, height, ...place, ...(xy !== 0 && { angle: angleOf(xx, xy) }) };
  }
  const isAlike = (a: number, b: number): boolean => Math.abs(a - b) <= ROUNDING * a;
  if (kind === "capsule" && !isAlike(scaleX, scaleY)) return undefined;
  if (isAlike(width, height)) return { type: "circle", radius: width / 2, ...place };
  if (kind === "ellipse") return undefined;
  const inset = Math.min(...size) / 2;
  const a = tidyPoint(apply(transform, [inset, inset]));
  const b = tidyPoint(apply(transform, [size[0] - inset, size[1] - inset]));
  return { type: "capsule", a, b, radius: Math.min(width, height) / 2 };
}

/** Without the rounding noise of the transforms, and without a negative zero. */
export const tidy = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;
export const tidyPoint = ([x, y]: Point): Point => [tidy(x), tidy(y)];
