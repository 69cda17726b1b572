import type { ShapeDefinition } from "@saddle/core";
import { VEIL_ALPHA, edgeColor, type Pose } from "@saddle/draw/shared";
import type { Container } from "pixi.js";
import { PaletteMesh } from "./palette-mesh.js";
import { TONE_COUNT, Tone, tessellate, type Triangles } from "./tessellate.js";

/** Numbers in a corner: x, y, offset x, offset y, limit. */
const CORNER_SIZE = 5;
/** Numbers in a placement: x, y, angle, the size of a pixel. */
const PLACEMENT_SIZE = 4;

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

const NO_SHAPES: readonly ShapeDefinition[] = [];

/** A shape's place in the mesh. */
class Part {
  /** The range of its corners, which is empty until it has been given room. */
  first = 0;
  end = 0;
  /** Its triangles, by the mesh's numbers for the corners. */
  readonly indices: Uint32Array;
  /** The latest of its body's lists that it is in. */
  list = NO_SHAPES;

  constructor(
    readonly shape: ShapeDefinition,
    readonly packed: Packed = packedShape(shape),
  ) {
    this.indices = new Uint32Array(packed.indices.length);
  }
}

class MeshBody {
  shapes = NO_SHAPES;
  parts: Part[] = [];
  readonly partsByShape = new Map<ShapeDefinition, Part>();
}

/**
 * Any number of bodies in one mesh. Shapes are tessellated once; a frame only moves the corners of what has moved. A new
 * shape's corners go after the others, and the gaps that old ones leave are closed once they are half of the mesh.
 */
export class BodyMesh {
  private readonly mesh: PaletteMesh;
  private readonly bodies: MeshBody[] = [];
  private corners = new Float64Array(0);
  private positions = new Float32Array(0);
  private addresses = new Float32Array(0);
  private indices = new Uint32Array(0);
  /** How each body was last drawn. */
  private placements = new Float64Array(0);
  private colors = new Int32Array(0);
  /** The corners that have been handed out, gaps included. */
  private used = 0;
  /** What all the parts need. */
  private cornerCount = 0;
  private indexCount = 0;
  private moved = false;

  constructor(parent: Container) {
    this.mesh = new PaletteMesh(parent);
  }

  /** Sets each body's shapes. Lists and shapes are recognised by identity. Every body must then be placed and painted. */
  setBodies(lists: readonly (readonly ShapeDefinition[] | undefined)[]): void {
    const { bodies } = this;
    while (bodies.length < lists.length) bodies.push(new MeshBody());
    if (bodies.every((body, index) => body.shapes === (lists[index] ?? NO_SHAPES))) return;
    const added = bodies.reduce((sum, body, index) => sum + this.setShapes(body, lists[index] ?? NO_SHAPES), 0);
    const { cornerCount, indexCount } = this;
    const lostColors = this.mesh.reserveColors(TONE_COUNT * bodies.length);
    const room = Math.min(this.positions.length / 2, 2 * cornerCount) - this.used;
    if (lostColors || added > room || bodies.length > this.colors.length) {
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
  place(body: number, { x, y, angle }: Pose, pixel: number): void {
    const { placements } = this;
    const at = PLACEMENT_SIZE * body;
    if (
      placements[at] === x &&
      placements[at + 1] === y &&
      placements[at + 2] === angle &&
      placements[at + 3] === pixel
    )
      return;
    placements[at] = x;
    placements[at + 1] = y;
    placements[at + 2] = angle;
    placements[at + 3] = pixel;
    for (const part of this.bodies[body].parts) this.placePart(body, part);
  }

  paint(body: number, color: number): void {
    if (this.colors[body] === color) return;
    this.colors[body] = color;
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

  private placePart(body: number, { first, end }: Part): void {
    const { corners, positions, placements } = this;
    const at = PLACEMENT_SIZE * body;
    const x = placements[at];
    const y = placements[at + 1];
    const cos = Math.cos(placements[at + 2]);
    const sin = Math.sin(placements[at + 2]);
    const pixel = placements[at + 3];
    for (let corner = first; corner < end; corner++) {
      const from = CORNER_SIZE * corner;
      const reach = Math.min(pixel, corners[from + 4]);
      const localX = corners[from] + reach * corners[from + 2];
      const localY = corners[from + 1] + reach * corners[from + 3];
      positions[2 * corner] = x + cos * localX - sin * localY;
      positions[2 * corner + 1] = y + sin * localX + cos * localY;
    }
    this.moved = true;
  }

  /** Keeps the parts of the shapes that stay. Returns the number of corners that the others need. */
  private setShapes(body: MeshBody, shapes: readonly ShapeDefinition[]): number {
    if (shapes === body.shapes) return 0;
    const { parts: before, partsByShape } = body;
    let added = 0;
    body.shapes = shapes;
    body.parts = [];
    for (const shape of shapes) {
      let part = partsByShape.get(shape);
      if (!part) {
        partsByShape.set(shape, (part = new Part(shape)));
        added += part.packed.tones.length;
        this.indexCount += part.indices.length;
      }
      if (part.list !== shapes) body.parts.push(part);
      part.list = shapes;
    }
    this.cornerCount += added;
    for (const part of before) if (part.list !== shapes) this.remove(body, part);
    return added;
  }

  private remove(body: MeshBody, part: Part): void {
    body.partsByShape.delete(part.shape);
    this.cornerCount -= part.end - part.first;
    this.indexCount -= part.indices.length;
    // No triangle uses the gap, but pixi measures a mesh by all of its positions that are numbers.
    this.positions.fill(NaN, 2 * part.first, 2 * part.end);
    part.end = part.first;
  }

  private startAfresh(capacity: number): void {
    this.corners = new Float64Array(CORNER_SIZE * capacity);
    this.positions = new Float32Array(2 * capacity);
    this.addresses = new Float32Array(2 * capacity);
    this.used = 0;
    this.placements = new Float64Array(2 * PLACEMENT_SIZE * this.bodies.length).fill(NaN);
    this.colors = new Int32Array(2 * this.bodies.length).fill(-1);
    for (const { parts } of this.bodies) for (const part of parts) part.end = part.first;
  }

  /** Finds room for the new parts, and lists all triangles in the order in which they are drawn. */
  private layOut(): void {
    let at = 0;
    for (const [index, { parts }] of this.bodies.entries()) {
      for (const part of parts) {
        if (part.end === part.first) this.append(index, part);
        this.indices.set(part.indices, at);
        at += part.indices.length;
      }
    }
  }

  private append(body: number, part: Part): void {
    const { corners, tones, indices } = part.packed;
    part.first = this.used;
    this.corners.set(corners, CORNER_SIZE * part.first);
    for (const tone of tones) this.mesh.writeAddress(this.addresses, this.used++, TONE_COUNT * body + tone);
    for (let each = 0; each < indices.length; each++) part.indices[each] = part.first + indices[each];
    part.end = this.used;
    this.placePart(body, part);
  }
}
