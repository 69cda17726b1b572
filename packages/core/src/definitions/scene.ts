import type { AnyBody } from "./body.js";
import type { AnyVector, Labels } from "./common.js";
import type { AnyJoint } from "./joint.js";

/** The built-in solvers. */
export const SOLVER_NAMES = ["auto", "dual", "primal"] as const;

/** The name of a built-in solver. */
export type SolverName = (typeof SOLVER_NAMES)[number];

/** The ways to follow a body's free flight: the engine's choice, or one of the integrators of `saddle-physics/numerics`. */
// prettier-ignore
export const INTEGRATOR_NAMES = [
  "auto", "forward-euler", "backward-euler", "symplectic-euler", "averaged-euler", "heun", "rk4", "adams-moulton",
  "verlet", "yoshida4", "yoshida6", "yoshida8", "dormand-prince",
] as const;

/** The strength of the default gravity, m/s². */
export const EARTH_GRAVITY = 9.81;

/** The settings of a world that are data, in any space. */
export interface AnySettings {
  gravity?: AnyVector;
  solver?: SolverName;
  broadPhase?: string;
  integrator?: (typeof INTEGRATOR_NAMES)[number];
  sleep?: boolean;
  substeps?: number;
  iterations?: number;
  primalBudget?: number;
  unitsPerMeter?: number;
  bounceThreshold?: number;
  wind?: AnyVector;
  airDensity?: number;
  fixedStep?: number;
}

export interface AnyScene extends Labels {
  version?: number;
  description?: string;
  gravity?: AnyVector;
  time?: number;
  settings?: Omit<AnySettings, "gravity">;
  bodies: readonly AnyBody[];
  joints?: readonly AnyJoint[];
}
