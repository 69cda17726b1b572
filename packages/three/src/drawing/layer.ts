import {
  Color,
  Matrix4,
  Sphere,
  Vector3,
  type BatchedMesh,
  type BufferGeometry,
  type InstancedMesh,
  type Material,
  type Object3D,
} from "three";
import type { Mold } from "./parts.js";

/** One copy of a mold. After a change to it, tell its layer. */
export class Instance {
  readonly matrix = new Matrix4();
  readonly color = new Color();
  /** Its place in the layer's mesh. */
  index = -1;

  constructor(readonly geometry: BufferGeometry) {}
}

/** Instances that are one draw call. Its mesh is replaced by a larger when it is full. */
export abstract class Layer<Mesh extends InstancedMesh | BatchedMesh = InstancedMesh | BatchedMesh> {
  protected mesh: Mesh | undefined;

  /** The layer owns the material. */
  constructor(
    private readonly parent: Object3D,
    protected readonly material: Material,
    private readonly name: string,
  ) {}

  abstract add(mold: Mold): Instance;
  abstract remove(instance: Instance): void;
  /** Sends what has changed to the GPU. */
  abstract upload(): void;

  place({ index, matrix }: Instance): void {
    this.mesh?.setMatrixAt(index, matrix);
  }

  paint({ index, color }: Instance): void {
    this.mesh?.setColorAt(index, color);
  }

  destroy(): void {
    this.mesh?.removeFromParent().dispose();
    this.material.dispose();
  }

  protected replaceMesh(mesh: Mesh): Mesh {
    this.mesh?.removeFromParent().dispose();
    mesh.name = this.name;
    mesh.castShadow = !this.material.transparent;
    mesh.receiveShadow = true;
    this.parent.add(unbounded(mesh));
    return (this.mesh = mesh);
  }
}

/** Marks what may be anywhere. three.js would otherwise cull it by where it first was, or measure it in each frame. */
export function unbounded<Drawn extends Object3D>(object: Drawn): Drawn {
  return Object.assign(object, { frustumCulled: false, boundingSphere: new Sphere(new Vector3(), Infinity) });
}
