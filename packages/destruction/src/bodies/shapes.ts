// Reads a body's shapes as regions, and writes regions back as shapes.
import { type Point, type PolygonGeometry, SaddleError, minus } from "@saddle/core";
import {
  BODY_TYPES,
  type Physics,
  type ShapeDescription,
  createShape,
  destroyShape,
  getShape,
  getWorldPoint,
  listShapes,
  overlapShape,
  setShape,
} from "@saddle/engine";
import { readShape } from "../checks.js";
import { uncross } from "../geometry/clipping.js";
import { hasInside, regionOf } from "../geometry/outlines.js";
import { type Box, type Region, areaOf, least } from "../geometry/regions.js";
import type { Tolerances } from "../tolerances.js";
import { materialOf } from "./materials.js";

/** A shape of a body as it was before an edit, in body coordinates. */
export interface Source {
  shape: number;
  definition: ShapeDescription;
  region: Region;
}

/** Some of a shape after an edit. If that is all of it, unchanged, `region` is the source's own. */
export interface Fragment {
  source: Source;
  region: Region;
}

/**
 * In steps: the grids on which a region is clipped again if rounding has left it crossing itself. On a fine one the
 * error is so small that the engine takes it for a touch. A coarse one collapses the detail that is at fault.
 */
const REPAIRS = [1 / 1024, 1 / 1024, 2, 8, 32];

export function whole(source: Source): Fragment {
  return { source, region: source.region };
}

export function isWhole({ source, region }: Fragment): boolean {
  return region === source.region;
}

/** Sensors, fluids, segments and chains are not, and are never cut. */
export function isSolid({ definition }: Source): boolean {
  return hasInside(definition) && !definition.sensor;
}

export function isDynamic(physics: Physics, body: number): boolean {
  return BODY_TYPES[physics.components.Body.type[body]] === "dynamic";
}

export function readSources(physics: Physics, shapes: readonly number[], tolerances: Tolerances): Source[] {
  return shapes.map((shape) => {
    const definition = getShape(physics, shape);
    return { shape, definition, region: regionOf(definition, tolerances) };
  });
}

/** At least those of a body's shapes that are in a box, which is in its coordinates. */
export function shapesIn(physics: Physics, body: number, { min, max }: Box): number[] {
  const pose = { position: getWorldPoint(physics, body, [0, 0]), angle: physics.components.Body.angle[body] };
  const query = { ...pose, sensors: true, filter: (_: number, owner: number): boolean => owner === body };
  const [width, height] = minus(max, min);
  const center: Point = [min[0] + width / 2, min[1] + height / 2];
  const found = overlapShape(physics, { ...query, shape: { type: "box", width, height, center } });
  if (found.length > 0) return found.map(({ shape }) => shape);
  // No query finds a disabled body, not even one with its own shape. `getBody` would tell, at the cost of a whole level.
  const all = listShapes(physics, body);
  const isHidden = all.length > 0 && overlapShape(physics, { ...query, shape: getShape(physics, all[0]) }).length === 0;
  return isHidden ? all : [];
}

export function polygonOf([vertices, ...holes]: Region): PolygonGeometry {
  return { type: "polygon", vertices, ...(holes.length > 0 && { holes }) };
}

/** A region as polygons that the engine will take. Throws if there are none, as when it has too many vertices. */
export function mended(region: Region, step: number, attempt: number = 0): Region[] {
  try {
    readShape(polygonOf(region), "result");
    return [region];
  } catch (error) {
    if (!(error instanceof SaddleError) || attempt === REPAIRS.length) throw error;
    return uncross(region, REPAIRS[attempt] * step, step).flatMap((part) => mended(part, step, attempt + 1));
  }
}

export function reshape(physics: Physics, shape: number, [vertices, ...holes]: Region): void {
  setShape(physics, shape, { type: "polygon", vertices, holes: holes.length > 0 ? holes : null, radius: null });
}

export function definitionOf(fragment: Fragment): ShapeDescription {
  const { definition } = fragment.source;
  return isWhole(fragment)
    ? definition
    : ({ ...polygonOf(fragment.region), ...materialOf(definition) } as ShapeDescription);
}

/** Replaces shapes by their fragments. The largest of each keeps the shape's id, and so its touches. */
export function writeFragments(
  physics: Physics,
  body: number,
  sources: readonly Source[],
  fragments: readonly Fragment[],
): void {
  const heirs = new Map<Source, Fragment[]>(sources.map((source) => [source, []]));
  for (const fragment of fragments) heirs.get(fragment.source)?.push(fragment);
  for (const [{ shape }, own] of heirs) {
    if (own.length === 0 || isWhole(own[0])) continue;
    const largest = least(own, ({ region }) => -areaOf(region));
    for (const other of own) if (other !== largest) createShape(physics, body, definitionOf(other));
    reshape(physics, shape, largest.region);
  }
  for (const [{ shape }, own] of heirs) if (own.length === 0) destroyShape(physics, shape);
}
