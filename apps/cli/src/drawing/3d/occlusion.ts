// Finds what can be seen of flat faces and lines. It compares depths point by point, and not face by face, so it is
// right where no order of painting would be: for cards that overlap in a ring, and for bodies that pass through each other.
import type { Vector } from "@saddle/core";
import { cross, minus, plus, type Vector as Spot } from "@saddle/core/3d";
import { Bounds } from "../bounds.js";
import { LEAST_AREA, areaOf, between, intersect, sidesOf, spanWithin, subtract, valueAt } from "./polygons.js";
import type { Linear, Polygon } from "./polygons.js";

/** A point in pixels: across the picture, up it, and towards the viewer. */
export type { Spot };

/** A flat convex face that is turned towards the viewer. */
export interface Facet {
  readonly polygon: Polygon;
  readonly sides: readonly Linear[];
  readonly depth: Linear;
  readonly bounds: Bounds;
  readonly nearest: number;
  readonly farthest: number;
}

export type Segment = readonly [from: Vector, to: Vector];

/** Pixels. One face hides another only if it is nearer by more than this, so that a face does not hide its own edges. */
const DEPTH_SLACK = 0.02;

export const flat = ([x, y]: Spot): Vector => [x, y];

/** The part of a face that is within `frame`. Undefined if that is nothing, or is turned away. */
export function facetOf(corners: readonly Spot[], frame: readonly Linear[] = []): Facet | undefined {
  const polygon = intersect(corners.map(flat), frame);
  if (!(areaOf(polygon) >= LEAST_AREA)) return undefined;
  const spokes = corners.map((corner) => minus(corner, corners[0]));
  const [x, y, z] = spokes.slice(2).reduce((sum, spoke, i) => plus(sum, cross(spokes[i + 1], spoke)), [0, 0, 0]);
  const depth: Linear = [-x / z, -y / z, corners[0][2] + (x * corners[0][0] + y * corners[0][1]) / z];
  const depths = polygon.map((corner) => valueAt(depth, corner));
  const [nearest, farthest] = [Math.max(...depths), Math.min(...depths)];
  return { polygon, sides: sidesOf(polygon), depth, bounds: new Bounds().add(polygon), nearest, farthest };
}

/** Along each side of the grid. */
const CELLS = 48;

/** Facets, filed by where they lie. */
export class Layer {
  private readonly cells = new Map<number, Facet[]>();

  /** What lies outside `extent` is filed at its edge. `beneath` has further facets, which this leaves as they are. */
  constructor(
    private readonly extent: Bounds,
    private readonly beneath?: Layer,
  ) {}

  add(facet: Facet): void {
    for (const cell of this.cellsOf(facet.bounds)) {
      if (!this.cells.get(cell)?.push(facet)) this.cells.set(cell, [facet]);
    }
  }

  /** Those whose boxes overlap this one, and that come nearer than a depth. */
  near(box: Bounds, depth: number = -Infinity): Facet[] {
    const found = new Set(this.beneath?.near(box, depth));
    for (const cell of this.cellsOf(box)) {
      for (const facet of this.cells.get(cell) ?? []) {
        if (facet.nearest > depth + DEPTH_SLACK && facet.bounds.overlaps(box)) found.add(facet);
      }
    }
    return [...found];
  }

  /** What the layer leaves to be seen of a facet. Once that is in `mostPieces`, it gives up and returns them. */
  visibleParts({ polygon, depth, bounds, farthest }: Facet, mostPieces: number = Infinity): Polygon[] {
    let pieces = [polygon];
    for (const other of this.near(bounds, farthest)) {
      const cover = [nearerThan(other.depth, depth), ...other.sides];
      pieces = pieces.flatMap((piece) => subtract(piece, cover));
      if (pieces.length === 0 || pieces.length >= mostPieces) break;
    }
    return pieces;
  }

  /** Likewise of a line, or of a dot if its ends are the same. */
  visibleSegments(from: Spot, to: Spot, frame: readonly Linear[] = []): Segment[] {
    const [start, end] = [flat(from), flat(to)];
    let spans = [spanWithin(start, end, frame)].filter(([first, last]) => first < last);
    for (const other of this.near(new Bounds().add([start, end]), Math.min(from[2], to[2]))) {
      const [ahead, aheadAtEnd] = [from, to].map((spot) => valueAt(other.depth, flat(spot)) - spot[2] - DEPTH_SLACK);
      const covered = spanWithin(start, end, other.sides);
      const behind = spanWithin([0, 0], [1, 0], [[aheadAtEnd - ahead, 0, ahead]]);
      const [enters, leaves] = [Math.max(covered[0], behind[0]), Math.min(covered[1], behind[1])];
      if (!(enters < leaves)) continue;
      spans = spans
        .flatMap(([first, last]): [number, number][] => [
          [first, Math.min(last, enters)],
          [Math.max(first, leaves), last],
        ])
        .filter(([first, last]) => last - first > LEAST_SHARE);
    }
    return spans.map(([first, last]) => [between(start, end, first), between(start, end, last)]);
  }

  private cellsOf({ min, max }: Bounds): number[] {
    const indexOf = (point: Vector, axis: number): number =>
      Math.max(0, Math.min(CELLS - 1, Math.floor((CELLS * (point[axis] - this.extent.min[axis])) / this.extent.size)));
    const cells: number[] = [];
    for (let row = indexOf(min, 1), lastRow = indexOf(max, 1); row <= lastRow; row++) {
      for (let column = indexOf(min, 0), last = indexOf(max, 0); column <= last; column++)
        cells.push(row * CELLS + column);
    }
    return cells;
  }
}

/** Of a line. Less is what rounding leaves of it between two faces that meet. */
const LEAST_SHARE = 1e-6;

function nearerThan(one: Linear, other: Linear): Linear {
  return [one[0] - other[0], one[1] - other[1], one[2] - other[2] - DEPTH_SLACK];
}
