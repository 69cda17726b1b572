import {
  EARTH_GRAVITY,
  type BroadPhase,
  type BroadPhaseName,
  type Changes,
  type PairFilter,
  Phase,
  type Physics,
  type Point,
  type Scene,
  type SceneSettings,
  type Solver,
  type SolverName,
  type Vector,
  checkObject,
  invalidValue,
  readDefinition,
  replaceDefinition,
} from "@saddle/core";
import { checkUnchanged, withChanges, withoutUndefined } from "../objects/changes.js";
import { parse } from "../formats/schema/parse.js";
import { type StoredSettings, settingsSchema } from "../formats/schema/scene.js";
import { type EngineState, engineOf, wakeDisturbed } from "./state.js";

/** kg/m³, for a world that is one metre deep. */
const AIR_DENSITY = 1.2;

/** The settings that a world takes: those of a scene file, gravity, and code of your own. */
export interface PhysicsSettings extends Omit<SceneSettings, "solver" | "broadPhase"> {
  /** m/s². Default: 9.81 m/s² towards −y. */
  gravity?: Vector;
  /** Default "auto". */
  solver?: SolverName | Solver;
  /** Default "auto". */
  broadPhase?: BroadPhaseName | BroadPhase;
}

/** A world's settings, with the defaults filled in. */
export interface Settings extends Required<Omit<PhysicsSettings, "gravity" | "wind" | "bounceThreshold">> {
  gravity: Point;
  wind: Point;
  /** Undefined while it follows gravity. */
  bounceThreshold: number | undefined;
}

/** What the heap keeps of the world as a whole, as the user gave it. */
export interface WorldDefinition {
  settings: StoredSettings;
  labels?: Pick<Scene, "name" | "description" | "userData">;
}

export function worldDefinitionOf(state: EngineState): WorldDefinition {
  return readDefinition(state, state.kernels.world.definition);
}

/** A solver or broad phase of the user's own. Anything that is not an object is left for the schema. */
function ownCode<Code>(value: unknown, method: keyof Code & string, path: string): Code | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (typeof (value as Code)[method] === "function") return value as Code;
  throw invalidValue(path, `a name, or an object with a name and a ${method} method`, value);
}

/** Parts settings into data and code. */
export function splitSettings(given: object, path: string): [data: object, solver?: Solver, broadPhase?: BroadPhase] {
  checkObject(given, path);
  const data: PhysicsSettings = { ...given };
  const solver = ownCode<Solver>(data.solver, "solve", "solver");
  const broadPhase = ownCode<BroadPhase>(data.broadPhase, "findPairs", "broadPhase");
  if (solver) delete data.solver;
  if (broadPhase) delete data.broadPhase;
  return [data, solver, broadPhase];
}

/** Brings the kernels and `state.settings` into line with what is stored. */
export function applySettings(state: EngineState): void {
  const stored = worldDefinitionOf(state).settings;
  const meter = stored.unitsPerMeter ?? 1;
  const settings = {
    gravity: [0, -EARTH_GRAVITY * meter],
    integrator: "auto",
    sleep: true,
    substeps: 4,
    iterations: 1,
    primalBudget: 1,
    unitsPerMeter: meter,
    bounceThreshold: undefined,
    wind: [0, 0],
    airDensity: AIR_DENSITY,
    fixedStep: 1 / 60,
    ...stored,
    solver: state.ownSolver ?? stored.solver ?? "auto",
    broadPhase: state.ownBroadPhase ?? stored.broadPhase ?? "auto",
  } as Settings;
  const { world } = state.kernels;
  [world.gravityX, world.gravityY] = settings.gravity;
  [world.windX, world.windY] = settings.wind;
  world.airDensity = settings.airDensity;
  world.meter = meter;
  world.bounceThreshold = settings.bounceThreshold ?? -1;
  world.primalBudget = settings.primalBudget;
  world.substeps = settings.substeps;
  world.iterations = settings.iterations;
  world.sleeps = settings.sleep;
  world.filtersPairs = state.pairFilter !== undefined;
  world.dt ||= settings.fixedStep;
  state.settings = settings;
  state.kernels.refreshMargins();
}

/** A copy of the world's settings. */
export function getSettings(physics: Physics): Settings {
  const { settings } = engineOf(physics, Phase.CallingBack);
  return { ...settings, gravity: [...settings.gravity], wind: [...settings.wind] };
}

/** What a sleeping body would notice. */
function surroundingsOf({ gravity, wind, airDensity, sleep }: Settings): string {
  return String([gravity, wind, airDensity, sleep]);
}

/** Changes settings between steps. `null` returns one to its default. */
export function setSettings(physics: Physics, changes: Changes<PhysicsSettings>): void {
  const state = engineOf(physics, Phase.Open);
  const [data, solver, broadPhase] = splitSettings(changes, "changes");
  const definition = worldDefinitionOf(state);
  const settings = withoutUndefined(parse(settingsSchema, withChanges(definition.settings, data), ""));
  const before = state.settings;
  checkUnchanged(before, { unitsPerMeter: settings.unitsPerMeter ?? 1 }, ["unitsPerMeter"], "it is fixed at creation");

  const { kernels } = state;
  if (changes.solver !== undefined) state.ownSolver = solver;
  if (changes.broadPhase !== undefined) state.ownBroadPhase = broadPhase;
  kernels.world.definition = replaceDefinition(state, kernels.world.definition, { ...definition, settings });
  applySettings(state);
  if (surroundingsOf(state.settings) !== surroundingsOf(before)) kernels.disturbAllBodies();
  wakeDisturbed(state);
}

/** To `setSettings`, a missing value would mean "as it is" or "the default". */
function required<Value>(value: Value, path: string): Value {
  if (value === undefined || value === null) throw invalidValue(path, "a name, or an object of your own", value);
  return value;
}

/** Swaps the solver between two steps. Contacts and joints keep their loads. */
export function setSolver(physics: Physics, solver: SolverName | Solver): void {
  setSettings(physics, { solver: required(solver, "solver") });
}

/** Swaps the broad phase between two steps. */
export function setBroadPhase(physics: Physics, broadPhase: BroadPhaseName | BroadPhase): void {
  setSettings(physics, { broadPhase: required(broadPhase, "broadPhase") });
}

/**
 * Sets, or with `undefined` removes, a filter that is asked in each step about each pair of shapes that are near and
 * awake. Setting it wakes every body, so set it again if its answer changes for sleeping ones.
 */
export function setPairFilter(physics: Physics, filter: PairFilter | undefined): void {
  const state = engineOf(physics, Phase.Open);
  if (filter !== undefined && typeof filter !== "function")
    throw invalidValue("filter", "a function or undefined", filter);
  state.pairFilter = filter;
  applySettings(state);
  state.kernels.disturbAllBodies();
  wakeDisturbed(state);
}
