import { EntityKind, Phase, slotOf, stateOf, type CoreState } from "@saddle/core/shared";
import { readField } from "./records.js";
import type { Kinds, Space } from "./space.js";

/** A body that has shapes. It is replaced when they change, and the definitions of those that have not are kept. */
export class DrawnBody<Shape> {
  /** Its default colour, and the `Body.type` that this was chosen for. */
  color = 0;
  type = -1;
  private definitions: readonly Shape[] | undefined;

  constructor(
    readonly id: number,
    private readonly read: () => readonly Shape[],
  ) {}

  /** Oldest first. They are read when first drawn, so a level's mesh that the game draws itself is never copied. */
  get shapes(): readonly Shape[] {
    return (this.definitions ??= this.read());
  }
}

interface KnownShape<Shape> {
  entity: number;
  digest: number;
  bodySlot: number;
  definition?: Shape;
}

/**
 * A copy of a world's shapes. Each frame compares the hashes that the engine keeps of their definitions, so it sees
 * every kind of change, a restore too, and has no observers that would need to be removed.
 */
export class WorldShapes<K extends Kinds> {
  /** By the engine's slots, which is the order of `listBodies`. */
  readonly bodies: (DrawnBody<K["shape"]> | undefined)[] = [];
  /** Counts the updates that have found a change. */
  revision = 0;
  private readonly known: (KnownShape<K["shape"]> | undefined)[] = [];
  private readonly changedBodies = new Set<number>();

  constructor(
    private readonly space: Space<K>,
    private readonly physics: K["physics"],
  ) {}

  update(): void {
    const state = stateOf(this.physics, Phase.InCallback);
    this.readChangedShapes(state);
    if (this.changedBodies.size === 0) return;
    for (const slot of this.changedBodies) this.bodies[slot] = this.readBody(state, slot);
    this.changedBodies.clear();
    this.revision++;
  }

  shapesOf(body: number): readonly K["shape"][] | undefined {
    return this.bodies[slotOf(stateOf(this.physics, Phase.InCallback), body, EntityKind.Body)]?.shapes;
  }

  private readChangedShapes({ kernels: { shapes } }: CoreState): void {
    const offsets = this.space.shapeOffsets;
    const count = shapes.length;
    // A restore may leave the table shorter.
    for (let slot = 0; slot < Math.max(count, this.known.length); slot++) {
      const known = this.known[slot];
      const entity = slot < count ? readField(shapes, slot, offsets.entity) : 0;
      const digest = entity && readField(shapes, slot, offsets.digest);
      const bodySlot = entity && readField(shapes, slot, offsets.body);
      if (known ? known.entity === entity && known.digest === digest && known.bodySlot === bodySlot : !entity) continue;
      if (known) this.changedBodies.add(known.bodySlot);
      if (entity) this.changedBodies.add(bodySlot);
      this.known[slot] = entity ? { entity, digest, bodySlot } : undefined;
    }
  }

  private readBody({ kernels }: CoreState, slot: number): DrawnBody<K["shape"]> | undefined {
    const id = slot < kernels.bodies.length ? kernels.bodies.at(slot).entity : 0;
    if (id === 0) return undefined;
    const slots = kernels.entitySlots.items;
    const known = this.space
      .listShapes(this.physics, id)
      .map((shape) => this.known[slots[shape]] as KnownShape<K["shape"]>);
    const read = (): K["shape"][] =>
      known.map((shape) => (shape.definition ??= this.space.getShape(this.physics, shape.entity)));
    return known.length > 0 ? new DrawnBody(id, read) : undefined;
  }
}
