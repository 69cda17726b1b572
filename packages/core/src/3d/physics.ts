import type { World } from "bitecs";
import type { Components } from "./components.js";

/** A physics world. It is plain to read; everything that changes it is a function that takes it first. */
export interface Physics {
  /** The bitecs world that its entities are in. */
  readonly ecs: World;
  readonly components: Components;
  /** What a step runs, in order. */
  readonly systems: readonly System[];
  /** Simulated time, s. */
  readonly time: number;
  readonly stepCount: number;
}

/** One stage of a step. */
export interface System {
  readonly name: string;
  run(physics: Physics, dt: number): void;
}

/** Finds the velocities that satisfy a step's contacts and joints: see `readProblem` and `writeSolution`. */
export interface Solver {
  readonly name: string;
  solve(physics: Physics, dt: number): void;
}

/** An axis-aligned box in the world, m. */
export interface Bounds {
  readonly minX: number;
  readonly minY: number;
  readonly minZ: number;
  readonly maxX: number;
  readonly maxY: number;
  readonly maxZ: number;
}

/** Finds the shapes that may be touching. */
export interface BroadPhase {
  readonly name: string;
  /**
   * Must report, by their indices, every two boxes that overlap or touch. It may report others, and a pair more than
   * once. Shapes that have long been static or asleep are not among the boxes: the engine pairs those itself.
   */
  findPairs(boxes: readonly Bounds[], report: (first: number, second: number) => void): void;
}
