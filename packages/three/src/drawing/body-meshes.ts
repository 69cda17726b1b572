import { SaddleError, type ShapeDefinition } from "@saddle/core/3d";
import { isSensor, type Pose } from "@saddle/draw/shared-3d";
import { Matrix4, MeshStandardMaterial, Quaternion, Vector3, type Object3D } from "three";
import { BatchedLayer } from "./batched-layer.js";
import { InstancedLayer } from "./instanced-layer.js";
import type { Instance, Layer } from "./layer.js";
import { partsOf, type Mold } from "./parts.js";

/** A part of a shape, as it is drawn. */
export interface Piece {
  readonly layer: Layer;
  readonly instance: Instance;
  /** From the instance's coordinates to the body's. */
  readonly local: Matrix4;
  readonly shape: ShapeDefinition;
}

const NO_SHAPES: readonly ShapeDefinition[] = [];
const ROUGHNESS = 0.7;
const VEIL_OPACITY = 0.28;

class MeshBody {
  shapes = NO_SHAPES;
  isSeeThrough = false;
  pieces: Piece[] = [];
  /** How it was last drawn. */
  readonly position = new Vector3(NaN);
  readonly rotation = new Quaternion();
  color = -1;
}

/** Any number of bodies, by index, in a draw call for each family of shapes. A frame only touches what has changed. */
export class BodyMeshes {
  private readonly bodies: MeshBody[] = [];
  private readonly layers = new Map<string, Layer>();
  private readonly matrix = new Matrix4();
  private readonly unscaled = new Vector3(1, 1, 1);

  constructor(private readonly parent: Object3D) {}

  /** Lists and shapes are recognised by identity. The body must then be placed and painted. */
  setShapes(index: number, shapes: readonly ShapeDefinition[] = NO_SHAPES, isSeeThrough: boolean = false): void {
    const body = (this.bodies[index] ??= new MeshBody());
    if (body.shapes === shapes && body.isSeeThrough === isSeeThrough) return;
    const wanted = new Set(shapes);
    const stays = ({ shape }: Piece): boolean => wanted.has(shape) && body.isSeeThrough === isSeeThrough;
    for (const piece of body.pieces) if (!stays(piece)) piece.layer.remove(piece.instance);
    body.pieces = body.pieces.filter(stays);
    for (const { shape } of body.pieces) wanted.delete(shape);
    for (const shape of wanted) body.pieces.push(...this.addShape(shape, isSeeThrough || isSensor(shape)));
    body.shapes = shapes;
    body.isSeeThrough = isSeeThrough;
    body.position.x = NaN;
    body.color = -1;
  }

  /** Takes away the bodies from this index on. */
  truncate(count: number): void {
    for (let index = count; index < this.bodies.length; index++) this.setShapes(index);
    this.bodies.length = Math.min(count, this.bodies.length);
  }

  place(index: number, { x, y, z, qx, qy, qz, qw }: Pose): void {
    const { position, rotation, pieces } = this.bodies[index];
    const isThere = position.x === x && position.y === y && position.z === z;
    if (isThere && rotation.x === qx && rotation.y === qy && rotation.z === qz && rotation.w === qw) return;
    this.matrix.compose(position.set(x, y, z), rotation.set(qx, qy, qz, qw), this.unscaled);
    for (const { layer, instance, local } of pieces) {
      instance.matrix.multiplyMatrices(this.matrix, local);
      layer.place(instance);
    }
  }

  paint(index: number, color: number): void {
    const body = this.bodies[index];
    if (body.color === color) return;
    body.color = color;
    for (const { layer, instance } of body.pieces) {
      instance.color.setHex(color);
      layer.paint(instance);
    }
  }

  upload(): void {
    for (const layer of this.layers.values()) layer.upload();
  }

  forEachPiece(visit: (piece: Piece, body: number, shapes: readonly ShapeDefinition[]) => void): void {
    this.bodies.forEach(({ pieces, shapes }, index) => pieces.forEach((piece) => visit(piece, index, shapes)));
  }

  destroy(): void {
    for (const layer of this.layers.values()) layer.destroy();
    this.layers.clear();
    this.bodies.length = 0;
  }

  private addShape(shape: ShapeDefinition, isVeiled: boolean): Piece[] {
    try {
      return partsOf(shape).map(({ mold, matrix }) => {
        const layer = this.layerFor(mold, isVeiled);
        return { layer, instance: layer.add(mold), local: matrix, shape };
      });
    } catch (error) {
      // A scene that is being edited may hold what no world would take, such as a flat hull.
      if (error instanceof SaddleError) return [];
      throw error;
    }
  }

  private layerFor({ family, key }: Mold, isVeiled: boolean): Layer {
    const name = isVeiled ? `translucent ${family}` : family;
    let layer = this.layers.get(name);
    if (!layer) {
      const veil = isVeiled && { transparent: true, opacity: VEIL_OPACITY, depthWrite: false };
      const material = new MeshStandardMaterial({ roughness: ROUGHNESS, ...veil });
      layer = new (key === undefined ? InstancedLayer : BatchedLayer)(this.parent, material, name);
      this.layers.set(name, layer);
    }
    return layer;
  }
}
