// What the paper's experiments add to their scenes in the gallery: a sweep, and the one figure that each is about.
import type { Scene } from "@saddle/core";
import type { Settings, Sweep } from "../options.js";
import { MILLIMETRES, type Run } from "./run.js";

export interface Experiment {
  readonly solvers?: readonly string[];
  readonly settings?: Settings;
  readonly sweep?: Sweep;
  /** The value of its own sweep whose runs the report shows first. Default: the last. */
  readonly featured?: number;
  /** When conditioning and convergence are measured, as a share of the run. Default 0.5. */
  readonly probeAt?: number;
  readonly plotsContactForces?: boolean;
  /** `from` is the time that it counts from, s. Default 0. */
  readonly score?: { readonly label: string; readonly from?: number; of(run: Run, scene: Scene): number };
}

const indexOf = ({ bodies }: Scene, name: string): number => bodies.findIndex((body) => body.name === name);

/** A card counts as fallen once it has turned this far, rad. */
const FALLEN_TURN = 0.2;

export const experiments: ReadonlyMap<string, Experiment> = new Map<string, Experiment>([
  [
    "card-stack",
    {
      sweep: { name: "iterations", values: [3, 10, 30, 100] },
      featured: 10,
      score: {
        label: "cards fallen",
        of: ({ markedPoses, poses }) =>
          poses.filter((pose, i) => Math.abs(pose[2] - markedPoses[i][2]) > FALLEN_TURN).length,
      },
    },
  ],
  [
    "grasp",
    {
      sweep: { name: "friction-stiffness", values: [1e2, 1e3, 1e4, 1e5] },
      featured: 1e2,
      probeAt: 0.55,
      score: {
        label: "object slid, mm",
        // The lift begins. Until the fingers have closed, the hand can sag without the object.
        from: 1,
        of({ markedPoses, poses }, scene) {
          const riseOf = (body: number): number => poses[body][1] - markedPoses[body][1];
          return MILLIMETRES * Math.abs(riseOf(indexOf(scene, "left finger")) - riseOf(indexOf(scene, "object")));
        },
      },
    },
  ],
  [
    "mass-ratio",
    {
      sweep: { name: "ratio", values: [1, 10, 1e2, 1e3, 1e4, 1e5, 1e6] },
      featured: 1e4,
      score: {
        label: "load sank, mm",
        // At its deepest: a load that is thrown back up can end anywhere.
        of({ markedPoses, lowest }, scene) {
          const load = indexOf(scene, "load");
          return MILLIMETRES * (markedPoses[load][1] - lowest[load]);
        },
      },
    },
  ],
  ["stiffness-ratio", { sweep: { name: "ratio", values: [1, 10, 1e2, 1e3, 1e4, 1e5, 1e6] }, featured: 1e4 }],
  ["well-conditioned", { sweep: { name: "iterations", values: [3, 10, 30, 100] } }],
  [
    "force-distribution",
    {
      solvers: ["primal-jacobi", "dual-jacobi", "dual-gauss-seidel", "primal", "dual"],
      // Soft supports would share the load evenly by themselves, and much stiffer ones chatter on the rounding of their depth.
      settings: { contactStiffness: 1e8 },
      plotsContactForces: true,
      score: {
        label: "spread of forces, %",
        of({ contactForces: forces }) {
          const mean = forces.reduce((sum, force) => sum + force, 0) / forces.length;
          return (100 * (Math.max(...forces) - Math.min(...forces))) / mean;
        },
      },
    },
  ],
]);
