import type { Labels } from "../../definitions/common.js";
import type { INTEGRATOR_NAMES, SolverName } from "../../definitions/scene.js";
import type { BodyDefinition } from "./body.js";
import type { JointDefinition } from "./joint.js";
import type { Vector } from "./vector.js";

/** The built-in broad phases. All find the same pairs, and so give the same motion. */
export const BROAD_PHASE_NAMES = ["auto", "sweep", "octree"] as const;
/** The name of a built-in broad phase. */
export type BroadPhaseName = (typeof BROAD_PHASE_NAMES)[number];

/** The settings of a world that a scene file can hold. */
export interface SceneSettings {
  /** Default "auto". */
  solver?: SolverName;
  /** Default "auto". */
  broadPhase?: BroadPhaseName;
  /** For free flight. Default "auto": a closed form, and Verlet for a body that a force field pushes. */
  integrator?: (typeof INTEGRATOR_NAMES)[number];
  /** Lets bodies at rest fall asleep. Default true. */
  sleep?: boolean;
  /** Of the dual solver, in each step. More makes contacts and joints stiffer. Default 4. */
  substeps?: number;
  /** Of the dual solver, in each substep. Default 1. */
  iterations?: number;
  /** How much the auto solver may spend on the primal solver, as a multiple of its usual allowance. Default 1. */
  primalBudget?: number;
  /** The world's units of length in a metre, such as pixels. Fixed at creation. Default 1. */
  unitsPerMeter?: number;
  /** The closing speed below which nothing bounces, m/s. Default: follows gravity, and is 0 without it. */
  bounceThreshold?: number;
  /** The velocity of the air, for bodies with `drag`, m/s. Default [0, 0, 0]. */
  wind?: Vector;
  /** kg/m³. Default 1.2. */
  airDensity?: number;
  /** The step that `advance` takes, s. Default 1/60. */
  fixedStep?: number;
}

/** A whole world as plain data: the 3D scene format, version 1. */
export interface Scene extends Labels {
  $schema?: string;
  version?: 1;
  dimensions: 3;
  description?: string;
  /** m/s². Default: 9.81 m/s² towards −y. */
  gravity?: Vector;
  /** Where keyframes start from, s. Default 0. */
  time?: number;
  settings?: SceneSettings;
  bodies: readonly BodyDefinition[];
  joints?: readonly JointDefinition[];
}
