import type { Point } from "@saddle/core";
import { Pen, directionsOf, doubled } from "@saddle/draw/shared";
import type { Container } from "pixi.js";
import { PaletteMesh } from "./palette-mesh.js";

const MAX_COLORS = 128;

/** Draws lines and dots as triangles, in one mesh. */
export class MeshPen extends Pen {
  private readonly mesh: PaletteMesh;
  private readonly slots = new Map<number, number>();
  private positions = new Float32Array(1024);
  private addresses = new Float32Array(1024);
  private indices = new Uint32Array(768);
  private quads = 0;
  private slot = 0;

  constructor(parent: Container) {
    super();
    this.mesh = new PaletteMesh(parent);
    this.mesh.reserveColors(MAX_COLORS);
    this.numberQuads();
  }

  begin(pixel: number): void {
    this.pixel = pixel;
    this.quads = 0;
  }

  color(color: number, alpha: number = 1): this {
    const key = color * 0x100 + Math.round(alpha * 0xff);
    let slot = this.slots.get(key);
    if (slot === undefined) {
      this.slots.set(key, (slot = this.slots.size % MAX_COLORS));
      this.mesh.setColor(slot, color, alpha);
    }
    this.slot = slot;
    return this;
  }

  line(from: Point, to: Point, width: number = 1): void {
    const [x, y] = [to[0] - from[0], to[1] - from[1]];
    const scale = (width * this.pixel) / 2 / (Math.sqrt(x * x + y * y) || 1);
    const corner = this.addQuad();
    this.setCorner(corner, from[0] - y * scale, from[1] + x * scale);
    this.setCorner(corner + 1, from[0] + y * scale, from[1] - x * scale);
    this.setCorner(corner + 2, to[0] + y * scale, to[1] - x * scale);
    this.setCorner(corner + 3, to[0] - y * scale, to[1] + x * scale);
  }

  dot(center: Point, radius: number, sides: number = 12, angle: number = 0): void {
    const directions = directionsOf(sides);
    const cos = radius * this.pixel * Math.cos(angle);
    const sin = radius * this.pixel * Math.sin(angle);
    for (let side = 1; side < sides - 1; side += 2) {
      const corner = this.addQuad();
      for (let each = 0; each < 4; each++) {
        const { x, y } = directions[each === 0 ? 0 : side + each - 1];
        this.setCorner(corner + each, center[0] + cos * x - sin * y, center[1] + sin * x + cos * y);
      }
    }
  }

  end(): void {
    const { quads } = this;
    this.mesh.setTriangles(
      this.positions.subarray(0, 8 * quads),
      this.addresses.subarray(0, 8 * quads),
      this.indices.subarray(0, 6 * quads),
    );
    this.mesh.upload(false);
  }

  destroy(): void {
    this.mesh.destroy();
  }

  private setCorner(corner: number, x: number, y: number): void {
    this.positions[2 * corner] = x;
    this.positions[2 * corner + 1] = y;
    this.mesh.writeAddress(this.addresses, corner, this.slot);
  }

  /** Returns the first of its four corners. */
  private addQuad(): number {
    if (8 * this.quads === this.positions.length) {
      this.positions = doubled(this.positions);
      this.addresses = doubled(this.addresses);
      this.indices = new Uint32Array(2 * this.indices.length);
      this.numberQuads();
    }
    return 4 * this.quads++;
  }

  private numberQuads(): void {
    const order = [0, 1, 2, 0, 2, 3];
    this.indices.forEach((_, index) => (this.indices[index] = 4 * Math.floor(index / 6) + order[index % 6]));
  }
}
