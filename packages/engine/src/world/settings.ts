import {
  type AnyBroadPhase,
  type AnyPhysics,
  type AnyScene,
  type AnySettings,
  type AnySolver,
  type Changes,
  EARTH_GRAVITY,
  type PairFilter,
  Phase,
  type SolverName,
  checkCallback,
  checkObject,
  invalidValue,
  readDefinition,
  replaceDefinition,
} from "@saddle/core/shared";
import { parse } from "../formats/schema/parse.js";
import { checkUnchanged, withChanges, withoutUndefined } from "../objects/changes.js";
import { type EngineState, type LiveSettings, engineOf, wakeDisturbed } from "./state.js";

/** kg/m³. A world in the plane is one metre deep. */
const AIR_DENSITY = 1.2;

/** Settings as the user gives them: data, and perhaps code. */
export interface GivenSettings extends Omit<AnySettings, "solver" | "broadPhase"> {
  solver?: SolverName | AnySolver;
  broadPhase?: string | AnyBroadPhase;
}

/** What the heap keeps of the world as a whole, as the user gave it. */
export interface WorldDefinition {
  settings: AnySettings;
  labels?: Pick<AnyScene, "name" | "description" | "userData">;
}

export function worldDefinitionOf(state: EngineState): WorldDefinition {
  return readDefinition(state, state.kernels.world.definition);
}

/** A solver or broad phase of the user's own. Anything that is not an object is left for the schema. */
function customCode<Code>(value: unknown, method: keyof Code & string, path: string): Code | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (typeof (value as Code)[method] === "function") return value as Code;
  throw invalidValue(path, `a name, or an object with a name and a ${method} method`, value);
}

/** Parts settings into data and code. */
export function splitSettings(
  given: object,
  path: string,
): [data: object, solver?: AnySolver, broadPhase?: AnyBroadPhase] {
  checkObject(given, path);
  const data: GivenSettings = { ...given };
  const solver = customCode<AnySolver>(data.solver, "solve", "solver");
  const broadPhase = customCode<AnyBroadPhase>(data.broadPhase, "findPairs", "broadPhase");
  if (solver) delete data.solver;
  if (broadPhase) delete data.broadPhase;
  return [data, solver, broadPhase];
}

/** Brings the kernels and `state.settings` into line with what is stored. */
export function applySettings(state: EngineState): void {
  const stored = worldDefinitionOf(state).settings;
  const meter = stored.unitsPerMeter ?? 1;
  const alongY = (y: number): number[] =>
    Array.from({ length: state.space.planner.dimensions }, (_, i) => (i === 1 ? y : 0));
  const settings = {
    gravity: alongY(-EARTH_GRAVITY * meter),
    integrator: "auto",
    sleep: true,
    substeps: 4,
    iterations: 1,
    primalBudget: 1,
    unitsPerMeter: meter,
    bounceThreshold: undefined,
    wind: alongY(0),
    airDensity: AIR_DENSITY,
    fixedStep: 1 / 60,
    ...stored,
    solver: state.customSolver ?? stored.solver ?? "auto",
    broadPhase: state.customBroadPhase ?? stored.broadPhase ?? "auto",
  } as LiveSettings;
  const { world } = state.kernels;
  state.space.writeEnvironment(state, settings.gravity, settings.wind);
  world.airDensity = settings.airDensity;
  world.meter = meter;
  world.bounceThreshold = settings.bounceThreshold ?? -1;
  world.primalBudget = settings.primalBudget;
  world.substeps = settings.substeps;
  world.iterations = settings.iterations;
  world.sleeps = settings.sleep;
  world.filtersPairs = state.pairFilter !== undefined;
  world.modifiesContacts = state.contactModifier !== undefined;
  world.dt ||= settings.fixedStep;
  state.settings = settings;
  state.kernels.refreshMargins();
}

export function getSettings(physics: AnyPhysics): LiveSettings {
  const { settings } = engineOf(physics, Phase.InCallback);
  return { ...settings, gravity: [...settings.gravity], wind: [...settings.wind] };
}

/** What a sleeping body would notice. */
function environmentOf({ gravity, wind, airDensity, sleep }: LiveSettings): string {
  return String([gravity, wind, airDensity, sleep]);
}

export function setSettings(physics: AnyPhysics, changes: Changes<GivenSettings>): void {
  const state = engineOf(physics, Phase.Open);
  const [data, solver, broadPhase] = splitSettings(changes, "changes");
  const definition = worldDefinitionOf(state);
  const settings = withoutUndefined(
    parse(state.space.planner.schemas.settings, withChanges(definition.settings, data), ""),
  );
  const before = state.settings;
  checkUnchanged(before, { unitsPerMeter: settings.unitsPerMeter ?? 1 }, ["unitsPerMeter"], "it is fixed at creation");

  const { kernels } = state;
  if (changes.solver !== undefined) state.customSolver = solver;
  if (changes.broadPhase !== undefined) state.customBroadPhase = broadPhase;
  kernels.world.definition = replaceDefinition(state, kernels.world.definition, { ...definition, settings });
  applySettings(state);
  if (environmentOf(state.settings) !== environmentOf(before)) kernels.disturbAllBodies();
  wakeDisturbed(state);
}

/** To `setSettings`, a missing value would mean "as it is" or "the default". */
function required<Value>(value: Value, path: string): Value {
  if (value === undefined || value === null) throw invalidValue(path, "a name, or an object of your own", value);
  return value;
}

export function setSolver(physics: AnyPhysics, solver: SolverName | AnySolver): void {
  setSettings(physics, { solver: required(solver, "solver") });
}

export function setBroadPhase(physics: AnyPhysics, broadPhase: string | AnyBroadPhase): void {
  setSettings(physics, { broadPhase: required(broadPhase, "broadPhase") });
}

/** Sets the user's code for contacts. It may answer otherwise than the last did, so every body is woken. */
export function setCallback<Key extends "pairFilter" | "contactModifier">(
  state: EngineState,
  key: Key,
  callback: EngineState[Key],
): void {
  state[key] = callback;
  applySettings(state);
  state.kernels.disturbAllBodies();
  wakeDisturbed(state);
}

/**
 * Sets, or with `undefined` removes, a filter that is asked in each step about each pair of shapes that are near and
 * awake. Setting it wakes every body, so set it again if its answer changes for sleeping ones.
 */
export function setPairFilter(physics: AnyPhysics, filter: PairFilter | undefined): void {
  const state = engineOf(physics, Phase.Open);
  checkCallback(filter, "filter");
  setCallback(state, "pairFilter", filter);
}
