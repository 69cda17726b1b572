// Stepping a trial's scene, and the two questions that are asked of any structure.
import type { Scene } from "@saddle/core";
import type { AnyScene } from "../any-checks.js";
import { TIME_STEP, type BodyState } from "../engines/engine.js";
import { distance } from "../geometry.js";
import { MILLIMETRES_PER_METRE, worst } from "./figures.js";
import type { Load } from "./trial.js";

/** rad. A body that has turned this far is falling, and not settling. */
export const TOPPLED = 0.1;
/** s. A structure that is built in exact contact first sinks a little under its weight, which is no drift. */
const SETTLING_TIME = 2;

/** A scene in progress. Spans of time are rounded to whole steps. */
export interface Run<State = BodyState> {
  state(index: number): State;
  states(): State[];
  advance(seconds: number): void;
  /** Advances, and takes a reading after each step. */
  record<Reading>(seconds: number, read: () => Reading): Reading[];
  /** Advances while the condition holds after each step, and tells whether it always did. */
  holds(seconds: number, condition: () => boolean): boolean;
}

const stepsIn = (seconds: number): number => Math.round(seconds / TIME_STEP);

/** Loads a scene, hands it to `observe`, and frees it. */
export function simulate<Described extends AnyScene, State, Result>(
  load: Load<Described, State>,
  scene: NoInfer<Described>,
  observe: (run: Run<State>) => Result,
): Result {
  const simulation = load(scene);
  function stepAndRead<Reading>(read: () => Reading): Reading {
    simulation.step();
    return read();
  }
  const result = observe({
    state: (index) => simulation.state(index),
    states: () => scene.bodies.map((_, index) => simulation.state(index)),
    advance(seconds) {
      for (let i = 0; i < stepsIn(seconds); i++) simulation.step();
    },
    record: (seconds, read) => Array.from({ length: stepsIn(seconds) }, () => stepAndRead(read)),
    holds: (seconds, condition) => Array.from({ length: stepsIn(seconds) }).every(() => stepAndRead(condition)),
  });
  simulation.free();
  return result;
}

/** Whether, for `seconds`, no body topples, or moves sideways or down by `tolerance` metres. */
export function stands(load: Load, scene: Scene, seconds: number, tolerance: number): boolean {
  return simulate(load, scene, (run) => {
    const start = run.states();
    const isInPlace = ({ position: [x, y], angle }: BodyState, i: number): boolean =>
      Math.abs(angle - start[i].angle) < TOPPLED &&
      Math.abs(x - start[i].position[0]) < tolerance &&
      start[i].position[1] - y < tolerance;
    return run.holds(seconds, () => run.states().every(isInPlace));
  });
}

/** The furthest that any body moves in the `seconds` after the scene has settled, mm. */
export function drift(load: Load, scene: Scene, seconds: number): number {
  return simulate(load, scene, (run) => {
    run.advance(SETTLING_TIME);
    const settled = run.states();
    run.advance(seconds);
    const moves = run.states().map(({ position }, i) => distance(position, settled[i].position));
    return MILLIMETRES_PER_METRE * worst(moves);
  });
}
