// How a step was set up, and what counts as having solved it.
import type { AnySolverName, LabSolverOptions } from "@saddle/lab";
import { PUBLISHED_PAIR } from "../run/solver-choice.js";

/** What a step was taken with, in SI units. Whatever its solver has no use for is left out. */
export interface StepSetup extends LabSolverOptions {
  readonly solver: string;
  readonly step: number;
  readonly gravityX: number;
  readonly gravityY: number;
  readonly gravityZ?: number;
  readonly integrator: string;
  readonly sleep: boolean;
  readonly primalBudget?: number;
}

/** What the lab takes for those of its options that the sandbox offers, and that do not depend on the scene. */
export const LAB_DEFAULTS = { iterations: 100, substeps: 1, acceleration: "none", frictionLaw: "relaxed" } as const;

/** Likewise for those that depend on the solver. */
export function switchesOf(name: AnySolverName): Record<"warmStart" | "relinearize", boolean> {
  const isPublished = PUBLISHED_PAIR.includes(name);
  return { warmStart: !isPublished, relinearize: isPublished };
}

/** m/s. A smaller residual moves a scene by under a millimetre in a second, which no pane would show. */
export const SMALL_RESIDUAL = 1e-3;

export const isConverged = (residual: number): boolean => residual <= SMALL_RESIDUAL;
