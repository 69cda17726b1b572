// Looking inside the step: counts, times and islands.
import { type AnyPhysics, NONE, invalidValue } from "@saddle/core/shared";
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

/** Counts of what the world holds, and of what its last step did. */
export function getStatistics(physics: AnyPhysics): Statistics {
  const { kernels, heap } = engineOf(physics);
  const { impacts, impactsCapped, primalIslands, primalBodies, primalIterations, primalFallbacks } = kernels.counters;
  return {
    bodies: kernels.countBodies(),
    awakeBodies: kernels.countAwakeBodies(),
    shapes: kernels.countShapes(),
    joints: kernels.countJoints(),
    pairs: kernels.countContacts(false),
    contacts: kernels.countContacts(true),
    impacts,
    impactsCapped,
    slicedBodies: kernels.counters.slicedBodies,
    primalIslands,
    primalBodies,
    primalIterations,
    primalFallbacks,
    memoryBytes: heap.bytes.length,
  };
}

/** Turns the timing of systems on or off. It has no effect on the motion. */
export function setProfiling(physics: AnyPhysics, enabled: boolean): void {
  if (typeof enabled !== "boolean") throw invalidValue("enabled", "true or false", enabled);
  engineOf(physics).profile = enabled ? (Object.create(null) as Record<string, number>) : undefined;
}

/** The time that each system took in the last step, ms, by name. It is empty unless profiling is on. */
export function getProfile(physics: AnyPhysics): Record<string, number> {
  const { profile = {}, systems } = engineOf(physics);
  return Object.fromEntries(
    systems.filter(({ name }) => Object.hasOwn(profile, name)).map(({ name }) => [name, profile[name]]),
  );
}

/** The groups of dynamic bodies that contacts and joints link together. Each sleeps, and changes solver, as one. */
export function getIslands(physics: AnyPhysics): number[][] {
  const { kernels } = engineOf(physics);
  kernels.listIslands();
  const islands: number[][] = [[]];
  for (const entity of kernels.listing.items.subarray(0, kernels.listing.length)) {
    if (entity === NONE) islands.push([]);
    else islands[islands.length - 1].push(entity);
  }
  return islands.slice(0, -1);
}
