import type { NumberList } from "./heap.js";
import type { Kernels } from "./layout.generated.js";

/**
 * A column of a component, indexed by entity id: a typed array on the world's memory. It is read-only because changes
 * go through functions. The array is replaced when the world outgrows its `capacity`, so read it from the component
 * each time, and do not keep it across a step or a creation.
 */
export interface Column {
  readonly [entity: number]: number;
  readonly length: number;
}

/** Where each body is, and how it moves. */
export interface BodyComponent {
  /** Of the body's origin, m. */
  readonly x: Column;
  readonly y: Column;
  /** rad. It is not wrapped. */
  readonly angle: Column;
  /** Of the centre of mass, m/s. */
  readonly vx: Column;
  readonly vy: Column;
  /** rad/s. */
  readonly angularVelocity: Column;
  /** kg. 0 unless the body is dynamic. */
  readonly mass: Column;
  /** About the centre of mass, kg m². 0 for a body that cannot be turned. */
  readonly inertia: Column;
  /** 0 unless the body is dynamic. */
  readonly gravityScale: Column;
  /** An index into `BODY_TYPES`. */
  readonly type: Column;
  /** 1 or 0. */
  readonly awake: Column;
  /** The built-in solver that last moved it, as an index into `SOLVER_NAMES`; 0 if none has. */
  readonly solver: Column;
}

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

/**
 * Two solid shapes that were touching in the last step. A concave shape or a chain has a contact for each part that
 * touches. The entity of a contact that ends is handed to one that begins, so use `contactEvents`, not bitecs'
 * observers, to see them come and go.
 */
export interface ContactComponent {
  readonly bodyA: Column;
  readonly bodyB: Column;
  readonly shapeA: Column;
  readonly shapeB: Column;
  /** 1 or 2. With one, the second point repeats the first and has no impulse. */
  readonly pointCount: Column;
  /** From A to B. */
  readonly normalX: Column;
  readonly normalY: Column;
  /** In the world, m. */
  readonly x1: Column;
  readonly y1: Column;
  readonly x2: Column;
  readonly y2: Column;
  /**
   * At the start of the step, m. Negative in overlap. Of an overlap that the bodies were put in, no more than 5% of the
   * thinner one shows: the rest is being removed by displacement, and bears no force.
   */
  readonly separation1: Column;
  readonly separation2: Column;
  /** On B, along the normal, over the step, N s. */
  readonly impulse1: Column;
  readonly impulse2: Column;
  /** On B, along (normalY, −normalX), N s. */
  readonly frictionImpulse: Column;
}

/** A world's bitecs components. Each world has its own. */
export interface Components {
  readonly Body: BodyComponent;
  readonly Shape: ShapeComponent;
  readonly Joint: JointComponent;
  /** Contacts become entities from the moment that this is first read; until then they cost nothing. */
  readonly Contact: ContactComponent;
}

type AnyList = NumberList<Float64Array | Float32Array | Int32Array | Uint8Array>;
type Writable<Component> = { -readonly [Name in keyof Component]: Record<number, number> & Column };

/** Keeps a component's arrays pointing at the kernels' columns. */
export class ColumnSet<Component> {
  /** The bitecs component. It lasts; its arrays are replaced. */
  readonly component: Writable<Component> = {} as Writable<Component>;
  readonly lists: ReadonlyMap<string, AnyList>;
  private readonly kernels: Kernels;
  private readonly all: readonly AnyList[];

  constructor(kernels: Kernels, columns: Record<keyof Component, AnyList>, names: object) {
    this.kernels = kernels;
    this.lists = new Map(Object.keys(names).map((name) => [name, columns[name as keyof Component]]));
    this.all = [...this.lists.values()];
    this.bind();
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
