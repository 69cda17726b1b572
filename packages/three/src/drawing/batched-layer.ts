import { BatchedMesh, type BufferGeometry } from "three";
import { Instance, Layer } from "./layer.js";
import type { Mold } from "./parts.js";

/** A geometry in the batch. */
interface Entry {
  readonly geometry: BufferGeometry;
  id: number;
  users: number;
}

/** A new batch has this many times the room that it needs. */
const GROWTH = 2;

const verticesOf = ({ geometry }: Entry): number => geometry.getAttribute("position").count;
const indicesOf = ({ geometry }: Entry): number => geometry.index?.count ?? 0;

/** Copies of many molds. One that is no longer used stays in the batch until that is full, and is made anew. */
export class BatchedLayer extends Layer<BatchedMesh> {
  private readonly entries = new Map<unknown, Entry>();
  private readonly instances = new Map<Instance, Entry>();

  add(mold: Mold): Instance {
    const known = this.entries.get(mold.key);
    const entry = known ?? { geometry: mold.build(), id: -1, users: 0 };
    const instance = new Instance(entry.geometry);
    entry.users++;
    this.entries.set(mold.key, entry);
    this.instances.set(instance, entry);
    const { mesh } = this;
    const fits = (batch: BatchedMesh): boolean =>
      verticesOf(entry) <= batch.unusedVertexCount && indicesOf(entry) <= batch.unusedIndexCount;
    if (mesh && this.instances.size <= mesh.maxInstanceCount && (known || fits(mesh))) {
      if (!known) entry.id = mesh.addGeometry(entry.geometry);
      instance.index = mesh.addInstance(entry.id);
    } else this.startAfresh();
    return instance;
  }

  remove(instance: Instance): void {
    (this.instances.get(instance) as Entry).users--;
    this.instances.delete(instance);
    this.mesh?.deleteInstance(instance.index);
  }

  upload(): void {
    if (!this.mesh) return;
    this.mesh.visible = this.instances.size > 0;
    this.mesh.boundingBox = null;
  }

  private startAfresh(): void {
    for (const [key, { users }] of this.entries) if (users === 0) this.entries.delete(key);
    const entries = [...this.entries.values()];
    const roomFor = (count: (entry: Entry) => number): number =>
      GROWTH * entries.reduce((sum, entry) => sum + count(entry), 0);
    const mesh = this.replaceMesh(
      new BatchedMesh(GROWTH * this.instances.size, roomFor(verticesOf), roomFor(indicesOf), this.material),
    );
    // Each would be a pass over all instances, for every camera and light.
    mesh.perObjectFrustumCulled = mesh.sortObjects = false;
    for (const entry of entries) entry.id = mesh.addGeometry(entry.geometry);
    for (const [instance, { id }] of this.instances) {
      instance.index = mesh.addInstance(id);
      this.place(instance);
      this.paint(instance);
    }
  }
}
