// Those functions of world/ that have types of their own in space.
import type { BroadPhase, BroadPhaseName, Changes, Input, Physics, Solver, SolverName, System } from "@saddle/core/3d";
import * as fields from "../../world/fields.js";
import * as settings from "../../world/settings.js";
import type { ForceFieldOptions } from "../../world/state.js";
import type { AdvanceResult } from "../../world/step.js";
import * as stepping from "../../world/step.js";
import type { SystemPlace } from "../../world/systems.js";
import * as systems from "../../world/systems.js";
import * as world from "../../world/world.js";
import type { ForceField } from "../fields/force-field.js";
import type { PhysicsOptions, PhysicsSettings, Settings } from "../settings.js";
import { space } from "../space.js";
import { inSpace } from "../state.js";

/** Makes an empty world. It needs no `await`, and one that is dropped is collected like any object. */
export function createPhysics(options: Input<PhysicsOptions> = {}): Physics {
  return world.createPhysics(space, options as PhysicsOptions) as Physics;
}

/** A copy of the world's settings. */
export function getSettings(physics: Physics): Settings {
  return settings.getSettings(inSpace(physics)) as Settings;
}

/** Changes settings between steps. `null` returns one to its default. */
export function setSettings(physics: Physics, changes: Input<Changes<PhysicsSettings>>): void {
  settings.setSettings(inSpace(physics), changes as Changes<PhysicsSettings>);
}

/** Swaps the solver between two steps. Contacts and joints keep their loads. */
export function setSolver(physics: Physics, solver: SolverName | Solver): void {
  settings.setSolver(inSpace(physics), solver);
}

/** Swaps the broad phase between two steps. */
export function setBroadPhase(physics: Physics, broadPhase: BroadPhaseName | BroadPhase): void {
  settings.setBroadPhase(inSpace(physics), broadPhase);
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

/** From now on the field pushes every dynamic body that is awake. Adding it wakes them all; adding it again only sets its options. */
export function addForceField(physics: Physics, field: ForceField, options: ForceFieldOptions = {}): void {
  fields.addForceField(inSpace(physics), field, options);
}

/** Takes away a field that was added, and wakes every body. */
export function removeForceField(physics: Physics, field: ForceField): void {
  fields.removeForceField(physics, field);
}
