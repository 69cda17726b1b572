import type { ShapeDefinition } from "@saddle/core";
import { VEIL_ALPHA, edgeColor, type Pose } from "@saddle/draw/shared";
import type { Container } from "pixi.js";
import { PaletteMesh } from "./palette-mesh.js";
import { TONE_COUNT, Tone, tessellate, type Triangles } from "./tessellate.js";

/** Numbers in a corner: x, y, offset x, offset y, limit. */
const CORNER_SIZE = 5;

/** A shape's triangles, packed for copying. */
interface Packed {
  corners: Float64Array;
  tones: Uint8Array;
  indices: Uint32Array;
}

const packedShapes = new WeakMap<ShapeDefinition, Packed>();

function pack({ corners, indices }: Triangles): Packed {
  const numbers = new Float64Array(CORNER_SIZE * corners.length);
  corners.forEach(({ point, offset, limit }, index) => numbers.set([...point, ...offset, limit], CORNER_SIZE * index));
  return { corners: numbers, tones: Uint8Array.from(corners, ({ tone }) => tone), indices: Uint32Array.from(indices) };
}

function packedShape(shape: ShapeDefinition): Packed {
  let packed = packedShapes.get(shape);
  if (!packed) packedShapes.set(shape, (packed = pack(tessellate(shape))));
  return packed;
}

/** A shape's place in the mesh. */
interface Part extends Packed {
  shape: ShapeDefinition;
  /** Its first corner, or -1 until it has been given room. */
  first: number;
}

const NO_SHAPES: readonly ShapeDefinition[] = [];

class MeshBody {
  shapes = NO_SHAPES;
  parts: Part[] = [];
  /** Those whose corners have yet to be placed, even if the body has not moved. */
  unplaced: Part[] = [];
  /** How it was last drawn. */
  x = NaN;
  y = NaN;
  angle = NaN;
  pixel = NaN;
  color = -1;
}

/**
 * Any number of bodies in one mesh. Shapes are tessellated once; a frame only moves the corners of what has moved. A new
 * shape's corners go after the others, and the gaps that old ones leave are closed once they are half of the mesh.
 */
export class BodyMesh {
  private readonly mesh: PaletteMesh;
  private readonly bodies: MeshBody[] = [];
  private positions = new Float32Array(0);
  private addresses = new Float32Array(0);
  private indices = new Uint32Array(0);
  /** The corners that have been handed out, gaps included. */
  private used = 0;
  private moved = false;

  constructor(parent: Container) {
    this.mesh = new PaletteMesh(parent);
  }

  /** Sets each body's shapes. Lists and shapes are recognised by identity. Every body must then be placed and painted. */
  setBodies(lists: readonly (readonly ShapeDefinition[] | undefined)[]): void {
    const { bodies } = this;
    while (bodies.length < lists.length) bodies.push(new MeshBody());
    const changed = bodies.filter((body, index) => this.setShapes(body, lists[index] ?? NO_SHAPES));
    if (changed.length === 0) return;

    let [cornerCount, addedCount, indexCount] = [0, 0, 0];
    for (const { parts } of bodies) {
      for (const { tones, indices, first } of parts) {
        cornerCount += tones.length;
        indexCount += indices.length;
        if (first < 0) addedCount += tones.length;
      }
    }
    const lostColors = this.mesh.reserveColors(TONE_COUNT * bodies.length);
    if (lostColors || this.used + addedCount > Math.min(this.positions.length / 2, 2 * cornerCount)) {
      this.startAfresh(2 * cornerCount);
    }
    if (indexCount > this.indices.length) this.indices = new Uint32Array(2 * indexCount);
    this.layOut();
    const end = 2 * this.used;
    this.mesh.setTriangles(
      this.positions.subarray(0, end),
      this.addresses.subarray(0, end),
      this.indices.subarray(0, indexCount),
    );
  }

  /** `pixel` is the size of a screen pixel in world units. */
  place(index: number, { x, y, angle }: Pose, pixel: number): void {
    const body = this.bodies[index];
    const isStill = body.x === x && body.y === y && body.angle === angle && body.pixel === pixel;
    const parts = isStill ? body.unplaced : body.parts;
    if (parts.length === 0) return;
    body.x = x;
    body.y = y;
    body.angle = angle;
    body.pixel = pixel;
    this.moved = true;

    const { positions } = this;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    for (const { corners, first } of parts) {
      for (let from = 0, to = 2 * first; from < corners.length; from += CORNER_SIZE) {
        const reach = Math.min(pixel, corners[from + 4]);
        const localX = corners[from] + reach * corners[from + 2];
        const localY = corners[from + 1] + reach * corners[from + 3];
        positions[to++] = x + cos * localX - sin * localY;
        positions[to++] = y + sin * localX + cos * localY;
      }
    }
    if (body.unplaced.length > 0) body.unplaced = [];
  }

  paint(body: number, color: number): void {
    if (this.bodies[body].color === color) return;
    this.bodies[body].color = color;
    this.mesh.setColor(TONE_COUNT * body + Tone.fill, color, 1);
    this.mesh.setColor(TONE_COUNT * body + Tone.edge, edgeColor(color), 1);
    this.mesh.setColor(TONE_COUNT * body + Tone.veil, edgeColor(color), VEIL_ALPHA);
  }

  upload(): void {
    this.mesh.upload(this.moved);
    this.moved = false;
  }

  destroy(): void {
    this.mesh.destroy();
  }

  /** Keeps the parts of the shapes that stay. Returns whether the list is another. */
  private setShapes(body: MeshBody, shapes: readonly ShapeDefinition[]): boolean {
    if (shapes === body.shapes) return false;
    const old = new Map(body.parts.map((part) => [part.shape, part]));
    body.shapes = shapes;
    body.parts = [...new Set(shapes)].map((shape) => {
      const part = old.get(shape);
      old.delete(shape);
      return part ?? { ...packedShape(shape), shape, first: -1 };
    });
    // No triangle uses a gap, but pixi measures a mesh by all of its positions that are numbers.
    for (const { first, tones } of old.values()) this.positions.fill(NaN, 2 * first, 2 * (first + tones.length));
    body.unplaced = body.unplaced.filter(({ shape }) => !old.has(shape));
    return true;
  }

  private startAfresh(capacity: number): void {
    this.positions = new Float32Array(2 * capacity);
    this.addresses = new Float32Array(2 * capacity);
    this.used = 0;
    for (const body of this.bodies) {
      body.color = -1;
      body.unplaced = [];
      for (const part of body.parts) part.first = -1;
    }
  }

  /** Finds room for the new parts, and lists all triangles in the order in which they are drawn. */
  private layOut(): void {
    const { indices, addresses, mesh } = this;
    let at = 0;
    this.bodies.forEach((body, index) => {
      for (const part of body.parts) {
        if (part.first < 0) {
          part.first = this.used;
          for (const tone of part.tones) mesh.writeAddress(addresses, this.used++, TONE_COUNT * index + tone);
          body.unplaced.push(part);
        }
        const { first, indices: own } = part;
        for (let each = 0; each < own.length; each++) indices[at++] = first + own[each];
      }
    });
  }
}
