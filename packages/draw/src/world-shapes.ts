import { EntityKind, Phase, ShapeOffsets, slotOf, stateOf, type CoreState } from "@saddle/core";
import { getShape, listShapes, type Physics, type ShapeDefinition } from "@saddle/engine";
import { readField } from "./records.js";

/** A body that has shapes. It is replaced when they change, and the definitions of those that have not are kept. */
export interface DrawnBody {
  readonly id: number;
  /** Oldest first. */
  readonly shapes: readonly ShapeDefinition[];
  /** Its default colour, and the `Body.type` that this was chosen for. */
  color: number;
  type: number;
}

interface KnownShape {
  entity: number;
  digest: number;
  bodySlot: number;
  definition: ShapeDefinition;
}

/**
 * A copy of a world's shapes. Each frame compares the hashes that the engine keeps of their definitions, so it sees
 * every kind of change, a restore too, and has no observers that would need to be removed.
 */
export class WorldShapes {
  /** By the engine's slots, which is the order of `listBodies`. */
  readonly bodies: (DrawnBody | undefined)[] = [];
  /** Counts the updates that have found a change. */
  revision = 0;
  private readonly known: (KnownShape | undefined)[] = [];
  private readonly changedBodies = new Set<number>();

  constructor(private readonly physics: Physics) {}

  update(): void {
    const state = stateOf(this.physics, Phase.InCallback);
    this.readChangedShapes(state);
    if (this.changedBodies.size === 0) return;
    for (const slot of this.changedBodies) this.bodies[slot] = this.readBody(state, slot);
    this.changedBodies.clear();
    this.revision++;
  }

  shapesOf(body: number): readonly ShapeDefinition[] | undefined {
    return this.bodies[slotOf(stateOf(this.physics, Phase.InCallback), body, EntityKind.Body)]?.shapes;
  }

  private readChangedShapes({ kernels: { shapes } }: CoreState): void {
    const count = shapes.length;
    // A restore may leave the table shorter.
    for (let slot = 0; slot < Math.max(count, this.known.length); slot++) {
      const known = this.known[slot];
      const entity = slot < count ? readField(shapes, slot, ShapeOffsets.entity) : 0;
      const digest = entity && readField(shapes, slot, ShapeOffsets.digest);
      const bodySlot = entity && readField(shapes, slot, ShapeOffsets.body);
      if (known ? known.entity === entity && known.digest === digest && known.bodySlot === bodySlot : !entity) continue;
      if (known) this.changedBodies.add(known.bodySlot);
      if (entity) this.changedBodies.add(bodySlot);
      this.known[slot] = entity ? { entity, digest, bodySlot, definition: getShape(this.physics, entity) } : undefined;
    }
  }

  private readBody({ kernels }: CoreState, slot: number): DrawnBody | undefined {
    const id = slot < kernels.bodies.length ? kernels.bodies.at(slot).entity : 0;
    if (id === 0) return undefined;
    const slots = kernels.entitySlots.items;
    const shapes = listShapes(this.physics, id).map((shape) => (this.known[slots[shape]] as KnownShape).definition);
    return shapes.length > 0 ? { id, shapes, color: 0, type: -1 } : undefined;
  }
}
