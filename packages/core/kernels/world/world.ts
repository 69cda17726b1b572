import { saved, stepShared } from "../storage/lifetime";
import { List, listOfOne } from "../storage/list";
import { Environment } from "./environment";

/** @shared */
export const enum SolverKind {
  Auto,
  Dual,
  Primal,
}

/** A world's settings, and the few numbers that it carries from step to step. @shared */
@unmanaged
export class World extends Environment {
  airDensity: f64 = 0;
  /** The world's units of length in a metre. Tolerances are stated in metres and scaled by this. */
  meter: f64 = 0;
  /** Negative to follow gravity. */
  bounceThreshold: f64 = 0;
  primalBudget: f64 = 0;
  /** The current step, or between steps the last. */
  dt: f64 = 0;
  /** The step before that. In the first step, the same. */
  dtBefore: f64 = 0;
  /** The step that the dual solver's stiffness is made for. It follows `dt` up at once, and down slowly. */
  steadyDt: f64 = 0;
  time: f64 = 0;
  /** Time given to `advance` that no step has used yet. */
  timeOwed: f64 = 0;
  /** How much of its reserve of work the auto solver has yet to earn back. */
  reserveSpent: f64 = 0;
  stepCount: i32 = 0;
  substeps: i32 = 0;
  iterations: i32 = 0;
  /** Where the settings are, as the user gave them. */
  definition: i32 = 0;
  /** How many of the events, and of the overloads, the user can read. Later ones happened between steps, and belong to the next. */
  reportedEvents: i32 = 0;
  reportedOverloads: i32 = 0;
  bouncyShapes: i32 = 0;
  sensorShapes: i32 = 0;
  watchedShapes: i32 = 0;
  fluidShapes: i32 = 0;
  harnesses: i32 = 0;
  bullets: i32 = 0;
  dynamicBodies: i32 = 0;
  sleeps: bool = false;
  filtersPairs: bool = false;
  modifiesContacts: bool = false;
  /** The game has put a body to sleep since the last step, so that may lack its contacts. */
  hasNewSleepers: bool = false;

  /** Whether the user's code may switch any contact off, or on again, in any step. */
  @inline
  get consultsUser(): bool {
    return (i32(this.filtersPairs) | i32(this.modifiesContacts)) !== 0;
  }

  /** For solving a step in slices. A power of two is undone exactly by its inverse. */
  scaleStep(factor: f64): void {
    this.dt *= factor;
    this.dtBefore *= factor;
    this.steadyDt *= factor;
  }
}

export const worlds: List<World> = saved(listOfOne<World>());
export const world: World = worlds[0];

/** Counts of what the last step did. @shared @readonly */
@unmanaged
export class Counters {
  impacts: i32 = 0;
  slicedBodies: i32 = 0;
  primalIslands: i32 = 0;
  primalBodies: i32 = 0;
  primalIterations: i32 = 0;
  primalFallbacks: i32 = 0;
  impactsCapped: bool = false;
  /** A joint broke or a body failed, and TypeScript has to deal with it. */
  hasRemovals: bool = false;
}

const counterRecords = stepShared(listOfOne<Counters>());
export const counters: Counters = counterRecords[0];

export function clearCounters(): void {
  counterRecords.zero(0);
}
