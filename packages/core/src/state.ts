import type { AnyBodyComponent, ColumnSet, JointComponent, ShapeComponent } from "./components.js";
import { type Entities, EntityKind } from "./entities.js";
import { SaddleError, describeValue, invalidValue } from "./errors.js";
import type { Heap } from "./heap.js";
import type { AnyKernels } from "./kernels.js";
import type { AnyPhysics } from "./physics.js";

/** How far a step has come, which decides what may be changed. */
export enum Phase {
  Open,
  /** Contacts are being worked on: nothing may be created, destroyed, moved or redefined. */
  Colliding,
  /** Motions are being worked on: nor may velocities be set. */
  Moving,
  /** A kernel is waiting for the user's pair filter, contact modifier or broad phase: nothing may be asked of the kernels at all. */
  InCallback,
}

/** What the packages below the engine know of a world. All that affects its next step is in the heap. */
export interface CoreState {
  readonly heap: Heap;
  readonly kernels: AnyKernels;
  readonly entities: Entities;
  readonly bodies: ColumnSet<AnyBodyComponent>;
  readonly shapes: ColumnSet<ShapeComponent>;
  readonly joints: ColumnSet<JointComponent>;
  readonly contacts: ColumnSet<object>;
  phase: Phase;
}

/** The key of a world's state. It is undefined once the world is destroyed. */
export const STATE: unique symbol = Symbol("saddle.state");

/** The state behind a world, if the step has come no further than `latest`. */
export function stateOf<State extends CoreState = CoreState>(physics: AnyPhysics, latest: Phase = Phase.Moving): State {
  const state = (physics as { [STATE]?: State } | undefined)?.[STATE];
  state?.entities.followReset();
  if (state && state.phase <= latest) return state;
  if (state)
    throw new SaddleError("invalid-state", PHASE_ERRORS[state.phase === Phase.InCallback ? 2 : Math.min(latest, 1)]);
  if (typeof physics === "object" && physics !== null && STATE in physics) {
    throw new SaddleError("invalid-state", "this world has been destroyed");
  }
  throw invalidValue("physics", "a world from createPhysics or loadScene", physics);
}

const PHASE_ERRORS = [
  'this cannot be done in the middle of a step; do it between steps, or in a system before "broadPhase" or after "events"',
  'velocities cannot be set between the "forces" and "integration" systems; do it before or after them',
  "a pair filter, contact modifier, broad phase or force field may read components, but may not call the engine",
];

const NAMES: Partial<Record<EntityKind, string>> = {
  [EntityKind.Body]: "body",
  [EntityKind.Shape]: "shape",
  [EntityKind.Joint]: "joint",
};

/** The kernels' slot for a body, shape or joint. Throws if the entity is not one. */
export function slotOf(state: CoreState, entity: number, kind: EntityKind, path: string = NAMES[kind] ?? ""): number {
  if (typeof entity === "number" && state.entities.kindOf(entity) === kind)
    return state.kernels.entitySlots.items[entity];
  if (!Number.isInteger(entity)) throw invalidValue(path, `the entity id of a ${NAMES[kind]}`, entity);
  const found = state.entities.kindOf(entity);
  const reason =
    found === EntityKind.Retired ? "has been destroyed" : `is not a ${NAMES[kind]} of this world, or has been removed`;
  throw new SaddleError("missing-entity", `entity ${describeValue(entity)} ${reason}`, path);
}
