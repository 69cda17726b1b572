// A polygon drawn by hand may cross itself, which the engine refuses. It becomes simple ones that cover the same.
import { SaddleError, type Point } from "@saddle/core";
import { parseScene } from "@saddle/engine";
import { FillRule, union } from "clipper2-ts";
import { warn, type Report } from "../report.js";
import { NEGLIGIBLE, outlineOf, polygon, signedArea, tidyPoint, type Figure } from "./figures.js";
import { fromPath, toPath } from "./outlines.js";
import { trapezoidsOf } from "./trapezoids.js";

/** Clipper works on integers; about this many span the polygon. */
const STEPS_ACROSS = 2 ** 20;
/** A share of the whole area. A smaller loop is a slip of the hand, and may be dropped. */
const SPECK = 1e-4;

const totalArea = (parts: readonly Point[][]): number =>
  parts.reduce((sum, part) => sum + Math.abs(signedArea(part)), 0);

/** The figure itself if the engine takes it, and otherwise all that it winds around. That may be nothing. */
export function mended(figure: Figure, place: string, report: Report): Figure[] {
  if (figure.kind !== "polygon") return [figure];
  const outline = outlineOf(figure).map(tidyPoint);
  if (isSimple(outline)) return [figure];

  // Trapezoids always serve, but the loops are fewer, and nearer to what was drawn. They cannot have holes.
  const trapezoids = trapezoidsOf(outline, place)
    .map((part) => part.map(tidyPoint))
    .filter(isSimple);
  if (trapezoids.length === 0) return [];
  const area = totalArea(trapezoids);
  const loops = loopsOf(outline).filter((loop) => Math.abs(signedArea(loop)) > SPECK * area);
  const loopsServe = Math.abs(totalArea(loops) - area) < 2 * SPECK * area && loops.every(isSimple);
  warn(report, place, "its polygon crosses itself, and was mended");
  return (loopsServe ? loops : trapezoids).map(polygon);
}

/** False for a polygon that only goes back over its own edges. */
export function hasExtent({ kind, points }: Figure, place: string): boolean {
  if (kind !== "polygon" || Math.abs(signedArea(points)) > NEGLIGIBLE) return true;
  // The lobes of a bow tie can cancel.
  return totalArea(trapezoidsOf(points, place)) > NEGLIGIBLE;
}

/** The borders of what an outline winds around. */
function loopsOf(outline: readonly Point[]): Point[][] {
  const [originX, originY] = outline[0];
  const local = outline.map(([x, y]): Point => [x - originX, y - originY]);
  const reach = Math.max(...local.flat().map(Math.abs));
  // A power of two leaves whole and half pixels as they are.
  let scale = 1 / STEPS_ACROSS;
  while (reach * scale < STEPS_ACROSS) scale *= 2;
  return union([toPath(local, scale)], FillRule.NonZero).map((path) =>
    fromPath(path, scale).map(([x, y]) => tidyPoint([originX + x, originY + y])),
  );
}

/** The engine is the judge, so that what it takes is left exactly as it was drawn. */
function isSimple(vertices: Point[]): boolean {
  try {
    parseScene({ bodies: [{ type: "static", shapes: [{ type: "polygon", vertices }] }] });
    return true;
  } catch (error) {
    if (!(error instanceof SaddleError)) throw error;
    // Any other fault, such as its size, is reported with the whole scene.
    return !error.path?.endsWith(".vertices");
  }
}
