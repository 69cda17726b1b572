// What the benchmark asks of a 3D engine.
import type { Point, Rotation, Scene } from "@saddle/core/3d";
import type { LoadOptions, World } from "../../engines/engine.js";

export interface BodyState {
  position: Point;
  rotation: Rotation;
  velocity: Point;
  angularVelocity: Point;
}

/** A world in space. */
export interface Simulation extends World<BodyState> {
  /** The distance to the first hit. `direction` is a unit vector. */
  castRay(origin: Point, direction: Point, maxDistance: number): number | undefined;
}

export type Engine = (scene: Scene, options: Pick<LoadOptions, "sleep" | "solver">) => Simulation;
