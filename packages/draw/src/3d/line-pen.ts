import { minus, plus, type Point } from "@saddle/core/3d";
import { mat3 } from "gl-matrix";
import { LineList, strandsFor } from "../line-list.js";
import { Pen } from "./pen.js";
import { ringAbout, type Pose } from "./pose.js";

/** Collects lines that have no width. */
export class LinePen extends Pen {
  readonly list = new LineList(3);
  private readonly matrix = new Float64Array(9);

  begin(pixel: number): void {
    this.pixel = pixel;
    this.list.clear();
  }

  color(color: number, alpha: number = 1): this {
    this.list.setColor(color, alpha);
    return this;
  }

  /** The strands of a wide one lie round a tube, so that it is as wide from every side. */
  line(from: Point, to: Point, width: number = 1): void {
    const strands = strandsFor(width);
    if (strands === 1) return this.strand(from, to);
    const span = minus(to, from);
    for (const start of ringAbout(from, span, ((strands - 1) * this.pixel) / 2, strands).slice(1))
      this.strand(start, plus(start, span));
  }

  /** A cross along the three axes. */
  dot(center: Point, radius: number): void {
    for (let axis = 0; axis < 3; axis++) {
      const [from, to]: Point[] = [[...center], [...center]];
      from[axis] -= radius * this.pixel;
      to[axis] += radius * this.pixel;
      this.strand(from, to);
    }
  }

  /** Draws a wireframe on a body. */
  place(wireframe: Float64Array, pose: Pose): void {
    const m = mat3.fromQuat(this.matrix, [pose.qx, pose.qy, pose.qz, pose.qw]);
    let at = this.list.add(wireframe.length / 6);
    const { vertices } = this.list;
    for (let end = 0; end < wireframe.length; end += 3) {
      const x = wireframe[end];
      const y = wireframe[end + 1];
      const z = wireframe[end + 2];
      vertices[at++] = pose.x + m[0] * x + m[3] * y + m[6] * z;
      vertices[at++] = pose.y + m[1] * x + m[4] * y + m[7] * z;
      vertices[at++] = pose.z + m[2] * x + m[5] * y + m[8] * z;
    }
  }

  private strand(from: Point, to: Point): void {
    const at = this.list.add(1);
    const { vertices } = this.list;
    for (let axis = 0; axis < 3; axis++) {
      vertices[at + axis] = from[axis];
      vertices[at + 3 + axis] = to[axis];
    }
  }
}
