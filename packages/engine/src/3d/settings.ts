import type { BroadPhase, BroadPhaseName, Point, SceneSettings, Solver, SolverName, Vector } from "@saddle/core/3d";
import type { World } from "bitecs";

/** The settings that a world takes: those of a scene file, gravity, and code of your own. */
export interface PhysicsSettings extends Omit<SceneSettings, "solver" | "broadPhase"> {
  /** m/s². Default: 9.81 m/s² towards −y. */
  gravity?: Vector;
  /** Default "auto". */
  solver?: SolverName | Solver;
  /** Default "auto". */
  broadPhase?: BroadPhaseName | BroadPhase;
}

/** A world's settings, with the defaults filled in. */
export interface Settings extends Required<Omit<PhysicsSettings, "gravity" | "wind" | "bounceThreshold">> {
  gravity: Point;
  wind: Point;
  /** Undefined while it follows gravity. */
  bounceThreshold: number | undefined;
}

/** What `createPhysics` and `loadScene` take. */
export interface PhysicsOptions extends PhysicsSettings {
  /** The bodies to make room for. A world that outgrows it replaces its components' arrays. Default 256. */
  capacity?: number;
  /** The game's own bitecs world, for the bodies to live in. Default: a new one. */
  ecs?: World;
}
