import type { Point } from "@saddle/core";
import { LineList, strandsFor } from "../line-list.js";
import { directionsOf } from "../pen.js";
import { Pen } from "./pen.js";
import type { Pose } from "./pose.js";
import { END_SIZE } from "./wireframe.js";

/** Collects lines that have no width. */
export class LinePen extends Pen {
  readonly list = new LineList(2);

  begin(pixel: number): void {
    this.pixel = pixel;
    this.list.clear();
  }

  color(color: number, alpha: number = 1): this {
    this.list.setColor(color, alpha);
    return this;
  }

  line(from: Point, to: Point, width: number = 1): void {
    const x = to[0] - from[0];
    const y = to[1] - from[1];
    const strands = strandsFor(width);
    const spacing = this.pixel / (Math.sqrt(x * x + y * y) || 1);
    for (let strand = 0; strand < strands; strand++) {
      const shift = spacing * (strand - (strands - 1) / 2);
      const at = this.list.add(1);
      this.list.vertices[at] = from[0] - y * shift;
      this.list.vertices[at + 1] = from[1] + x * shift;
      this.list.vertices[at + 2] = to[0] - y * shift;
      this.list.vertices[at + 3] = to[1] + x * shift;
    }
  }

  dot(center: Point, radius: number, sides: number = 12, angle: number = 0): void {
    const directions = directionsOf(sides);
    const cos = radius * this.pixel * Math.cos(angle);
    const sin = radius * this.pixel * Math.sin(angle);
    const at = this.list.add(sides);
    for (let end = 0; end < 2 * sides; end++) {
      const { x, y } = directions[((end + 1) >> 1) % sides];
      this.list.vertices[at + 2 * end] = center[0] + cos * x - sin * y;
      this.list.vertices[at + 2 * end + 1] = center[1] + sin * x + cos * y;
    }
  }

  /** Draws a wireframe on a body. */
  place(wireframe: Float64Array, pose: Pose): void {
    const cos = Math.cos(pose.angle);
    const sin = Math.sin(pose.angle);
    let at = this.list.add(wireframe.length / END_SIZE / 2);
    const { pixel } = this;
    const { vertices } = this.list;
    for (let end = 0; end < wireframe.length; end += END_SIZE) {
      const x = wireframe[end] + pixel * wireframe[end + 2];
      const y = wireframe[end + 1] + pixel * wireframe[end + 3];
      vertices[at++] = pose.x + cos * x - sin * y;
      vertices[at++] = pose.y + sin * x + cos * y;
    }
  }
}
