// For packages that serve worlds of either dimension. Nothing here leads to the kernels of one: a world brings its own.
import { type AnyPhysics, Phase } from "@saddle/core/shared";
import { restore, snapshot } from "./formats/snapshot/rollback.js";
import { engineOf } from "./world/state.js";
import { createPhysics } from "./world/world.js";

export { listBodies, setBody } from "./objects/bodies.js";
export { getJoint, listJoints } from "./objects/joints.js";
export { type AnyExplosion, eyeOf, strengthOf } from "./world/blast.js";
export { bodyEvents, jointEvents } from "./world/events.js";
export { getSettings, setSettings, setSolver } from "./world/settings.js";
export { step } from "./world/step.js";
export { addSystem, removeSystem } from "./world/systems.js";
export { destroyPhysics } from "./world/world.js";

export function dimensionsOf(physics: AnyPhysics): number {
  return engineOf(physics, Phase.InCallback).space.planner.dimensions;
}

/** A new world in the same state, without the user's code. */
export function copyPhysics<World extends AnyPhysics>(physics: World): World {
  const { space, settings } = engineOf(physics);
  const bytes = snapshot(physics);
  const copy = createPhysics(space, { unitsPerMeter: settings.unitsPerMeter });
  restore(copy, bytes);
  return copy as World;
}
