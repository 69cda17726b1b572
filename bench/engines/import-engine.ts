import type { Engine, PlanarEngineName } from "./engine.js";

/** Imports one engine and no other, so that a process pays only for the one that it measures. */
export async function importEngine(name: PlanarEngineName, threads: number = 1): Promise<Engine> {
  if (name === "saddle") return (await import("./saddle.js")).loadIntoSaddle;
  if (name === "box2d") return (await import("./box2d.js")).startBox2d(threads);
  const { startRapier } = await import("./rapier.js");
  if (name === "rapier-new") return startRapier(await import("@dimforge/rapier2d-compat"));
  // The two builds' classes are distinct types with the same members, bar those that the adapter tests for.
  return startRapier((await import("@dimforge/rapier2d-simd-compat")) as unknown as Parameters<typeof startRapier>[0]);
}
