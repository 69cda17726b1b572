// What the benchmark asks of an engine. Adapters cover what the benchmark's scenes use, at the engine's own defaults.
import type { BodyDefinition, Point, Scene, SceneSettings, Vector } from "@saddle/core";

export const TIME_STEP = 1 / 60;

const PLANAR_TITLES = {
  saddle: "Saddle",
  box2d: "Box2D v3",
  rapier: "Rapier 0.19 SIMD",
  "rapier-new": "Rapier 0.21",
} as const;
const SPATIAL_TITLES = {
  "saddle-3d": "Saddle",
  "rapier-3d": "Rapier 0.21 SIMD",
  jolt: "Jolt",
  "jolt-simd": "Jolt SIMD",
  havok: "Havok",
} as const;
export const ENGINE_TITLES = { ...PLANAR_TITLES, ...SPATIAL_TITLES };

export type PlanarEngineName = keyof typeof PLANAR_TITLES;
export type SpatialEngineName = keyof typeof SPATIAL_TITLES;
export type EngineName = PlanarEngineName | SpatialEngineName;

export const isSpatial = (engine: EngineName): engine is SpatialEngineName => engine in SPATIAL_TITLES;

export interface LoadOptions extends Pick<SceneSettings, "solver" | "broadPhase"> {
  sleep: boolean;
  /** For Box2D. Default 1. */
  threads?: number;
}

export interface BodyState {
  position: Point;
  angle: number;
  velocity: Point;
  angularVelocity: number;
}

/** A loaded scene of any dimension. Bodies are named by their index in it. */
export interface World<State> {
  step(): void;
  state(index: number): State;
  /** Takes a snapshot and restores it. Returns its size in bytes. */
  rollBack?(): number;
  /** Takes a step, and returns the time of each system in it, ms. */
  profileStep?(): Record<string, number>;
  /** What the world holds outside the JavaScript heap, bytes. */
  memory?(): number;
  free(): void;
}

/** A world in the plane. */
export interface Simulation extends World<BodyState> {
  /** Destroys a body, and creates another that takes its index. */
  replace(index: number, body: BodyDefinition): void;
  /** The distance to the first hit. `direction` is a unit vector. */
  castRay(origin: Vector, direction: Vector, maxDistance: number): number | undefined;
}

export type Engine = (scene: Scene, options: LoadOptions) => Simulation;

/** The scene format's defaults, for the peers. */
export const DEFAULTS = { gravity: [0, -9.81], density: 1, friction: 0.6, restitution: 0 } as const;

/** Thrown for a scene that an engine, or its adapter, cannot express. */
export class Unsupported extends Error {}
