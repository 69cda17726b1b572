// Sums and differences of outlines, as polygons that the engine takes. No outline or hole of one touches another, since
// rounding would make them cross.
import type { Vector } from "@saddle/core";
import { EndType, FillRule, JoinType, difference, inflatePaths, intersect, type Paths64 } from "clipper2-ts";
import {
  boundsOf,
  centerOf,
  cornersOf,
  distance,
  distanceToSegment,
  edgesOf,
  isInside,
  ringsOf,
  signedAreaOf,
  type Region,
} from "../geometry.js";
import { least } from "../lists.js";

/** Counter-clockwise around what is solid. */
type Outline = readonly Vector[];

/** Clipper works on a grid. This is the least number of its steps from the origin to the farthest point. */
const RESOLUTION = 1e7;
/** Steps of that grid. Rounding parts what touched by no more, and what is thinner is a sliver that it left. */
const TOUCHING = 2;

/** Operations on outlines that lie within the reach of those that it is made with. */
export class Regions {
  /** The least distance that tells two outlines apart. */
  readonly hair: number;
  private readonly stepsPerUnit: number;

  constructor(regions: readonly Region[]) {
    const { min, max } = boundsOf(regions.flatMap(({ points }) => points));
    // A power of ten keeps round coordinates round.
    this.stepsPerUnit = 10 ** Math.ceil(Math.log10(RESOLUTION / Math.max(...[...min, ...max].map(Math.abs))));
    this.hair = TOUCHING / this.stepsPerUnit;
  }

  /** All that is in any of `solids` and in none of `cutters`. */
  subtract(solids: readonly Region[], cutters: readonly Region[]): Region[] {
    return this.regionsOf(
      difference(this.toPaths(solids.flatMap(ringsOf)), this.toPaths(cutters.flatMap(ringsOf)), FillRule.NonZero),
    );
  }

  overlap(solid: Region, cutters: readonly Region[]): boolean {
    return (
      this.loopsOf(intersect(this.toPaths(ringsOf(solid)), this.toPaths(cutters.flatMap(ringsOf)), FillRule.NonZero))
        .length > 0
    );
  }

  /** For each outline, a number that it shares with those that it touches, directly or by way of others. */
  islandsOf(outlines: readonly Region[]): number[] {
    const grown = this.toOutlines(
      inflatePaths(this.toPaths(outlines.flatMap(ringsOf)), TOUCHING, JoinType.Square, EndType.Polygon),
    );
    const shores = grown.map((points, index) => ({ points, index, area: signedAreaOf(points) }));
    return outlines.map(({ points: [point] }) => {
      const around = shores.filter(({ points, area }) => area > 0 && isInside(point, points));
      return least(around, ({ area }) => area)?.index ?? -1;
    });
  }

  /** A hole belongs to the smallest outline around it. */
  private regionsOf(paths: Paths64): Region[] {
    const loops = this.loopsOf(paths);
    const holes = loops.filter((loop) => signedAreaOf(loop) < 0);
    const pinched = holes.find((hole) =>
      loops.some((loop) => loop !== hole && (this.touches(hole, loop) || this.touches(loop, hole))),
    );
    if (pinched) return this.halvesThrough(pinched, loops).flatMap((half) => this.regionsOf(half));
    const outlines = loops.filter((loop) => !holes.includes(loop));
    const owners = holes.map(([corner]) =>
      least(
        outlines.filter((outline) => isInside(corner, outline)),
        signedAreaOf,
      ),
    );
    return outlines.map((points) => ({ points, holes: holes.filter((_, index) => owners[index] === points) }));
  }

  private touches(corners: Outline, loop: Outline): boolean {
    return edgesOf(loop, true).some((edge) =>
      corners.some((corner) => distanceToSegment(corner, ...edge) <= this.hair),
    );
  }

  /** A cut through a hole leaves two halves without it. */
  private halvesThrough(hole: Outline, loops: readonly Outline[]): Paths64[] {
    const { min, max } = boundsOf(loops.flat());
    const left = this.toPaths([cornersOf({ min, max: [centerOf(boundsOf(hole))[0], max[1]] })]);
    return [intersect, difference].map((half) => half(this.toPaths(loops), left, FillRule.NonZero));
  }

  private loopsOf(paths: Paths64): Outline[] {
    return this.toOutlines(paths).flatMap((outline) => this.splitAtPinches(outline));
  }

  /** Where a corner lies on another edge, the outline is two loops. Slivers are left out. */
  private splitAtPinches(outline: Outline): Outline[] {
    const corners = outline.filter((point, index) => distance(point, outline.at(index - 1) ?? point) > this.hair);
    const edges = edgesOf(corners, true);
    const perimeter = edges.reduce((sum, [from, to]) => sum + distance(from, to), 0);
    for (const [pinch, point] of corners.entries()) {
      const touched = edges.findIndex(
        ([from, to]) => from !== point && to !== point && distanceToSegment(point, from, to) <= this.hair / 2,
      );
      if (touched < 0) continue;
      const ring = [...corners.slice(pinch), ...corners.slice(0, pinch)];
      const cut = ((touched - pinch + corners.length) % corners.length) + 1;
      return [ring.slice(0, cut), [point, ...ring.slice(cut)]].flatMap((loop) => this.splitAtPinches(loop));
    }
    return Math.abs(signedAreaOf(corners)) > this.hair * perimeter ? [corners] : [];
  }

  private toPaths(rings: readonly Outline[]): Paths64 {
    const toGrid = (value: number): number => Math.round(value * this.stepsPerUnit);
    return rings.map((ring) => ring.map(([x, y]) => ({ x: toGrid(x), y: toGrid(y) })));
  }

  private toOutlines(paths: Paths64): Outline[] {
    return paths.map((path) => path.map(({ x, y }): Vector => [x / this.stepsPerUnit, y / this.stepsPerUnit]));
  }
}
