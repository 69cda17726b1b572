import type { LabSolverOptions } from "@saddle/lab";
import type { AnyScene } from "../../any-world.js";

/** A scene, and how to step it. */
export interface Trial {
  readonly scene: AnyScene;
  /** The gallery's name for the scene, under which an experiment may have figures to measure. */
  readonly name: string | undefined;
  readonly dt: number;
  readonly steps: number;
  readonly substeps: number | undefined;
}

/** A trial, and how to solve it. */
export interface Setup {
  readonly trial: Trial;
  /** What the user asked of the lab's solvers. `optionsFor` makes each one's own from it. */
  readonly options: LabSolverOptions & { readonly iterations: number };
}

/** One value of the sweep, or the only case there is. */
export interface Case extends Setup {
  readonly value: number | undefined;
  /** Those of the lab that run in it. */
  readonly solvers: readonly string[];
  /** The most perturbed copies of each run. */
  readonly copies: number;
  /** Whether its solvers are also compared at equal time. */
  readonly isTimed: boolean;
}

/** A step starts cold from free flight, or warm from the last step's velocities or impulses. */
export type Start = "cold" | "warm";

export const unitsPerMeterOf = ({ settings }: AnyScene): number => settings?.unitsPerMeter ?? 1;
