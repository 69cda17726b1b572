import type { Point } from "@saddle/core";
import { Pen, directionsOf, doubled } from "./pen.js";
import type { Pose } from "./pose.js";
import { END_SIZE } from "./wireframe.js";

/** Numbers for a line: two ends of x and y, and of red, green, blue and opacity. */
const VERTEX_NUMBERS = 4;
const COLOR_NUMBERS = 8;
/** Pixels. A wider line, such as a loaded force chain, is drawn as strands a pixel apart. */
const WIDEST_STRAND = 2;

/** Collects lines that have no width, in arrays that last from frame to frame. */
export class LinePen extends Pen {
  /** Each is cut to what has been drawn. */
  readonly lines = { vertices: new Float32Array(0), colors: new Float32Array(0) };
  private vertices = new Float32Array(256 * VERTEX_NUMBERS);
  private colors = new Float32Array(256 * COLOR_NUMBERS);
  private readonly ink = new Float32Array(4);
  private count = 0;

  begin(pixel: number): void {
    this.pixel = pixel;
    this.count = 0;
  }

  color(color: number, alpha: number = 1): this {
    const { ink } = this;
    ink[0] = (color >> 16) / 0xff;
    ink[1] = ((color >> 8) & 0xff) / 0xff;
    ink[2] = (color & 0xff) / 0xff;
    ink[3] = alpha;
    return this;
  }

  line(from: Point, to: Point, width: number = 1): void {
    const x = to[0] - from[0];
    const y = to[1] - from[1];
    const strands = width > WIDEST_STRAND ? Math.round(width) : 1;
    const spacing = this.pixel / (Math.sqrt(x * x + y * y) || 1);
    for (let strand = 0; strand < strands; strand++) {
      const shift = spacing * (strand - (strands - 1) / 2);
      const at = this.addLines(1);
      this.vertices[at] = from[0] - y * shift;
      this.vertices[at + 1] = from[1] + x * shift;
      this.vertices[at + 2] = to[0] - y * shift;
      this.vertices[at + 3] = to[1] + x * shift;
    }
  }

  dot(center: Point, radius: number, sides: number = 12, angle: number = 0): void {
    const directions = directionsOf(sides);
    const cos = radius * this.pixel * Math.cos(angle);
    const sin = radius * this.pixel * Math.sin(angle);
    const at = this.addLines(sides);
    for (let end = 0; end < 2 * sides; end++) {
      const { x, y } = directions[((end + 1) >> 1) % sides];
      this.vertices[at + 2 * end] = center[0] + cos * x - sin * y;
      this.vertices[at + 2 * end + 1] = center[1] + sin * x + cos * y;
    }
  }

  /** Draws a wireframe on a body. */
  place(wireframe: Float64Array, pose: Pose): void {
    const cos = Math.cos(pose.angle);
    const sin = Math.sin(pose.angle);
    let at = this.addLines(wireframe.length / END_SIZE / 2);
    const { vertices, pixel } = this;
    for (let end = 0; end < wireframe.length; end += END_SIZE) {
      const x = wireframe[end] + pixel * wireframe[end + 2];
      const y = wireframe[end + 1] + pixel * wireframe[end + 3];
      vertices[at++] = pose.x + cos * x - sin * y;
      vertices[at++] = pose.y + sin * x + cos * y;
    }
  }

  end(): void {
    const { lines, count } = this;
    if (lines.vertices.length === VERTEX_NUMBERS * count && lines.vertices.buffer === this.vertices.buffer) return;
    lines.vertices = this.vertices.subarray(0, VERTEX_NUMBERS * count);
    lines.colors = this.colors.subarray(0, COLOR_NUMBERS * count);
  }

  /** Colours them, and returns where their vertices go. */
  private addLines(added: number): number {
    const first = this.count;
    this.count += added;
    while (VERTEX_NUMBERS * this.count > this.vertices.length) {
      this.vertices = doubled(this.vertices);
      this.colors = doubled(this.colors);
    }
    const { colors, ink } = this;
    for (let at = COLOR_NUMBERS * first, end = COLOR_NUMBERS * this.count; at < end; at += 4) {
      colors[at] = ink[0];
      colors[at + 1] = ink[1];
      colors[at + 2] = ink[2];
      colors[at + 3] = ink[3];
    }
    return VERTEX_NUMBERS * first;
  }
}
