import {
  type AnyBodyComponent,
  type AnyPhysics,
  type AnySystem,
  ColumnSet,
  Entities,
  EntityKind,
  type JointComponent,
  type PairFilter,
  Phase,
  STATE,
  type ShapeComponent,
  storeText,
} from "@saddle/core/shared";
import type { World } from "bitecs";
import { parse } from "../formats/schema/parse.js";
import { withoutUndefined } from "../objects/changes.js";
import { publishContacts } from "../objects/contacts.js";
import { NameIndex } from "../objects/name-index.js";
import { onRemovedByGame } from "../objects/removal.js";
import { instantiate } from "./instance.js";
import { PreviousPoses } from "./previous-poses.js";
import { type GivenSettings, type WorldDefinition, applySettings, splitSettings } from "./settings.js";
import type { Space } from "./space.js";
import { type EngineState, type LiveSettings, idleEngineOf } from "./state.js";
import { defaultSystems } from "./systems.js";

export interface AnyOptions extends GivenSettings {
  capacity?: number;
  ecs?: World;
}

const DEFAULT_CAPACITY = 256;

/** Of each unit of capacity: ids for a body, its shapes and its joints, and bytes for those and its contacts. */
const IDS_PER_BODY = 4;
const BYTES_PER_BODY = 6000;

export function createPhysics(space: Space, options: AnyOptions, labels?: WorldDefinition["labels"]): AnyPhysics {
  const [data, customSolver, customBroadPhase] = splitSettings(options, "options");
  const { capacity = DEFAULT_CAPACITY, ecs, ...settings } = parse(space.planner.schemas.options, data, "");
  const state = createState(space, ecs);
  state.customSolver = customSolver;
  state.customBroadPhase = customBroadPhase;
  state.kernels.world.definition = storeText(state, JSON.stringify({ settings: withoutUndefined(settings), labels }));
  applySettings(state);
  reserve(state, capacity);
  state.bodies.cover(0);
  state.kernels.addBody(0, 0, false);
  return handleOf(state);
}

function createState(space: Space, ecs: World | undefined): EngineState {
  let columnSets: { bind(): void }[] = [];
  const { heap, kernels } = instantiate(space.binary, {
    memoryGrew: () => columnSets.forEach((columns) => columns.bind()),
    allowsPair: (shapeA, shapeB) => askUser(state, state.pairFilter, shapeA, shapeB),
    modifyContact: (offer) => askUser(state, state.contactModifier, offer, 0),
  });
  const offsets = space.binary.offsets();
  const bodies = new ColumnSet<AnyBodyComponent>(kernels, kernels.bodyColumns, offsets.bodyColumns);
  const shapes = new ColumnSet<ShapeComponent>(kernels, kernels.shapeColumns, offsets.shapeColumns);
  const joints = new ColumnSet<JointComponent>(kernels, kernels.jointColumns, offsets.jointColumns);
  const contacts = new ColumnSet<object>(kernels, kernels.contactColumns, offsets.contactColumns);
  columnSets = [bodies, shapes, joints, contacts];
  const components = {
    [EntityKind.Body]: bodies.component,
    [EntityKind.Shape]: shapes.component,
    [EntityKind.Joint]: joints.component,
    [EntityKind.Contact]: contacts.component,
  };
  const state: EngineState = {
    space,
    heap,
    kernels,
    entities: new Entities(ecs, components, (entity, use) => onRemovedByGame(state, entity, use)),
    bodies,
    shapes,
    joints,
    contacts,
    phase: Phase.Open,
    systems: defaultSystems,
    customSolver: undefined,
    customBroadPhase: undefined,
    pairFilter: undefined,
    contactModifier: undefined,
    fields: new Map(),
    settings: {} as LiveSettings,
    bodyNames: new NameIndex(),
    jointNames: new NameIndex(),
    drivers: undefined,
    freeFlight: undefined,
    previousPoses: new PreviousPoses(space.columns.pose),
    publishesContacts: false,
    hiddenEvents: 0,
    hiddenOverloads: 0,
    profile: undefined,
    isStepping: false,
    isAdvancing: false,
    errors: [],
    removals: [],
  };
  return state;
}

/** An exception must not unwind through the kernels, so it waits for the end of the step. */
function askUser(state: EngineState, ask: PairFilter | undefined, first: number, second: number): boolean {
  const { phase } = state;
  state.phase = Phase.InCallback;
  try {
    return Boolean(ask?.(first, second));
  } catch (error) {
    if (state.errors.length === 0) state.errors.push(error);
    return true;
  } finally {
    state.phase = phase;
  }
}

function reserve(state: EngineState, capacity: number): void {
  const ids = state.entities.highestId + IDS_PER_BODY * capacity + 1;
  for (const columns of [state.bodies, state.shapes, state.joints]) columns.reserve(ids);
  state.kernels.reserveMemory(BYTES_PER_BODY * capacity);
}

type Handle = AnyPhysics & { [STATE]: EngineState | undefined };

/** The object that the user holds. It reaches the state only through its key, so destroying it frees the memory. */
function handleOf(state: EngineState): AnyPhysics {
  const { ecs } = state.entities;
  const physics: Handle = {
    [STATE]: state,
    get ecs(): World {
      this[STATE]?.entities.share();
      return ecs;
    },
    components: componentsOf(state, () => physics[STATE]),
    get systems(): readonly AnySystem[] {
      return this[STATE]?.systems ?? [];
    },
    get time(): number {
      return this[STATE]?.kernels.world.time ?? 0;
    },
    get stepCount(): number {
      return this[STATE]?.kernels.world.stepCount ?? 0;
    },
  };
  return physics;
}

function componentsOf(
  { bodies, shapes, joints, contacts }: EngineState,
  current: () => EngineState | undefined,
): AnyPhysics["components"] {
  const { component } = contacts;
  return {
    Body: bodies.component,
    Shape: shapes.component,
    Joint: joints.component,
    get Contact(): object {
      const state = current();
      if (state && !state.publishesContacts) {
        state.publishesContacts = true;
        if (state.phase === Phase.Open) publishContacts(state);
      }
      return component;
    },
  };
}

/** Frees a world now, and takes its entities out of the bitecs world. Destroying it again does nothing. */
export function destroyPhysics(physics: AnyPhysics): void {
  if (STATE in Object(physics) && (physics as Handle)[STATE] === undefined) return;
  const state = idleEngineOf(physics, "be destroyed");
  (physics as Handle)[STATE] = undefined;
  state.entities.dispose();
  for (const columns of [state.bodies, state.shapes, state.joints, state.contacts]) columns.unbind();
}
