import {
  type AnyPhysics,
  EntityKind,
  EventKind,
  Phase,
  SaddleError,
  checkCallback,
  checkKeys,
  invalidValue,
} from "@saddle/core/shared";
import { changeBody } from "../objects/bodies.js";
import { publishContacts } from "../objects/contacts.js";
import { removeJointAt } from "../objects/joint-records.js";
import { finishRemovals } from "../objects/removal.js";
import { MAX_STEP, MIN_STEP } from "./limits.js";
import { type EngineState, engineOf, idleEngineOf } from "./state.js";
import { type Stage, stagesOf } from "./systems.js";

/** Steps in one `advance`, unless it is told otherwise: an eighth of a second at 60 Hz. */
const DEFAULT_MAX_STEPS = 8;

/** Of a step. Frames that add up to a whole step must give that step, though their sum is rounded down. */
const ACCUMULATOR_SLOP = 1e-6;

function steppingEngineOf(physics: AnyPhysics): EngineState {
  const state = idleEngineOf(physics, "step");
  if (state.isAdvancing) throw new SaddleError("invalid-state", "a world cannot step inside beforeStep or afterStep");
  return state;
}

/** Runs every system once, for `dt` seconds. If the user's code throws, the step is finished and then that is thrown. */
export function step(physics: AnyPhysics, dt: number): void {
  const state = steppingEngineOf(physics);
  if (typeof dt !== "number" || !(dt === 0 || (dt >= MIN_STEP && dt <= MAX_STEP))) {
    throw invalidValue("dt", `0, or a step from ${MIN_STEP} to ${MAX_STEP} seconds`, dt);
  }
  state.kernels.beginReports();
  state.previousPoses.clear();
  if (dt > 0) runStep(physics, state, dt);
}

function runStep(physics: AnyPhysics, state: EngineState, dt: number): void {
  const { kernels } = state;
  state.isStepping = true;
  kernels.beginStep(dt);
  stagesOf(state.systems).forEach((stage) => runStage(physics, state, stage, dt));
  state.isStepping = false;
  kernels.world.time += dt;
  kernels.world.stepCount++;
  state.entities.tick();
  if (state.errors.length > 0) throw state.errors.splice(0)[0];
}

function runStage(
  physics: AnyPhysics,
  state: EngineState,
  { name, run, phaseFrom, phaseAfter }: Stage,
  dt: number,
): void {
  const { profile } = state;
  const started = profile ? performance.now() : 0;
  state.phase = phaseFrom ?? state.phase;
  try {
    run(state, dt, physics);
  } catch (error) {
    state.errors.push(error);
  }
  state.phase = phaseAfter ?? state.phase;
  if (phaseAfter === Phase.Open) applyDeferred(state);
  if (profile) profile[name] = performance.now() - started;
}

/** What had to wait until the kernels were done. It calls bitecs, and so the game's observers. */
function applyDeferred(state: EngineState): void {
  const { kernels } = state;
  try {
    finishRemovals(state);
    if (kernels.counters.hasRemovals) removeFailures(state);
    kernels.wakeRequested();
    if (state.publishesContacts) publishContacts(state);
  } catch (error) {
    state.errors.push(error);
  }
  kernels.publishReports();
}

/** Disables the bodies that failed in this step, and destroys the joints that broke. */
function removeFailures(state: EngineState): void {
  const { events, overloads, world, entitySlots } = state.kernels;
  for (let i = world.reportedEvents; i < events.length; i++) {
    const { kind, bodyA: body } = events.at(i);
    if (kind === EventKind.BodyFailed && state.entities.kindOf(body) === EntityKind.Body) {
      changeBody(state, entitySlots.items[body], { enabled: false });
    }
  }
  for (let i = world.reportedOverloads; i < overloads.length; i++) {
    const { joint, isBroken } = overloads.at(i);
    if (isBroken && state.entities.kindOf(joint) === EntityKind.Joint) removeJointAt(state, entitySlots.items[joint]);
  }
}

interface AnyAdvanceOptions {
  beforeStep?(physics: AnyPhysics, dt: number): void;
  afterStep?(physics: AnyPhysics, dt: number): void;
  maxSteps?: number;
}

/** What `advance` did. */
export interface AdvanceResult {
  steps: number;
  /** The share of a step that is left over, from 0 to 1, by which poses are interpolated. */
  alpha: number;
  /** The time that was not simulated, s. */
  dropped: number;
}

function checkAdvance(elapsed: number, options: AnyAdvanceOptions): void {
  if (!Number.isFinite(elapsed) || elapsed < 0)
    throw invalidValue("elapsed", "a finite time of 0 seconds or more", elapsed);
  checkKeys(options, ["beforeStep", "afterStep", "maxSteps"], "options");
  const { maxSteps = DEFAULT_MAX_STEPS } = options;
  checkCallback(options.beforeStep, "beforeStep");
  checkCallback(options.afterStep, "afterStep");
  if (typeof maxSteps !== "number" || !(maxSteps >= 1 && Math.floor(maxSteps) === maxSteps))
    throw invalidValue("maxSteps", "a whole number from 1", maxSteps);
}

function runStepOfAdvance(physics: AnyPhysics, state: EngineState, dt: number, options: AnyAdvanceOptions): void {
  const { reportedEvents, reportedOverloads } = state.kernels.world;
  runStep(physics, state, dt);
  state.hiddenEvents = reportedEvents;
  state.hiddenOverloads = reportedOverloads;
  try {
    options.afterStep?.(physics, dt);
  } finally {
    state.hiddenEvents = state.hiddenOverloads = 0;
  }
}

export function advance(physics: AnyPhysics, elapsed: number, options: AnyAdvanceOptions): AdvanceResult {
  const state = steppingEngineOf(physics);
  checkAdvance(elapsed, options);
  const { world } = state.kernels;
  const dt = state.settings.fixedStep;
  const accumulated = world.timeOwed + elapsed;
  const due = Math.floor(accumulated / dt + ACCUMULATOR_SLOP);
  const steps = Math.min(due, options.maxSteps ?? DEFAULT_MAX_STEPS);
  world.timeOwed = Math.min(Math.max(accumulated - due * dt, -ACCUMULATOR_SLOP * dt), dt);
  state.kernels.beginReports();
  state.isAdvancing = true;
  try {
    for (let taken = 1; taken <= steps; taken++) {
      options.beforeStep?.(physics, dt);
      if (taken === steps) state.previousPoses.record(state);
      runStepOfAdvance(physics, engineOf(physics), dt, options);
    }
  } finally {
    state.isAdvancing = false;
  }
  return { steps, alpha: Math.max(0, world.timeOwed / dt), dropped: (due - steps) * dt };
}
