import type { Trial } from "../trial.js";
import { cardTrials } from "./cards.js";
import { graspTrials } from "./grasp.js";
import { impactTrials } from "./impacts.js";
import { inclineTrials } from "./incline.js";
import { jointTrials } from "./joints.js";
import { masonryTrials } from "./masonry.js";
import { overlapTrials } from "./overlap.js";
import { pendulumTrials } from "./pendulum.js";
import { scaleTrials } from "./scale.js";
import { seamTrials } from "./seams.js";
import { stackTrials } from "./stacks.js";
import { tunnellingTrials } from "./tunnelling.js";

/** The report has a table for each. */
export const SUBJECTS: Readonly<Record<string, readonly Trial[]>> = {
  "Stacks and structures": [...stackTrials, ...cardTrials, ...masonryTrials],
  Joints: [...jointTrials, ...pendulumTrials],
  Friction: [...graspTrials, ...inclineTrials],
  Impacts: impactTrials,
  "Speed and seams": [...tunnellingTrials, ...seamTrials],
  "Scale and overlap": [...scaleTrials, ...overlapTrials],
};

export const TRIALS: readonly Trial[] = Object.values(SUBJECTS).flat();

export const TRIALS_BY_NAME: Readonly<Record<string, Trial>> = Object.fromEntries(
  TRIALS.map((trial) => [trial.name, trial]),
);
