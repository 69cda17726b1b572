import {
  type Geometry,
  type Input,
  type Labels,
  type Point,
  type ShapeProperties,
  type Vector,
  checkKeys,
  invalidValue,
  checkMask,
} from "@saddle/core";
import { type Physics, createBody, listShapes } from "@saddle/engine";
import { readMaterial } from "./bodies/materials.js";
import { isSolid, mended, polygonOf, readSources } from "./bodies/shapes.js";
import { readSolid } from "./checks.js";
import { cutIntoCells, readCellSize } from "./geometry/cells.js";
import { unite } from "./geometry/clipping.js";
import { regionOf } from "./geometry/outlines.js";
import { tolerancesOf } from "./tolerances.js";

/** Ground, as `createTerrain` takes it. */
export interface TerrainDefinition extends Labels {
  /** Boxes, circles, capsules and polygons with holes, in body coordinates. They may overlap. */
  outlines: readonly Geometry[];
  /** Of all its shapes. */
  material?: ShapeProperties;
  /** The side of the squares that it is cut into, m. Default 2. */
  cellSize?: number;
  /** Of the body, m and rad. */
  position?: Vector;
  angle?: number;
  /** An entity of the game's own to become the body. */
  entity?: number;
}

const KEYS = ["outlines", "material", "cellSize", "position", "angle", "entity", "name", "userData"];

/** Makes a static body that is quick to carve and fill: it has a polygon for each island of each square of a grid. */
export function createTerrain(physics: Physics, definition: Input<TerrainDefinition>): number {
  checkKeys(definition, KEYS, "terrain");
  const { outlines, material = {}, cellSize, ...body } = definition;
  if (!Array.isArray(outlines)) throw invalidValue("outlines", "a list of shapes", outlines);
  const tolerances = tolerancesOf(physics);
  const { step } = tolerances;
  const [size, properties] = [readCellSize(cellSize, tolerances), readMaterial(material)];
  const rings = outlines.flatMap((outline, i) => regionOf(readSolid(outline, `outlines[${i}]`), tolerances));
  const shapes = cutIntoCells(unite(rings, step), size)
    .flatMap(({ regions }) => unite(regions.flat(), step))
    .flatMap((region) => mended(region, step))
    .map((region) => ({ ...polygonOf(region), ...properties }));
  return createBody(physics, { ...body, type: "static", shapes });
}

/**
 * A body's solid shapes, or those on the layers in `mask`, merged into one polygon for each island, in body coordinates.
 * Outlines are counter-clockwise and holes clockwise.
 */
export function traceBody(
  physics: Physics,
  body: number,
  options: { mask?: number } = {},
): { type: "polygon"; vertices: Point[]; holes: Point[][] }[] {
  checkKeys(options, ["mask"], "options");
  const { mask = ~0 } = options;
  checkMask(mask, "mask");
  const tolerances = tolerancesOf(physics);
  const sources = readSources(physics, listShapes(physics, body), tolerances);
  const rings = sources.flatMap((source) =>
    isSolid(source) && source.definition.category & mask ? source.region : [],
  );
  return (unite(rings, tolerances.step) as Point[][][]).map(([vertices, ...holes]) => ({
    type: "polygon",
    vertices,
    holes,
  }));
}
