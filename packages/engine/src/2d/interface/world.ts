// The functions of world/, with the plane's types. Those have no dimension, and so know less of what they take and give.
import type {
  BroadPhase,
  BroadPhaseName,
  Changes,
  Input,
  PairFilter,
  Physics,
  Solver,
  SolverName,
  System,
} from "@saddle/core";
import type { BodyActivity, BodyEvent, JointEvent } from "../../world/events.js";
import * as events from "../../world/events.js";
import * as fields from "../../world/fields.js";
import type { Statistics } from "../../world/inspection.js";
import * as inspection from "../../world/inspection.js";
import * as settings from "../../world/settings.js";
import type { ForceFieldOptions } from "../../world/state.js";
import type { AdvanceResult } from "../../world/step.js";
import * as stepping from "../../world/step.js";
import type { SystemPlace } from "../../world/systems.js";
import * as systems from "../../world/systems.js";
import * as world from "../../world/world.js";
import type { ForceField } from "../fields/force-field.js";
import type { PhysicsOptions, PhysicsSettings, Settings } from "../settings.js";
import { plane } from "../space.js";

/** Makes an empty world. It needs no `await`, and one that is dropped is collected like any object. */
export function createPhysics(options: Input<PhysicsOptions> = {}): Physics {
  return world.createPhysics(plane, options as PhysicsOptions) as Physics;
}

/** Frees a world now, and takes its entities out of the bitecs world. Destroying it again does nothing. */
export function destroyPhysics(physics: Physics): void {
  world.destroyPhysics(physics);
}

/** A copy of the world's settings. */
export function getSettings(physics: Physics): Settings {
  return settings.getSettings(physics) as Settings;
}

/** Changes settings between steps. `null` returns one to its default. */
export function setSettings(physics: Physics, changes: Input<Changes<PhysicsSettings>>): void {
  settings.setSettings(physics, changes as Changes<PhysicsSettings>);
}

/** Swaps the solver between two steps. Contacts and joints keep their loads. */
export function setSolver(physics: Physics, solver: SolverName | Solver): void {
  settings.setSolver(physics, solver);
}

/** Swaps the broad phase between two steps. */
export function setBroadPhase(physics: Physics, broadPhase: BroadPhaseName | BroadPhase): void {
  settings.setBroadPhase(physics, broadPhase);
}

/**
 * Sets, or with `undefined` removes, a filter that is asked in each step about each pair of shapes that are near and
 * awake. Setting it wakes every body, so set it again if its answer changes for sleeping ones.
 */
export function setPairFilter(physics: Physics, filter: PairFilter | undefined): void {
  settings.setPairFilter(physics, filter);
}

/** How `advance` steps. */
export interface AdvanceOptions {
  /** Runs before each step. Apply forces here, so that they do not depend on the frame rate. */
  beforeStep?(physics: Physics, dt: number): void;
  /** Runs after each step. Within it, the lists of events are those of that step alone. */
  afterStep?(physics: Physics, dt: number): void;
  /** The most steps in one call. Time beyond them is dropped, so that a slow frame cannot cause a slower one. Default 8. */
  maxSteps?: number;
}

/** Runs every system once, for `dt` seconds. If the user's code throws, the step is finished and then that is thrown. */
export function step(physics: Physics, dt: number): void {
  stepping.step(physics, dt);
}

/** Takes as many steps of `fixedStep` as fit in the time that has passed, s, and keeps the rest for the next call. */
export function advance(physics: Physics, elapsed: number, options: AdvanceOptions = {}): AdvanceResult {
  return stepping.advance(physics, elapsed, options);
}

/** Adds a system to the step, before or after another, or else at the end. */
export function addSystem(physics: Physics, system: System, place: SystemPlace = {}): void {
  systems.addSystem(physics, system, place);
}

/** Puts a system in the place of another, under that one's name. Returns the old one, which the new one may call. */
export function replaceSystem(physics: Physics, name: string, system: System): System {
  return systems.replaceSystem(physics, name, system) as System;
}

/** Removes a system that was added. A built-in one can only be replaced. */
export function removeSystem(physics: Physics, name: string): void {
  systems.removeSystem(physics, name);
}

/** From now on the field pushes every dynamic body that is awake. Adding it wakes them all; adding it again only sets its options. */
export function addForceField(physics: Physics, field: ForceField, options: ForceFieldOptions = {}): void {
  fields.addForceField(physics, field, options);
}

/** Takes away a field that was added, and wakes every body. */
export function removeForceField(physics: Physics, field: ForceField): void {
  fields.removeForceField(physics, field);
}

/** The joints that broke or were overloaded in the last `step` or `advance`. */
export function jointEvents(physics: Physics): JointEvent[] {
  return events.jointEvents(physics);
}

/** The bodies that were set aside in the last `step` or `advance`. */
export function bodyEvents(physics: Physics): BodyEvent[] {
  return events.bodyEvents(physics);
}

/** The bodies that moved, fell asleep and woke over the last `step` or `advance`. A change between two counts for the next. */
export function bodyActivity(physics: Physics): BodyActivity {
  return events.bodyActivity(physics);
}

/** Counts of what the world holds, and of what its last step did. */
export function getStatistics(physics: Physics): Statistics {
  return inspection.getStatistics(physics);
}

/** Turns the timing of systems on or off. It has no effect on the motion. */
export function setProfiling(physics: Physics, enabled: boolean): void {
  inspection.setProfiling(physics, enabled);
}

/** The time that each system took in the last step, ms, by name. It is empty unless profiling is on. */
export function getProfile(physics: Physics): Record<string, number> {
  return inspection.getProfile(physics);
}

/** The groups of dynamic bodies that contacts and joints link together. Each sleeps, and changes solver, as one. */
export function getIslands(physics: Physics): number[][] {
  return inspection.getIslands(physics);
}
