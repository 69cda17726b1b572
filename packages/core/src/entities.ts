import {
  $internal,
  type InternalWorld,
  Wildcard,
  type World,
  addComponent,
  addEntity,
  createWorld,
  entityExists,
  getEntityComponents,
  onRemove,
  observe,
  query,
  removeComponent,
  removeEntity,
} from "bitecs";
import { invalidValue } from "./errors.js";
import { IdPool } from "./id-pool.js";

/** What an entity is to a physics world. */
export enum EntityKind {
  None,
  Body,
  Shape,
  Joint,
  Contact,
  /** Was a body, shape or joint. Its id is held back. */
  Retired,
}

/**
 * bitecs reuses an id at once. A destroyed body's, shape's or joint's id is held back for this many steps, so that
 * events can still name it, a stale call is caught, and a rollback can bring it back.
 */
const RETIRED_STEPS = 600;

/** Past this many retired ids the oldest are released early, which bounds the memory under heavy churn. */
const MAX_RETIRED = 16_384;

type ComponentsByKind = Readonly<Partial<Record<EntityKind, object>>>;

/** Every call into bitecs, and the record of which entities are Saddle's. */
export class Entities {
  readonly ecs: World;
  /** The game's live objects. Each is kept for as long as its id is, so events and rollbacks still find it. */
  readonly userObjects: Map<number, unknown> = new Map();
  /** bitecs' `resetWorld` replaces this, and tells no observer. */
  private index: object;
  /** Stands in for a bitecs world of Saddle's own until the game first asks for it. Many games never do. */
  private idPool: IdPool | undefined;
  private readonly components: ComponentsByKind;
  private readonly onRemoved: (entity: number, kind: EntityKind) => void;
  private kinds: Uint8Array = new Uint8Array(256);
  /** The game's entities that are, or were, bodies. Those that it has since removed are `lost`. */
  private readonly borrowed: Set<number> = new Set();
  private readonly lost: Set<number> = new Set();
  /** Retired ids and the tick at which each was retired, oldest first. */
  private readonly retired: Map<number, number> = new Map();
  private ticks: number = 0;
  /** While bitecs is ending an entity's relations for Saddle: those of Saddle's own that have gone with it. */
  private dependants: number[] | undefined;
  /** On borrowed and retired entities, which may have no other component of Saddle's, so that their removal is seen. */
  private readonly tag: object = {};
  private readonly unsubscribes: (() => void)[] = [];

  /** `onRemoved` is told when the game takes an entity, or its component, away. */
  constructor(
    given: World | undefined,
    components: ComponentsByKind,
    onRemoved: (entity: number, kind: EntityKind) => void,
  ) {
    const ecs = given === undefined ? createWorld() : given;
    const index = (ecs as Partial<InternalWorld> | null)?.[$internal]?.entityIndex;
    if (!index) throw invalidValue("ecs", "a world from bitecs' createWorld", ecs);
    if (index.versioning) throw invalidValue("ecs", "a world without entity versioning, whose ids are indices", ecs);
    this.ecs = ecs;
    this.index = index;
    this.components = components;
    this.onRemoved = onRemoved;
    if (given) this.observeRemovals();
    else this.idPool = new IdPool();
  }

  /** Brings the bitecs world up to date, and keeps it so from now on. Call it before the game sees that world. */
  share(): void {
    if (!this.idPool) return;
    this.idPool.copyTo(this.ecs);
    this.idPool = undefined;
    this.observeRemovals();
    this.kinds.forEach((_, entity) => this.attach(entity));
    for (const entity of this.retired.keys()) addComponent(this.ecs, entity, this.tag);
  }

  /** If the game has reset its bitecs world, lets go of every id, as any may be the game's by now, and then of what had it. */
  followReset(): void {
    const index = (this.ecs as InternalWorld)[$internal]?.entityIndex ?? this.index;
    if (index === this.index) return;
    const { kinds } = this;
    this.index = index;
    this.kinds = new Uint8Array(kinds.length);
    for (const ids of [this.borrowed, this.lost, this.retired, this.userObjects]) ids.clear();
    this.observeRemovals();
    kinds.forEach((kind, entity) => this.components[kind as EntityKind] && this.onRemoved(entity, kind));
  }

  /** The highest id that has been given out. */
  get highestId(): number {
    return this.idPool?.highest ?? (this.ecs as InternalWorld)[$internal].entityIndex.maxId;
  }

  kindOf(entity: number): EntityKind {
    return this.kinds[entity] ?? EntityKind.None;
  }

  isBorrowed(entity: number): boolean {
    return this.borrowed.has(entity);
  }

  exists(entity: number): boolean {
    return this.idPool?.has(entity) ?? entityExists(this.ecs, entity);
  }

  /** A new entity with no component yet. */
  create(): number {
    return this.idPool?.take() ?? addEntity(this.ecs);
  }

  borrow(entity: number): void {
    this.share();
    this.borrowed.add(entity);
    this.lost.delete(entity);
    addComponent(this.ecs, entity, this.tag);
  }

  setKind(entity: number, kind: EntityKind): void {
    if (entity >= this.kinds.length) {
      const kinds = new Uint8Array(2 * entity);
      kinds.set(this.kinds);
      this.kinds = kinds;
    }
    if (this.kinds[entity] === EntityKind.Retired) {
      this.retired.delete(entity);
      if (!this.idPool) removeComponent(this.ecs, entity, this.tag);
    }
    this.kinds[entity] = kind;
  }

  /** Adds the component for its kind. Call it last: the game's observers may look at the entity, or destroy it. */
  attach(entity: number): void {
    if (this.idPool) return;
    const component = this.components[this.kindOf(entity)];
    if (component) addComponent(this.ecs, entity, component);
  }

  /**
   * Takes their components away. An entity of Saddle's own loses the game's components too, and its id is held back.
   * With `endsRelations`, what is related to it fares as under `removeEntity` now, and without it when the id is released.
   */
  retire(entities: readonly number[], endsRelations: boolean = true): void {
    const components = entities.map((entity) => this.components[this.kindOf(entity)]);
    // All are marked first, so that an observer of one cannot reach another that is half gone.
    entities.forEach(
      (entity, i) =>
        components[i] && this.setKind(entity, this.borrowed.has(entity) ? EntityKind.None : EntityKind.Retired),
    );
    const errors: unknown[] = [];
    entities.forEach((entity, i) => {
      try {
        if (components[i]) this.strip(entity, components[i], endsRelations);
      } catch (error) {
        // An observer that throws must not leave the others half gone.
        errors.push(error);
      }
    });
    if (this.retired.size > MAX_RETIRED) this.releaseRetired(MAX_RETIRED / 2);
    if (errors.length > 0) throw errors[0];
  }

  /** Takes the component away and leaves the entity as it is, for a restore to give it another kind. */
  detach(entity: number): void {
    const component = this.components[this.kindOf(entity)];
    this.setKind(entity, EntityKind.None);
    if (component && !this.idPool) removeComponent(this.ecs, entity, component);
  }

  remove(entity: number): void {
    this.setKind(entity, EntityKind.None);
    this.userObjects.delete(entity);
    if (this.idPool) this.idPool.free(entity);
    else removeEntity(this.ecs, entity);
  }

  /** Whether a restore may give this id a kind. `wasBorrowed` says that the snapshot has it as the game's. */
  isAvailable(entity: number, wasBorrowed: boolean): boolean {
    if (!this.exists(entity)) return true;
    if (this.borrowed.has(entity)) return wasBorrowed;
    return this.kindOf(entity) !== EntityKind.None || (wasBorrowed && !this.lost.has(entity));
  }

  /** Brings free ids into being. bitecs cannot be asked for an id, so entities are added until those have come up. */
  claim(entities: readonly number[]): void {
    const missing = new Set(entities.filter((entity) => !this.exists(entity)));
    const surplus: number[] = [];
    while (missing.size > 0) {
      const entity = this.create();
      if (!missing.delete(entity)) surplus.push(entity);
    }
    for (const entity of surplus.reverse()) this.remove(entity);
  }

  /** Once a step: releases the ids that have been held back long enough. */
  tick(): void {
    if (++this.ticks % 16 === 0 && this.retired.size > 0) this.releaseRetired(MAX_RETIRED);
  }

  /** Removes all of Saddle's entities, and its components from the game's. */
  dispose(): void {
    if (this.idPool) return;
    for (const unsubscribe of this.unsubscribes) unsubscribe();
    for (const entity of this.borrowed) {
      this.detach(entity);
      removeComponent(this.ecs, entity, this.tag);
    }
    this.kinds.forEach((kind, entity) => kind !== EntityKind.None && this.remove(entity));
  }

  private observeRemovals(): void {
    for (const kind of [EntityKind.Body, EntityKind.Shape, EntityKind.Joint, EntityKind.Contact]) {
      // Saddle changes an entity's kind before it calls bitecs, so its own calls are told apart.
      const observer = (entity: number): void => {
        if (this.kindOf(entity) !== kind) return;
        if (this.dependants && kind !== EntityKind.Contact && !this.borrowed.has(entity)) this.dependants.push(entity);
        else this.userObjects.delete(entity);
        this.onRemoved(entity, kind);
      };
      this.unsubscribes.push(observe(this.ecs, onRemove(this.components[kind]), observer));
    }
    const onUntagged = (entity: number): void => {
      if (this.retired.has(entity) || this.borrowed.has(entity)) this.userObjects.delete(entity);
      if (this.retired.delete(entity)) this.kinds[entity] = EntityKind.None;
      if (this.borrowed.delete(entity)) this.lost.add(entity);
    };
    this.unsubscribes.push(observe(this.ecs, onRemove(this.tag), onUntagged));
  }

  private strip(entity: number, component: object, endsRelations: boolean): void {
    if (!this.exists(entity)) return;
    if (this.borrowed.has(entity)) return removeComponent(this.ecs, entity, component);
    if (this.idPool) return void this.retired.set(entity, this.ticks);
    const isRelated = (this.ecs as InternalWorld)[$internal].entitiesWithRelations.has(entity);
    if (isRelated && endsRelations) return this.endRelations(entity);
    this.holdBack(entity);
    // Stripping it takes from its subjects the mark by which bitecs will find them when its id is released.
    const subjects = isRelated ? [...query(this.ecs, [Wildcard(entity)])] : [];
    removeComponent(this.ecs, entity, ...getEntityComponents(this.ecs, entity).filter((other) => other !== this.tag));
    for (const subject of subjects) if (this.exists(subject)) addComponent(this.ecs, subject, Wildcard(entity));
  }

  /** Only bitecs knows what each relation asks for. So the entity is really removed, and then its id is taken back. */
  private endRelations(entity: number): void {
    const outer = this.dependants;
    const removed = (this.dependants = [entity]);
    try {
      removeEntity(this.ecs, entity);
    } finally {
      this.dependants = outer;
      const free = removed.filter((each) => !this.exists(each));
      this.claim(free);
      for (const each of free) this.holdBack(each);
    }
  }

  private holdBack(entity: number): void {
    this.kinds[entity] = EntityKind.Retired;
    this.retired.set(entity, this.ticks);
    addComponent(this.ecs, entity, this.tag);
  }

  private releaseRetired(mostKept: number): void {
    for (const [entity, since] of this.retired) {
      if (this.retired.size <= mostKept && this.ticks - since < RETIRED_STEPS) return;
      this.remove(entity);
    }
  }
}
