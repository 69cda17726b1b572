import { findPairs } from "@saddle/collision/shared";
import {
  type AnyPhysics,
  type AnySystem,
  Phase,
  SaddleError,
  checkKeys,
  invalidValue,
  unknownName,
} from "@saddle/core/shared";
import { drive } from "./drivers.js";
import { applyForces } from "./free-flight.js";
import { type EngineState, engineOf, idleEngineOf } from "./state.js";

type Run = (state: EngineState, dt: number, physics: AnyPhysics) => void;

/** What each built-in system does once it has checked the world, which the step has no need to do again. */
const uncheckedRuns = new Map<AnySystem, Run>();

function builtInSystems(runs: Record<string, Run>): readonly AnySystem[] {
  const systems = Object.entries(runs).map(([name, run]) => {
    const system: AnySystem = { name, run: (physics, dt) => run(engineOf(physics), dt, physics) };
    uncheckedRuns.set(system, run);
    return Object.freeze(system);
  });
  return Object.freeze(systems);
}

/** The step's table of contents. */
export const defaultSystems: readonly AnySystem[] = /* @__PURE__ */ builtInSystems({
  drivers: drive,
  broadPhase: (state) => findPairs(state, state.space, state.settings.broadPhase),
  narrowPhase: ({ kernels }) => kernels.updateContacts(),
  islands: ({ kernels }) => kernels.updateIslands(),
  forces: applyForces,
  impacts: ({ kernels }) => kernels.resolveImpacts(),
  solver: solve,
  sweeps: ({ kernels }) => kernels.sweepFastBodies(),
  integration: integrate,
  sleep: ({ kernels }) => kernels.updateSleep(),
  events: reportEvents,
});

/** The phases that these systems, or whatever replaces them, begin and end. */
const PHASE_FROM: ReadonlyMap<string, Phase> = new Map([
  ["broadPhase", Phase.Colliding],
  ["forces", Phase.Moving],
]);
const PHASE_AFTER: ReadonlyMap<string, Phase> = new Map([
  ["integration", Phase.Colliding],
  ["events", Phase.Open],
]);

/** A system with its phases, which are looked up once for each schedule and not in each step. */
export interface Stage {
  name: string;
  run: Run;
  phaseFrom: Phase | undefined;
  phaseAfter: Phase | undefined;
}

const schedules = new WeakMap<readonly AnySystem[], Stage[]>();

export function stagesOf(systems: readonly AnySystem[]): Stage[] {
  const known = schedules.get(systems);
  if (known) return known;
  const stages = systems.map((system): Stage => ({
    name: system.name,
    run: uncheckedRuns.get(system) ?? ((_, dt, physics): void => system.run(physics, dt)),
    phaseFrom: PHASE_FROM.get(system.name),
    phaseAfter: PHASE_AFTER.get(system.name),
  }));
  schedules.set(systems, stages);
  return stages;
}

function solve({ kernels, settings }: EngineState, dt: number, physics: AnyPhysics): void {
  const { solver } = settings;
  try {
    if (solver === "auto") kernels.solveByAuto();
    else if (solver === "dual") kernels.solveByDual();
    else if (solver === "primal") kernels.solveByPrimal();
    else solver.solve(physics, dt);
  } catch (error) {
    // The step goes on, and nothing should fall through the floor in it.
    if (typeof solver === "object") kernels.solveByDual();
    throw error;
  }
  kernels.finishImpacts();
}

function integrate({ kernels }: EngineState): void {
  kernels.correctErrors();
  kernels.integrate();
}

function reportEvents({ kernels }: EngineState): void {
  kernels.reportHits();
  kernels.reportTouchChanges();
  kernels.reportOverloads();
}

/** Where a system goes: next to one that is there already. */
export interface SystemPlace {
  before?: string;
  after?: string;
}

function placeOf({ systems }: EngineState, name: string, path: string): number {
  const index = systems.findIndex((system) => system.name === name);
  if (index >= 0) return index;
  throw unknownName(
    "system",
    name,
    systems.map((system) => system.name),
    path,
  );
}

function checkSystem(system: AnySystem): void {
  if (typeof system?.name !== "string" || typeof system.run !== "function") {
    throw invalidValue("system", "an object with a name and a run method", system);
  }
}

function splice(state: EngineState, index: number, removed: number, added: readonly AnySystem[]): void {
  state.systems = Object.freeze([...state.systems.slice(0, index), ...added, ...state.systems.slice(index + removed)]);
}

export function addSystem(physics: AnyPhysics, system: AnySystem, place: SystemPlace): void {
  const state = idleEngineOf(physics, "change its systems");
  checkSystem(system);
  checkKeys(place, ["before", "after"], "place");
  const { before, after } = place;
  if (before !== undefined && after !== undefined)
    throw invalidValue("place", "before or after, not both", [before, after]);
  if (state.systems.some(({ name }) => name === system.name)) {
    throw new SaddleError("invalid-value", `there is a system named "${system.name}" already`, "system.name");
  }
  const index = after !== undefined ? placeOf(state, after, "after") + 1 : state.systems.length;
  splice(state, before !== undefined ? placeOf(state, before, "before") : index, 0, [system]);
}

export function replaceSystem(physics: AnyPhysics, name: string, system: AnySystem): AnySystem {
  const state = idleEngineOf(physics, "change its systems");
  const index = placeOf(state, name, "name");
  checkSystem(system);
  const old = state.systems[index];
  splice(state, index, 1, [system.name === name ? system : { name, run: (world, dt) => system.run(world, dt) }]);
  return old;
}

/** Removes a system that was added. A built-in one can only be replaced. */
export function removeSystem(physics: AnyPhysics, name: string): void {
  const state = idleEngineOf(physics, "change its systems");
  const index = placeOf(state, name, "name");
  if (defaultSystems.some((system) => system.name === name)) {
    throw new SaddleError("invalid-value", `the built-in system "${name}" can be replaced, but not removed`, "name");
  }
  splice(state, index, 1, []);
}
