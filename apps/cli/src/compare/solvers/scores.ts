// The figures by which runs are judged, and what an experiment needs to measure its own.
import type { AnyPose, AnyScene } from "../../any-world.js";
import type { Trial } from "./cases.js";

/** In a metre. */
export const MILLIMETRES = 1000;

export interface Quantity {
  /** Its name in the JSON. */
  readonly key: string;
  readonly name: string;
  readonly unit?: string;
  /** Completes "Its name: …". */
  readonly meaning: string;
  /** A smaller difference between two runs is not worth a word, in its unit. */
  readonly resolution: number;
  /** A run that reaches this has failed at the task. */
  readonly failure?: number;
}

/** The world after a step. */
export interface Moment {
  readonly scene: AnyScene;
  /** s. */
  readonly time: number;
  readonly poses: readonly AnyPose[];
  /** At the score's `from`. */
  readonly marked: readonly AnyPose[];
  /** The normal force between each pair of shapes that touch, from left to right, N. Only at the end of a run. */
  readonly contactForces: readonly number[];
}

/** An error that an experiment measures: less is better. */
export interface Score extends Quantity {
  /** The time that it counts from, s. Default 0. */
  readonly from?: number;
  /** Takes the greatest of any step, and not the value at the end. */
  readonly isWorst?: boolean;
  of(moment: Moment): number;
}

/** A run that was solved to convergence, with the k (N/m) and k_f (N s/m) that it took. */
export interface Converged {
  readonly scene: AnyScene;
  readonly seconds: number;
  /** The step, s. */
  readonly h: number;
  readonly stiffness: number;
  readonly frictionStiffness: number;
  readonly scores: Readonly<Record<string, number>>;
}

export const bodyNamed = ({ bodies }: AnyScene, name: string): number => bodies.findIndex((body) => body.name === name);
export const labelOf = ({ name, unit }: Quantity): string => (unit ? `${name}, ${unit}` : name);

export interface Scorer {
  /** Takes the poses after each step. */
  observe(poses: readonly AnyPose[]): void;
  finish(contactForces: readonly number[]): Record<string, number>;
}

export function keepScores(scores: readonly Score[], { scene, dt }: Trial, start: readonly AnyPose[]): Scorer {
  const tallies = scores.map((score) => ({ score, marked: start, worst: 0 }));
  let [done, poses] = [0, start];
  const measure = ({ score, marked }: (typeof tallies)[number], contactForces: readonly number[] = []): number =>
    score.of({ scene, time: done * dt, poses, marked, contactForces });
  return {
    observe(latest) {
      [done, poses] = [done + 1, latest];
      for (const tally of tallies) {
        if (done <= Math.round((tally.score.from ?? 0) / dt)) tally.marked = poses;
        if (tally.score.isWorst) tally.worst = Math.max(tally.worst, measure(tally));
      }
    },
    finish: (contactForces) =>
      Object.fromEntries(
        tallies.map((tally) => [tally.score.key, tally.score.isWorst ? tally.worst : measure(tally, contactForces)]),
      ),
  };
}
