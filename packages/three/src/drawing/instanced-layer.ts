import { DynamicDrawUsage, InstancedBufferAttribute, InstancedMesh, type BufferGeometry, type Material } from "three";
import { Instance, Layer } from "./layer.js";
import type { Mold } from "./parts.js";

const FIRST_CAPACITY = 64;

/** Copies of one mold. */
export class InstancedLayer extends Layer<InstancedMesh> {
  private readonly instances: Instance[] = [];
  private geometry: BufferGeometry | undefined;
  private isMoved = false;
  private isPainted = false;

  add(mold: Mold): Instance {
    const geometry = (this.geometry ??= mold.build());
    this.material.vertexColors = geometry.hasAttribute("color");
    if (this.instances.length === (this.mesh?.instanceMatrix.count ?? 0)) this.grow(geometry);
    const instance = new Instance(geometry);
    instance.index = this.instances.push(instance) - 1;
    return instance;
  }

  /** The last takes its place. */
  remove(instance: Instance): void {
    const last = this.instances.pop() as Instance;
    this.isMoved = true;
    if (last === instance) return;
    this.instances[(last.index = instance.index)] = last;
    this.place(last);
    this.paint(last);
  }

  override place(instance: Instance): void {
    super.place(instance);
    this.isMoved = true;
  }

  override paint(instance: Instance): void {
    super.paint(instance);
    this.isPainted = true;
  }

  upload(): void {
    const { mesh } = this;
    if (!mesh) return;
    mesh.count = this.instances.length;
    mesh.visible = mesh.count > 0;
    if (this.isMoved) {
      mesh.instanceMatrix.needsUpdate = true;
      mesh.boundingBox = null;
    }
    if (this.isPainted && mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    this.isMoved = this.isPainted = false;
  }

  override destroy(): void {
    super.destroy();
    this.geometry?.dispose();
  }

  private grow(geometry: BufferGeometry): void {
    this.replaceMesh(createInstancedMesh(geometry, this.material, 2 * this.instances.length));
    for (const instance of this.instances) {
      this.place(instance);
      this.paint(instance);
    }
  }
}

/** With a colour for each instance from the start, so that its shader is compiled once. */
export function createInstancedMesh(geometry: BufferGeometry, material: Material, capacity: number): InstancedMesh {
  const mesh = new InstancedMesh(geometry, material, Math.max(FIRST_CAPACITY, capacity));
  mesh.instanceMatrix.setUsage(DynamicDrawUsage);
  mesh.instanceColor = new InstancedBufferAttribute(new Float32Array(3 * mesh.count), 3);
  return mesh;
}
