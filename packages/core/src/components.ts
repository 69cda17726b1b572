import type { NumberList } from "./heap.js";
import type { AnyKernels } from "./kernels.js";

/**
 * A column of a component, indexed by entity id: a typed array on the world's memory. It is read-only because changes
 * go through functions. The array is replaced when the world outgrows its `capacity`, so read it from the component
 * each time, and do not keep it across a step or a creation.
 */
export interface Column {
  readonly [entity: number]: number;
  readonly length: number;
}

/** The columns that the `Body` component has in every space. */
export type AnyBodyComponent = Readonly<Record<"mass" | "gravityScale" | "type" | "awake" | "solver", Column>>;

/** Each shape's body and material. `getShape` gives its outline. */
export interface ShapeComponent {
  readonly body: Column;
  /** An index into `SHAPE_TYPES`. */
  readonly type: Column;
  /** 1 or 0. */
  readonly sensor: Column;
  /** kg/m². */
  readonly density: Column;
  readonly friction: Column;
  readonly restitution: Column;
}

/** Each joint's type and bodies. `getJoint` and `getJointState` give the rest. */
export interface JointComponent {
  /** An index into `JOINT_TYPES`. */
  readonly type: Column;
  /** 0 for the world. For a gear or tendon, body B of its first and last joint. */
  readonly bodyA: Column;
  readonly bodyB: Column;
}

type AnyList = NumberList<Float64Array | Float32Array | Int32Array | Uint8Array>;
type Writable<Component> = { -readonly [Name in keyof Component]: Record<number, number> & Column };

/** Keeps a component's arrays pointing at the kernels' columns. */
export class ColumnSet<Component> {
  /** The bitecs component. It lasts; its arrays are replaced. */
  readonly component: Writable<Component> = {} as Writable<Component>;
  private readonly lists: ReadonlyMap<string, AnyList>;
  private readonly kernels: AnyKernels;
  private readonly all: readonly AnyList[];

  /** `names` has a key for each of the lists in `columns`. */
  constructor(kernels: AnyKernels, columns: object, names: object) {
    this.kernels = kernels;
    this.lists = new Map(Object.keys(names).map((name) => [name, (columns as Record<string, AnyList>)[name]]));
    this.all = [...this.lists.values()];
    this.bind();
  }

  list(name: string): AnyList {
    return this.lists.get(name) as AnyList;
  }

  bind(): void {
    for (const [name, list] of this.lists) (this.component as Record<string, Column>)[name] = list.items;
  }

  /** Lets go of the memory, which a component that the game still holds would otherwise keep. */
  unbind(): void {
    for (const [name, list] of this.lists) (this.component as Record<string, Column>)[name] = list.items.slice(0, 0);
  }

  reserve(entities: number): void {
    for (const list of this.all) this.kernels.reserveList(list.address, entities);
    this.bind();
  }

  /** All at once, so that a row may take the place of another that moves. */
  moveRows(moves: readonly (readonly [from: number, to: number])[]): void {
    for (const [, to] of moves) this.cover(to);
    for (const { items } of this.all) {
      const old = items.slice();
      for (const [from, to] of moves) items[to] = old[from];
    }
  }

  /** Makes sure that there is a row for an entity. */
  cover(entity: number): void {
    const { length, capacity } = this.all[0];
    if (entity < length) return;
    // A few rows at a time, so that most entities need no call into the kernels.
    const last = entity < capacity ? Math.min(entity + 63, capacity - 1) : entity;
    for (const list of this.all) this.kernels.extendList(list.address, last);
    if (entity >= capacity) this.bind();
  }
}
