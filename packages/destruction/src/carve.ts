import { type Input, checkKeys, checkMask } from "@saddle/core";
import { type Physics, destroyBody, listShapes } from "@saddle/engine";
import { groupFragments } from "./bodies/grouping.js";
import { type Parts, rebuild } from "./bodies/rebuild.js";
import {
  type Fragment,
  type Source,
  isDynamic,
  isSolid,
  isWhole,
  mended,
  readSources,
  shapesIn,
  whole,
  writeFragments,
} from "./bodies/shapes.js";
import { BRUSH_KEYS, type Brush, readBrush } from "./brush.js";
import { intersect, subtract } from "./geometry/clipping.js";
import { type Region, areaOf, boxOf, boxesOverlap, sum, thicknessOf, touches } from "./geometry/regions.js";
import { type Tolerances, tolerancesOf } from "./tolerances.js";

/** What to carve. */
export interface Carving extends Brush {
  /** The layers that can be carved, as 32 bits. Default: all. */
  mask?: number;
}

const KEYS = [...BRUSH_KEYS, "mask"];

/** Of the thickness of the shape that it came from. A fragment with more is no speck: it is of something small. */
const SPECK_SHARE = 0.25;

/**
 * Takes an outline out of a body's solid shapes, and returns the `area` that went, m². A dynamic body that is cut
 * through comes apart, and one of which nothing is left is destroyed.
 */
export function carve(physics: Physics, body: number, carving: Input<Carving>): Parts & { area: number } {
  checkKeys(carving, KEYS, "carving");
  const { mask = ~0 } = carving;
  checkMask(mask, "mask");
  const tolerances = tolerancesOf(physics);
  const brush = readBrush(physics, body, carving, tolerances);
  // Far enough to find what holds a speck.
  const box = boxOf(brush, 4 * tolerances.speck);
  const canComeApart = isDynamic(physics, body);
  const sources = readSources(
    physics,
    canComeApart ? listShapes(physics, body) : shapesIn(physics, body, box),
    tolerances,
  );

  const remains = sources.flatMap((source) => {
    const isExposed =
      isSolid(source) && (source.definition.category & mask) !== 0 && boxesOverlap(box, boxOf(source.region));
    return isExposed ? bite(source, brush, tolerances) : whole(source);
  });
  const unchanged = { bodies: [body], joints: new Map() };
  if (remains.length === sources.length && remains.every(isWhole)) return { ...unchanged, area: 0 };

  const fragments = withoutSpecks(remains, tolerances);
  const area = sum(sources, ({ region }) => areaOf(region)) - sum(fragments, ({ region }) => areaOf(region));
  if (!canComeApart) {
    writeFragments(physics, body, sources, fragments);
    return { ...unchanged, area };
  }
  if (!fragments.some(({ source }) => isSolid(source))) {
    destroyBody(physics, body);
    return { ...unchanged, bodies: [], area };
  }
  const groups = groupFragments(sources, fragments, tolerances.touch);
  return { ...rebuild(physics, body, sources, groups, sources.map(whole)), area };
}

function bite(source: Source, brush: Region, { step }: Tolerances): Fragment[] {
  if (intersect(source.region, brush, step).length === 0) return [whole(source)];
  return subtract(source.region, brush, step)
    .flatMap((region) => mended(region, step))
    .map((region) => ({ source, region }));
}

/** A thin fragment stays only if it is part of something thicker, as the corner of a hill in the next cell is. */
function withoutSpecks(fragments: readonly Fragment[], { speck, touch }: Tolerances): Fragment[] {
  const isThin = ({ source, region }: Fragment): boolean =>
    region !== source.region && thicknessOf(region) < Math.min(speck, SPECK_SHARE * thicknessOf(source.region));
  const thick = new Set(fragments.filter((fragment) => !isThin(fragment)));
  const isHeld = ({ region }: Fragment): boolean =>
    [...thick].some((other) => isSolid(other.source) && touches(region, other.region, touch));
  return fragments.filter((fragment) => thick.has(fragment) || isHeld(fragment));
}
