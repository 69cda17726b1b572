import {
  BodyColumnsRecord,
  type BodyComponent,
  ColumnSet,
  type Components,
  ContactColumnsRecord,
  type ContactComponent,
  Entities,
  JointColumnsRecord,
  type JointComponent,
  Phase,
  type Physics,
  STATE,
  ShapeColumnsRecord,
  type ShapeComponent,
  type System,
  Use,
  storeText,
} from "@saddle/core";
import type { World } from "bitecs";
import { withoutUndefined } from "../objects/changes.js";
import { publishContacts } from "../objects/contacts.js";
import { instantiate } from "./instance.js";
import { PreviousPoses } from "../2d/interpolation.js";
import { NameIndex } from "../objects/names.js";
import { onRemovedByGame } from "../objects/removal.js";
import { parse } from "../formats/schema/parse.js";
import { optionsSchema } from "../formats/schema/scene.js";
import { type PhysicsSettings, type Settings, type WorldDefinition, applySettings, splitSettings } from "./settings.js";
import { type EngineState, restingEngineOf } from "./state.js";
import { defaultSystems } from "./systems.js";

/** What `createPhysics` and `loadScene` take. */
export interface PhysicsOptions extends PhysicsSettings {
  /** The bodies to make room for. A world that outgrows it replaces its components' arrays. Default 256. */
  capacity?: number;
  /** The game's own bitecs world, for the bodies to live in. Default: a new one. */
  ecs?: World;
}

const DEFAULT_CAPACITY = 256;

/** Of each unit of capacity: ids for a body, its shapes and its joints, and bytes for those and its contacts. */
const IDS_PER_BODY = 4;
const BYTES_PER_BODY = 6000;

/** Makes an empty world. It needs no `await`, and one that is dropped is collected like any object. */
export function createPhysics(options: PhysicsOptions = {}): Physics {
  return createWorldWith(options, undefined);
}

export function createWorldWith(options: PhysicsOptions, labels: WorldDefinition["labels"]): Physics {
  const [data, ownSolver, ownBroadPhase] = splitSettings(options, "options");
  const { capacity = DEFAULT_CAPACITY, ecs, ...settings } = parse(optionsSchema, data, "");
  const state = createState(ecs);
  state.ownSolver = ownSolver;
  state.ownBroadPhase = ownBroadPhase;
  state.kernels.world.definition = storeText(state, JSON.stringify({ settings: withoutUndefined(settings), labels }));
  applySettings(state);
  reserve(state, capacity);
  state.bodies.cover(0);
  state.kernels.addBody(0, 0, false);
  return faceOf(state);
}

function createState(ecs: World | undefined): EngineState {
  let columnSets: { bind(): void }[] = [];
  const { heap, kernels } = instantiate({
    memoryGrew: () => columnSets.forEach((columns) => columns.bind()),
    allowsPair: (shapeA, shapeB) => askPairFilter(state, shapeA, shapeB),
  });
  const bodies = new ColumnSet<BodyComponent>(kernels, kernels.bodyColumns, BodyColumnsRecord.offsets);
  const shapes = new ColumnSet<ShapeComponent>(kernels, kernels.shapeColumns, ShapeColumnsRecord.offsets);
  const joints = new ColumnSet<JointComponent>(kernels, kernels.jointColumns, JointColumnsRecord.offsets);
  const contacts = new ColumnSet<ContactComponent>(kernels, kernels.contactColumns, ContactColumnsRecord.offsets);
  columnSets = [bodies, shapes, joints, contacts];
  const components = {
    [Use.Body]: bodies.component,
    [Use.Shape]: shapes.component,
    [Use.Joint]: joints.component,
    [Use.Contact]: contacts.component,
  };
  const state: EngineState = {
    heap,
    kernels,
    entities: new Entities(ecs, components, (entity, use) => onRemovedByGame(state, entity, use)),
    bodies,
    shapes,
    joints,
    contacts,
    phase: Phase.Open,
    systems: defaultSystems,
    ownSolver: undefined,
    ownBroadPhase: undefined,
    pairFilter: undefined,
    fields: new Map(),
    settings: {} as Settings,
    bodyNames: new NameIndex(),
    jointNames: new NameIndex(),
    drivers: undefined,
    freeFlight: undefined,
    previousPoses: new PreviousPoses(),
    publishesContacts: false,
    profile: undefined,
    isStepping: false,
    isAdvancing: false,
    errors: [],
    removals: [],
  };
  return state;
}

/** An exception must not unwind through the kernels, so it waits for the end of the step. */
function askPairFilter(state: EngineState, shapeA: number, shapeB: number): boolean {
  const { phase } = state;
  state.phase = Phase.CallingBack;
  try {
    return Boolean(state.pairFilter?.(shapeA, shapeB));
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

type Face = Physics & { [STATE]: EngineState | undefined };

/** The object that the user holds. It reaches the state only through its key, so destroying it frees the memory. */
function faceOf(state: EngineState): Physics {
  const { ecs } = state.entities;
  const physics: Face = {
    [STATE]: state,
    get ecs(): World {
      this[STATE]?.entities.share();
      return ecs;
    },
    components: componentsOf(state, () => physics[STATE]),
    get systems(): readonly System[] {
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
): Components {
  const { component } = contacts;
  return {
    Body: bodies.component,
    Shape: shapes.component,
    Joint: joints.component,
    get Contact(): ContactComponent {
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
export function destroyPhysics(physics: Physics): void {
  if (STATE in Object(physics) && (physics as Face)[STATE] === undefined) return;
  const state = restingEngineOf(physics, "be destroyed");
  (physics as Face)[STATE] = undefined;
  state.entities.dispose();
  for (const columns of [state.bodies, state.shapes, state.joints, state.contacts]) columns.unbind();
}
