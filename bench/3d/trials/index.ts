import { gasEnergy, overlapTrials, speedAndSeamTrials } from "./collisions.js";
import { frictionTrials } from "./friction.js";
import type { Trial } from "./parts.js";
import { extruded } from "./planar.js";
import { spinTrials } from "./spin.js";
import { cantilever, tallStack } from "./structures.js";

/** The report has a table for each. */
export const SPATIAL_SUBJECTS: Readonly<Record<string, readonly Trial[]>> = {
  "Stacks and structures": [
    ...extruded({ depth: 1 }, "mass-ratio"),
    tallStack,
    ...extruded({ depth: 1.4 }, "card-house"),
    ...extruded({ depth: 0.063 }, "card-house-life-size"),
    ...extruded({ depth: 2 }, "arch"),
    ...extruded({ depth: 1 }, "overhang-inside", "overhang-outside"),
  ],
  Joints: [
    ...extruded({ depth: 0.1 }, "chain-1e2", "chain-1e4", "pendulum-energy", "pendulum-period"),
    ...extruded({ depth: 0.5 }, "stiffness-ratio-1e4"),
    cantilever,
  ],
  Friction: [...extruded({ depth: 1 }, "grasp-one", "grasp-drop", "incline-creep"), ...frictionTrials],
  Spin: spinTrials,
  Impacts: [...extruded({ depth: 1, balls: true }, "bounce-1", "bounce-0.5", "cradle"), gasEnergy],
  "Speed and seams": speedAndSeamTrials,
  "Scale and overlap": [...extruded({ depth: 1 }, "far-origin-1e4", "far-origin-1e6"), ...overlapTrials],
};

export const SPATIAL_TRIALS: readonly Trial[] = Object.values(SPATIAL_SUBJECTS).flat();

export const SPATIAL_TRIALS_BY_NAME: Readonly<Record<string, Trial>> = Object.fromEntries(
  SPATIAL_TRIALS.map((trial) => [trial.name, trial]),
);
