// What the paper's experiments add to their scenes in the gallery: a sweep, and the figures that each is about.
import { EARTH_GRAVITY } from "@saddle/core";
import { turnBetween } from "../../any-world.js";
import type { Settings, Sweep } from "../options.js";
import { explainGrasp, handShortfall, objectSlid } from "./grasp.js";
import { MILLIMETRES, bodyNamed, type Converged, type Score } from "./scores.js";

export interface Experiment {
  readonly settings?: Settings;
  readonly sweep?: Sweep;
  /** The value of its own sweep that the report leads with, and at which small steps and perturbed copies run unasked. */
  readonly featured?: number;
  /** The most of those copies, where the usual count would only repeat itself. */
  readonly copies?: number;
  /** When conditioning and convergence are measured, as a share of the run. Default 0.5. */
  readonly probeAt?: number;
  readonly plotsContactForces?: boolean;
  /** The first is the `score` of the results. */
  readonly scores?: readonly Score[];
  /** Nothing should move, so a displacement is an error. */
  readonly isAtRest?: boolean;
  /** What a reader could wrongly conclude from it. */
  readonly caveat?: string;
  /** Names the cause of what is left in a converged run. It completes "In the converged run, …". */
  explain?(converged: Converged): string;
}

/** A card counts as fallen once it has turned this far, rad. */
const FALLEN_TURN = 0.2;

const cardsFallen: Score = {
  key: "cardsFallen",
  name: "cards fallen",
  meaning: `those that end turned by more than ${FALLEN_TURN} rad`,
  resolution: 0,
  failure: 1,
  of: ({ marked, poses }) => poses.filter((pose, i) => turnBetween(pose, marked[i]) > FALLEN_TURN).length,
};

const loadSank: Score = {
  key: "loadSank",
  name: "load sank",
  unit: "mm",
  meaning: "at its deepest, since a load that is thrown back up can end anywhere",
  resolution: 0.05,
  // Half a box.
  failure: 500,
  isWorst: true,
  of({ marked, poses, scene }) {
    const load = bodyNamed(scene, "load");
    return MILLIMETRES * (marked[load][1] - poses[load][1]);
  },
};

const offRest: Score = {
  key: "offRest",
  name: "distance from rest",
  unit: "mm",
  meaning: "how far the lowest mass ends from where Hooke's law has it hang",
  resolution: 1,
  of({ marked, poses, scene: { bodies, joints = [] } }) {
    // A chain that swings does not come to rest.
    if (bodies.some(({ velocity }) => velocity)) return NaN;
    // Each spring bears the masses below it, of 1 kg each.
    const stretches = joints.map((joint, i) =>
      "spring" in joint && joint.spring ? ((joints.length - i) * EARTH_GRAVITY) / joint.spring.stiffness : 0,
    );
    const rest = marked[joints.length][1] - stretches.reduce((sum, stretch) => sum + stretch);
    return MILLIMETRES * Math.abs(poses[joints.length][1] - rest);
  },
};

const forceSpread: Score = {
  key: "forceSpread",
  name: "spread of forces",
  unit: "%",
  meaning: "the largest force on a support less the least, as a share of the mean, at the end",
  resolution: 1,
  of({ contactForces, scene }) {
    // A support that the beam has left bears nothing.
    const supports = scene.bodies.filter(({ type }) => type === "static");
    const forces = supports.map((_, i) => contactForces[i] ?? 0);
    const mean = forces.reduce((sum, force) => sum + force, 0) / forces.length;
    return mean > 0 ? (100 * (Math.max(...forces) - Math.min(...forces))) / mean : NaN;
  },
};

const ITERATIONS: Sweep = { name: "iterations", values: [3, 10, 30, 100] };
const RATIOS: Sweep = { name: "ratio", values: [1, 10, 1e2, 1e3, 1e4, 1e5, 1e6] };

const planar: Record<string, Experiment> = {
  "card-stack": { sweep: ITERATIONS, featured: 10, scores: [cardsFallen], isAtRest: true },
  grasp: {
    sweep: { name: "friction-stiffness", values: [1e2, 1e3, 1e4, 1e5] },
    featured: 1e5,
    probeAt: 0.55,
    scores: [objectSlid, handShortfall],
    explain: explainGrasp,
  },
  "mass-ratio": { sweep: RATIOS, featured: 1e4, scores: [loadSank] },
  "stiffness-ratio": {
    sweep: RATIOS,
    featured: 1e4,
    scores: [offRest],
    caveat:
      "A stiffness ratio slows projective only where springs turn: at --param swing=3, and not at the default of 0.",
  },
  "well-conditioned": { sweep: ITERATIONS, featured: 10, isAtRest: true },
  "force-distribution": {
    // Soft supports would share the load evenly by themselves, and much stiffer ones chatter on the rounding of their depth.
    settings: { contactStiffness: 1e8 },
    plotsContactForces: true,
    scores: [forceSpread],
  },
};

/** A contact in space has three times the rows, each twice as long. These keep a report to a minute or so. */
const SHORTER_ITERATIONS: Sweep = { ...ITERATIONS, values: [3, 10, 30] };
const changesInSpace: Record<string, Experiment> = {
  "card-stack": { sweep: SHORTER_ITERATIONS },
  grasp: {
    settings: { iterations: 30 },
    sweep: { name: "friction-stiffness", values: [1e3, 1e4, 1e5] },
    copies: 1,
    caveat: "An object that is never lifted slides little, so read its slide beside how far the hand is off course.",
  },
  "well-conditioned": { sweep: SHORTER_ITERATIONS },
};

const experiments = new Map([
  ...Object.entries(planar),
  ...Object.entries(planar).map(([name, one]) => [`${name}-3d`, { ...one, ...changesInSpace[name] }] as const),
]);

export const EXPERIMENT_NAMES = [...experiments.keys()];

/** Any other scene is an experiment with nothing of its own. */
export const experimentNamed = (name: string | undefined): Experiment => experiments.get(name ?? "") ?? {};
