import { EntityKind, NONE, Phase, stateOf, type AnyPhysics } from "@saddle/core/shared";
import { $internal, type InternalWorld } from "bitecs";

/** One way in which a body has been seen. */
interface Sighting {
  /** Its newest shape, or the body itself if it has none. */
  entity: number;
  /** The engine's hash of that shape's definition. */
  digest: number;
  life: object | undefined;
}

/** A frame adds at most one, so this is ten seconds of a shape that changes all the time. */
const MAX_SIGHTINGS = 600;

/**
 * Tells a body that a restore has brought back from another that has been given its id. The id alone cannot: bitecs may
 * hand it out again at once. But the engine holds the entities of destroyed shapes back, and only a restore revives them.
 */
export class BodyIdentity {
  private sightings: Sighting[] = [];

  constructor(
    private readonly physics: AnyPhysics,
    private readonly body: number,
  ) {
    this.note();
  }

  /** Remembers the body as it is now. */
  note(): void {
    const now = this.look();
    if (now && !this.hasSeen(now) && this.sightings.push(now) > MAX_SIGHTINGS) this.sightings.shift();
  }

  forget(): void {
    this.sightings = [];
  }

  isPresent(): boolean {
    const now = this.look();
    return now !== undefined && this.hasSeen(now);
  }

  canReturn(): boolean {
    return this.sightings.some(({ entity, life }) => life === this.lifeOf(entity));
  }

  private hasSeen(now: Sighting): boolean {
    return this.sightings.some(({ life, digest }) => life === now.life && digest === now.digest);
  }

  private look(): Sighting | undefined {
    const { entities, kernels } = stateOf(this.physics, Phase.InCallback);
    if (entities.kindOf(this.body) !== EntityKind.Body) return undefined;
    const { firstShape } = kernels.bodies.at(kernels.entitySlots.items[this.body]);
    const { entity, digest } = firstShape === NONE ? { entity: this.body, digest: 0 } : kernels.shapes.at(firstShape);
    return { entity, digest, life: this.lifeOf(entity) };
  }

  /** bitecs makes this set anew for each entity, so it differs between those that have had one id. */
  private lifeOf(entity: number): object | undefined {
    return (this.physics.ecs as InternalWorld)[$internal].entityComponents.get(entity);
  }
}
