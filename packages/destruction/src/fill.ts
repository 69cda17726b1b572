import { type Input, type ShapeProperties, checkKeys } from "@saddle/core";
import { type Physics, createShape, destroyShape, getBody, getShape, listShapes } from "@saddle/engine";
import { shareMass } from "./bodies/mass.js";
import { isSameMaterial, materialOf, readMaterial } from "./bodies/materials.js";
import { carryOn, motionOf, setMass } from "./bodies/rebuild.js";
import {
  type Source,
  isDynamic,
  isSolid,
  mended,
  polygonOf,
  readSources,
  reshape,
  shapesIn,
  whole,
} from "./bodies/shapes.js";
import { BRUSH_KEYS, type Brush, readBrush } from "./brush.js";
import { type Cell, cutIntoCells, readCellSize } from "./geometry/cells.js";
import { intersect, subtract, unite } from "./geometry/clipping.js";
import { coreOf, hasInside } from "./geometry/outlines.js";
import {
  type Box,
  type Region,
  areaOf,
  boxOf,
  boxesOverlap,
  gapBetween,
  least,
  sum,
  touches,
} from "./geometry/regions.js";
import { type Tolerances, tolerancesOf } from "./tolerances.js";

/** What to fill. */
export interface Filling extends Brush {
  /** How the new ground differs from that which it touches, or if it touches none, from the body's first solid shape. */
  material?: ShapeProperties;
  /** That of `createTerrain`, m. Default 2. */
  cellSize?: number;
}

const KEYS = [...BRUSH_KEYS, "material", "cellSize"];

/** An island of ground, and the shapes that it takes in. */
interface Patch {
  region: Region;
  absorbed: Source[];
}

/** Makes an outline solid wherever a body is not yet, and returns the `area` that was added, m². */
export function fill(physics: Physics, body: number, filling: Input<Filling>): { area: number } {
  checkKeys(filling, KEYS, "filling");
  const tolerances = tolerancesOf(physics);
  const brush = readBrush(physics, body, filling, tolerances);
  const cellSize = readCellSize(filling.cellSize, tolerances);
  const box = boxOf(brush, tolerances.touch);
  const near = readSources(physics, shapesIn(physics, body, box), tolerances).filter(isSolid);
  const { material: changes = {} } = filling;
  const material = readMaterial(changes, materialNear(physics, body, near, brush));

  const cells: Cell[] = isDynamic(physics, body)
    ? [{ min: [-Infinity, -Infinity], max: [Infinity, Infinity], regions: [brush] }]
    : cutIntoCells([brush], cellSize);
  const patches = cells.flatMap((cell) => patchesOf(cell, near, material, tolerances));
  if (patches.length === 0) return { area: 0 };

  if (isDynamic(physics, body)) keepingMotion(physics, body, tolerances, () => write(physics, body, patches, material));
  else write(physics, body, patches, material);
  return { area: sum(patches, ({ region, absorbed }) => areaOf(region) - sum(absorbed, (old) => areaOf(old.region))) };
}

function materialNear(physics: Physics, body: number, near: readonly Source[], brush: Region): ShapeProperties {
  if (near.length > 0) return materialOf(least(near, ({ region }) => gapBetween(region, brush)).definition);
  for (const shape of listShapes(physics, body)) {
    const definition = getShape(physics, shape);
    if (hasInside(definition) && !definition.sensor) return materialOf(definition);
  }
  return {};
}

function isWithin(inner: Box, outer: Box): boolean {
  return [0, 1].every((axis) => inner.min[axis] >= outer.min[axis] && inner.max[axis] <= outer.max[axis]);
}

/** New ground merges with the cell's polygons of its material, so that shapes do not pile up, and goes round the rest. */
function patchesOf(
  cell: Cell,
  near: readonly Source[],
  material: ShapeProperties,
  { step, touch }: Tolerances,
): Patch[] {
  const ringsOf = (sources: readonly Source[]): Region => sources.flatMap(({ region }) => region);
  const present = near.filter(({ region }) => boxesOverlap(boxOf(region), cell));
  const gaps = subtract(cell.regions.flat(), ringsOf(present), step);
  if (gaps.length === 0) return [];

  const mates = present.filter(
    ({ definition, region }) =>
      coreOf(definition).radius === 0 &&
      isWithin(boxOf(region), cell) &&
      isSameMaterial(materialOf(definition), material) &&
      gaps.some((gap) => touches(gap, region, touch)),
  );
  const added = subtract(cell.regions.flat(), ringsOf(present.filter((source) => !mates.includes(source))), step);
  const patches = unite([...added.flat(), ...ringsOf(mates)], step)
    .flatMap((region) => mended(region, step))
    .map((region): Patch => ({ region, absorbed: [] }));
  for (const mate of mates) {
    const overlapOf = ({ region }: Patch): number => sum(intersect(region, mate.region, step), areaOf);
    (patches.length === 1 ? patches[0] : least(patches, (patch) => -overlapOf(patch))).absorbed.push(mate);
  }
  return patches;
}

function write(physics: Physics, body: number, patches: readonly Patch[], material: ShapeProperties): void {
  for (const { region, absorbed } of patches) {
    const [heir, ...others] = absorbed.toSorted((a, b) => areaOf(b.region) - areaOf(a.region));
    if (heir) reshape(physics, heir.shape, region);
    else createShape(physics, body, { ...polygonOf(region), ...material });
    for (const { shape } of others) destroyShape(physics, shape);
  }
}

/** What is added moves with the body, and adds to a mass that was given in proportion. */
function keepingMotion(physics: Physics, body: number, tolerances: Tolerances, edit: () => void): void {
  const shapesNow = (): Source[] => readSources(physics, listShapes(physics, body), tolerances);
  const [motion, given, before] = [motionOf(physics, body), getBody(physics, body), shapesNow()];
  edit();
  if (before.some(isSolid))
    setMass(physics, body, shareMass(motion, given, [shapesNow().map(whole)], before.map(whole))[0]);
  carryOn(physics, body, motion);
}
