// A trial is a measurement whose right answer physics gives. It knows nothing of the engine that it runs on.
import type { Scene, SolverName } from "@saddle/core";
import { Unsupported, type Engine, type Simulation } from "../engines/engine.js";

/** Loads a scene into the engine on trial. */
export type Load = (scene: Scene) => Simulation;

/** Sleep is off, since it would hide creep and jitter. */
export function loaderOf(engine: Engine, solver?: SolverName): Load {
  return (scene) => engine(scene, { sleep: false, solver });
}

/** The figures that pass, with both ends. */
export type Target = readonly [low: number, high: number];

export const within = (bound: number): Target => [-bound, bound];
export const atLeast = (low: number): Target => [low, Infinity];
export const exactly = (value: number): Target => [value, value];

export interface Measurement {
  /** What the figure is, with its unit. */
  readonly title: string;
  /** The figure that a perfect engine would give. */
  readonly answer: number;
  measure(load: Load): number;
}

export interface Trial extends Measurement {
  readonly name: string;
  /** Why the answer is right. */
  readonly source: string;
  readonly target: Target;
}

export type Outcome =
  | { readonly verdict: "met" | "missed"; readonly figure: number }
  | { readonly verdict: "failed" | "unsupported"; readonly reason: string };

export function failure(error: unknown): Outcome {
  const reason = error instanceof Error ? error.message : String(error);
  return { verdict: error instanceof Unsupported ? "unsupported" : "failed", reason };
}

export function attempt(trial: Trial, load: Load): Outcome {
  try {
    const figure = trial.measure(load);
    if (!Number.isFinite(figure)) return failure(`The figure is ${figure}.`);
    const [low, high] = trial.target;
    return { verdict: figure >= low && figure <= high ? "met" : "missed", figure };
  } catch (error) {
    return failure(error);
  }
}
