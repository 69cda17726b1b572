// A world, and the code that a user plugs into one, as they are in any space. Each space narrows them for its entry.
import type { World } from "bitecs";

export interface AnyPhysics {
  readonly ecs: World;
  readonly components: Readonly<Record<"Body" | "Shape" | "Joint" | "Contact", object>>;
  readonly systems: readonly AnySystem[];
  readonly time: number;
  readonly stepCount: number;
}

export interface AnySystem {
  readonly name: string;
  run(physics: AnyPhysics, dt: number): void;
}

export interface AnySolver {
  readonly name: string;
  solve(physics: AnyPhysics, dt: number): void;
}

export interface AnyBroadPhase {
  readonly name: string;
  findPairs(boxes: readonly object[], report: (first: number, second: number) => void): void;
}

/** Says whether two shapes, given as entity ids, may collide. */
export type PairFilter = (shapeA: number, shapeB: number) => boolean;
