import {
  type BroadPhase,
  type BroadPhaseName,
  type Point,
  type SceneSettings,
  type Vector,
  invalidValue,
} from "@saddle/core/3d";
import type { World } from "bitecs";

/** The settings that a world takes: those of a scene file, gravity, and a broad phase of your own. */
export interface PhysicsSettings extends Omit<SceneSettings, "broadPhase"> {
  /** m/s². Default: 9.81 m/s² towards −y. */
  gravity?: Vector;
  /** Default "auto". */
  broadPhase?: BroadPhaseName | BroadPhase;
}

/** A world's settings, with the defaults filled in. */
export interface Settings extends Required<Omit<PhysicsSettings, "gravity" | "bounceThreshold">> {
  gravity: Point;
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

/** The shared code would take a solver of the user's own, for which space has no problem to read. */
export function withNamedSolver<Given extends { solver?: unknown }>(settings: Given): Given {
  const solver = settings?.solver;
  if (typeof solver === "object" && solver !== null) throw invalidValue("solver", "a built-in solver's name", solver);
  return settings;
}
