// What the dual solver must reach alone. Some peer meets each of these at its default settings: speed may not be
// bought with quality.
import { atLeast, within, type Target } from "../../accuracy/trial.js";
import { SPATIAL_TRIALS_BY_NAME } from "./index.js";
import type { Trial } from "./parts.js";

const SAME_TARGETS = [
  ...["card-house", "overhang-outside", "stiffness-ratio-1e4", "pendulum-period", "grasp-drop", "grasp-twist-limit"],
  ...["slide-diagonal", "roll-sphere", "roll-cylinder", "cylinder-straight", "cylinder-smooth", "gyroscope", "cradle"],
  ...["tunnelling-mesh", "ghost-bumps-mesh", "overlap-recovery-left"],
];

const OWN_TARGETS: Readonly<Record<string, Target>> = {
  "mass-ratio": atLeast(10),
  "tall-stack": atLeast(20),
  arch: [0.11, 0.16],
  "overhang-inside": atLeast(95),
  "chain-1e2": within(20),
  "conical-pendulum": within(10),
  "grasp-one": within(0.5),
  "grasp-twist": within(0.5),
  "incline-creep": within(0.3),
  "tumble-momentum": within(2),
  "tumble-energy": within(1),
  "tumble-flip": within(6),
  "bounce-1": within(3),
  "bounce-0.5": within(3),
  "far-origin-1e4": within(2),
};

export const DUAL_TRIALS: readonly Trial[] = [
  ...SAME_TARGETS.map((name) => SPATIAL_TRIALS_BY_NAME[name]),
  ...Object.entries(OWN_TARGETS).map(([name, target]) => ({ ...SPATIAL_TRIALS_BY_NAME[name], target })),
];
