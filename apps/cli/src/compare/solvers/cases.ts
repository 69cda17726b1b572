import type { Scene } from "@saddle/core";
import type { LabSolverOptions } from "@saddle/lab";

/** A scene, and how to step it. */
export interface Trial {
  readonly scene: Scene;
  readonly dt: number;
  readonly steps: number;
  readonly substeps: number | undefined;
}

/** One value of the sweep, or the only case there is. */
export interface Case {
  readonly value: number | undefined;
  readonly trial: Trial;
  /** Shared by the paper's solvers. */
  readonly options: LabSolverOptions & { readonly iterations: number };
}
