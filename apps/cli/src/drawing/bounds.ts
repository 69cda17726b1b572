import type { Point, Vector } from "@saddle/core";
import type { GalleryView } from "@saddle/gallery";
import type { AnyPose } from "../any-world.js";

/** A box that grows to hold what is added to it. */
export class Bounds implements GalleryView {
  readonly min: Point = [Infinity, Infinity];
  readonly max: Point = [-Infinity, -Infinity];

  static of({ min, max }: GalleryView): Bounds {
    return new Bounds().add([min, max]);
  }

  /** Of its longer side. It is not above 0 until the box holds two different points. */
  get size(): number {
    return Math.max(this.max[0] - this.min[0], this.max[1] - this.min[1]);
  }

  add(points: readonly Vector[]): this {
    for (const point of points) {
      for (const axis of [0, 1]) {
        if (point[axis] < this.min[axis]) this.min[axis] = point[axis];
        if (point[axis] > this.max[axis]) this.max[axis] = point[axis];
      }
    }
    return this;
  }

  overlaps({ min, max }: GalleryView): boolean {
    return min[0] <= this.max[0] && max[0] >= this.min[0] && min[1] <= this.max[1] && max[1] >= this.min[1];
  }

  /** How far a point is outside, along the axis where that is most. Inside, it is negative. */
  distanceTo([x, y]: Vector): number {
    return Math.max(this.min[0] - x, x - this.max[0], this.min[1] - y, y - this.max[1]);
  }

  /** With a margin, as a share of its size, and with its shorter side at least half as long as the other. */
  toView(margin: number): GalleryView {
    const { min, max, size } = this;
    if (!(size > 0)) return { min: [-1, -1], max: [1, 1] };
    const [spareX, spareY] = [0, 1].map((axis) => Math.max(margin * size, (size / 2 - (max[axis] - min[axis])) / 2));
    return { min: [min[0] - spareX, min[1] - spareY], max: [max[0] + spareX, max[1] + spareY] };
  }
}

/** A body in the plane of the picture, in the scene's units. */
export interface Figure {
  /** Of a circle that holds it at any pose. */
  readonly radius: number;
  centerAt(pose: AnyPose): Vector;
  outlineAt(pose: AnyPose): Vector[];
}

/** What a view of a scene may have to hold. */
export interface Figures {
  /** A body without shapes has none. */
  readonly bodies: readonly (Figure | undefined)[];
  /** The points at which its joints start out, with those that a pulley's rope runs over. */
  readonly anchors: readonly Vector[];
}
