// Looking inside the step: counts, times, and the structures behind the debug overlays.
import { fatBoxOf } from "@saddle/collision";
import { NONE, type Physics, PieceFlag, type Point, invalidValue } from "@saddle/core";
import { engineOf } from "./state.js";

/** What a world holds, and what its last step did. */
export interface Statistics {
  bodies: number;
  awakeBodies: number;
  shapes: number;
  joints: number;
  /** Pairs of convex pieces whose boxes overlap, and those of them that touch. */
  pairs: number;
  contacts: number;
  /** Bounces, and whether any that would have had its exact time of impact went without, for want of time. */
  impacts: number;
  impactsCapped: boolean;
  /** The bodies whose step the auto solver cut into shorter ones. */
  slicedBodies: number;
  /** What the primal solver had, and its linear solves. */
  primalIslands: number;
  primalBodies: number;
  primalIterations: number;
  /** Islands on which it did not converge, and which the dual solver took for that step. */
  primalFallbacks: number;
  /** The size of the world's WebAssembly memory. */
  memoryBytes: number;
}

/** An axis-aligned box in the world, m. */
export interface DebugBox {
  min: Point;
  max: Point;
}

/** Counts of what the world holds, and of what its last step did. */
export function getStatistics(physics: Physics): Statistics {
  const { kernels, heap } = engineOf(physics);
  const { impacts, impactsCapped, primalIslands, primalBodies, primalIterations, primalFallbacks } = kernels.tally;
  return {
    bodies: kernels.countBodies(),
    awakeBodies: kernels.countAwakeBodies(),
    shapes: kernels.countShapes(),
    joints: kernels.countJoints(),
    pairs: kernels.countContacts(false),
    contacts: kernels.countContacts(true),
    impacts,
    impactsCapped,
    slicedBodies: kernels.tally.slicedBodies,
    primalIslands,
    primalBodies,
    primalIterations,
    primalFallbacks,
    memoryBytes: heap.bytes.length,
  };
}

/** Turns the timing of systems on or off. It has no effect on the motion. */
export function setProfiling(physics: Physics, enabled: boolean): void {
  if (typeof enabled !== "boolean") throw invalidValue("enabled", "true or false", enabled);
  engineOf(physics).profile = enabled ? (Object.create(null) as Record<string, number>) : undefined;
}

/** The time that each system took in the last step, ms, by name. It is empty unless profiling is on. */
export function getProfile(physics: Physics): Record<string, number> {
  const { profile = {}, systems } = engineOf(physics);
  return Object.fromEntries(
    systems.filter(({ name }) => Object.hasOwn(profile, name)).map(({ name }) => [name, profile[name]]),
  );
}

/** The broad phase's fattened boxes: one for each convex piece of each shape. */
export function getDebugBounds(physics: Physics): (DebugBox & { shape: number })[] {
  const state = engineOf(physics);
  const { pieces, shapes } = state.kernels;
  const boxes = pieces.map(({ flags, shape }, slot) => {
    if (!(flags & PieceFlag.Enabled)) return [];
    const { minX, minY, maxX, maxY } = fatBoxOf(state, slot);
    return [{ shape: shapes.at(shape).entity, min: [minX, minY] as Point, max: [maxX, maxY] as Point }];
  });
  return boxes.flat();
}

/** The cells of the quadtree over the shapes that are moving, whichever broad phase is in use. */
export function getDebugCells(physics: Physics): DebugBox[] {
  const { kernels } = engineOf(physics);
  kernels.buildQuadtree();
  return kernels.cells.map(({ x, y, halfSize }) => ({
    min: [x - halfSize, y - halfSize],
    max: [x + halfSize, y + halfSize],
  }));
}

/** The groups of dynamic bodies that contacts and joints link together. Each sleeps, and changes solver, as one. */
export function getIslands(physics: Physics): number[][] {
  const { kernels } = engineOf(physics);
  kernels.listIslands();
  const islands: number[][] = [[]];
  for (const entity of kernels.listing.items.subarray(0, kernels.listing.length)) {
    if (entity === NONE) islands.push([]);
    else islands[islands.length - 1].push(entity);
  }
  return islands.slice(0, -1);
}
