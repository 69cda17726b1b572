// What concerns the world as a whole: the start of a step, changes of settings, and restores.
import { discardQueryTree, margins, placePieces } from "../../collision/kernels";
import {
  awakeBodySet,
  bodies,
  clearCounters,
  constraintGraph,
  contactGraph,
  dropReportedEvents,
  events,
  joints,
  motions,
  overloads,
  pieces,
  shapes,
  world,
} from "../../core/kernels";
import { STIFFENING_RATE, assignments, releaseAllMasses, requestSurvey } from "../../solvers/kernels";
import { disturbBody } from "./objects/bodies";
import { beginActivity, noteActivity } from "./reports/activity";

/** At the start of a `step` or an `advance`: drops what the user has had the chance to read. */
export function beginReports(): void {
  dropReportedEvents();
  beginActivity();
}

/** At the end of a step: lets the user read what has happened so far. */
export function publishReports(): void {
  world.reportedEvents = events.length;
  world.reportedOverloads = overloads.length;
  world.hasNewSleepers = false;
  noteActivity();
}

export function beginStep(dt: f64): void {
  clearCounters();
  world.dtBefore = world.stepCount > 0 ? world.dt : dt;
  world.steadyDt = max(dt, STIFFENING_RATE * world.steadyDt);
  world.dt = dt;
  refreshMargins();
}

/** After a change to the step, to gravity, or to whether there are any bullets or bouncy shapes. It measures gravity, and refits the boxes. */
export function refreshMargins(): void {
  world.measureGravity();
  if (!margins.update()) return;
  for (let slot = 0; slot < bodies.length; slot++) if (awakeBodySet.has(slot)) placePieces(bodies[slot]);
}

export function disturbAllBodies(): void {
  for (let slot = 0; slot < bodies.length; slot++) {
    requestSurvey(slot);
    disturbBody(slot);
  }
}

/** Forgets what was worked out from the state that a restore has just replaced. */
export function finishRestore(): void {
  margins.update();
  motions.reset(bodies.length);
  releaseAllMasses();
  discardQueryTree();
  contactGraph.revision++;
  constraintGraph.revision++;
}

/** Makes room for so many more. */
export function reserveRecords(bodyCount: i32, shapeCount: i32, jointCount: i32): void {
  bodies.reserve(bodies.length + bodyCount);
  motions.reserve(bodies.length + bodyCount);
  assignments.reserve(bodies.length + bodyCount);
  shapes.reserve(shapes.length + shapeCount);
  pieces.reserve(pieces.length + shapeCount);
  joints.reserve(joints.length + jointCount);
}
