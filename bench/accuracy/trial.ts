// A trial is a measurement whose right answer physics gives. It knows nothing of the engine that it runs on.
import type { Scene as PlanarScene, SolverName } from "@saddle/core";
import { Unsupported, type BodyState, type LoadOptions, type World } from "../engines/engine.js";

/** Loads a scene into the engine on trial. */
export type Load<Scene = PlanarScene, State = BodyState> = (scene: Scene) => World<State>;

/** Sleep is off, since it would hide creep and jitter. */
export function loaderOf<Scene, State>(
  engine: (scene: Scene, options: Pick<LoadOptions, "sleep" | "solver">) => World<State>,
  solver?: SolverName,
): Load<Scene, State> {
  return (scene) => engine(scene, { sleep: false, solver });
}

/** The figures that pass, with both ends. */
export type Target = readonly [low: number, high: number];

export const within = (bound: number): Target => [-bound, bound];
export const atLeast = (low: number): Target => [low, Infinity];
export const exactly = (value: number): Target => [value, value];

export interface Measurement<Loader = Load> {
  /** What the figure is, with its unit. */
  readonly title: string;
  /** The figure that a perfect engine would give. */
  readonly answer: number;
  measure(load: Loader): number;
}

export interface Trial<Loader = Load> extends Measurement<Loader> {
  readonly name: string;
  /** Why the answer is right. */
  readonly source: string;
  readonly target: Target;
}

/** The trials of one dimension, by the subject that the report lists them under. */
export type Subjects = Readonly<Record<string, readonly Trial<never>[]>>;

export type Outcome =
  | { readonly verdict: "met" | "missed"; readonly figure: number }
  | { readonly verdict: "failed" | "unsupported"; readonly reason: string };

export function failure(error: unknown): Outcome {
  const reason = error instanceof Error ? error.message : String(error);
  return { verdict: error instanceof Unsupported ? "unsupported" : "failed", reason };
}

export function attempt<Loader>(trial: Trial<Loader>, load: Loader): Outcome {
  try {
    const figure = trial.measure(load);
    if (!Number.isFinite(figure)) return failure(`The figure is ${figure}.`);
    const [low, high] = trial.target;
    return { verdict: figure >= low && figure <= high ? "met" : "missed", figure };
  } catch (error) {
    return failure(error);
  }
}
