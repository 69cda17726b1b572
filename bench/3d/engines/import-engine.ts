import type { SpatialEngineName } from "../../engines/engine.js";
import type { Engine } from "./engine.js";

/** Imports one engine and no other, so that a process pays only for the one that it measures. */
export async function importSpatialEngine(name: SpatialEngineName): Promise<Engine> {
  if (name === "saddle-3d") return (await import("./saddle.js")).loadIntoSaddle;
  if (name === "rapier-3d") return (await import("./rapier.js")).startRapier();
  if (name === "havok") return (await import("./havok.js")).startHavok();
  const build = await (name === "jolt" ? import("jolt-physics/wasm") : import("jolt-physics/wasm-multithread"));
  return (await import("./jolt.js")).adaptJolt(await build.default());
}
