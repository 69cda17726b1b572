import { doubled } from "./pen.js";

/** Numbers for a line: two ends of red, green, blue and opacity. */
const COLOR_NUMBERS = 8;
const FIRST_CAPACITY = 256;
/** Pixels. */
const WIDEST_STRAND = 2;

/** A wide line, such as a loaded force chain, is drawn as this many strands, a pixel apart. */
export const strandsFor = (width: number): number => (width > WIDEST_STRAND ? Math.round(width) : 1);

/** Coloured lines, in arrays that last from frame to frame. */
export class LineList {
  /** Replaced when it grows, so read it after `add`. */
  vertices: Float32Array;
  private colors = new Float32Array(FIRST_CAPACITY * COLOR_NUMBERS);
  private readonly lines: { vertices: Float32Array; colors: Float32Array } = {
    vertices: new Float32Array(0),
    colors: new Float32Array(0),
  };
  private readonly ink = new Float32Array(4);
  private readonly vertexNumbers: number;
  private count = 0;

  constructor(dimensions: number) {
    this.vertexNumbers = 2 * dimensions;
    this.vertices = new Float32Array(FIRST_CAPACITY * this.vertexNumbers);
  }

  clear(): void {
    this.count = 0;
  }

  setColor(color: number, alpha: number): void {
    const { ink } = this;
    ink[0] = (color >> 16) / 0xff;
    ink[1] = ((color >> 8) & 0xff) / 0xff;
    ink[2] = (color & 0xff) / 0xff;
    ink[3] = alpha;
  }

  /** Colours some more lines, and returns where their vertices go. */
  add(added: number): number {
    const first = this.count;
    this.count += added;
    while (COLOR_NUMBERS * this.count > this.colors.length) {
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
    return this.vertexNumbers * first;
  }

  /** Both arrays, cut to what has been drawn. */
  drawn(): { vertices: Float32Array; colors: Float32Array } {
    const { lines, count } = this;
    if (lines.colors.length !== COLOR_NUMBERS * count || lines.colors.buffer !== this.colors.buffer) {
      lines.vertices = this.vertices.subarray(0, this.vertexNumbers * count);
      lines.colors = this.colors.subarray(0, COLOR_NUMBERS * count);
    }
    return lines;
  }
}
