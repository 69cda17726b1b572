// For packages that serve worlds of either dimension. Nothing here leads to the kernels of one: a world brings its own.
import type { Physics as PlanarPhysics } from "@saddle/core";
import type { Physics as SpatialPhysics } from "@saddle/core/3d";
import { type AnyPhysics, Phase } from "@saddle/core/shared";
import * as planarJoints from "./2d/joint-state.js";
import * as planarMotion from "./2d/motion.js";
import * as spatialJoints from "./3d/joint-state.js";
import * as spatialMotion from "./3d/motion.js";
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

export function getCenterOfMass(physics: AnyPhysics, body: number): number[] {
  if (dimensionsOf(physics) === 3) return spatialMotion.getCenterOfMass(physics as SpatialPhysics, body);
  return planarMotion.getCenterOfMass(physics as PlanarPhysics, body);
}

export function getJointState(physics: AnyPhysics, joint: number): planarJoints.JointState | spatialJoints.JointState {
  if (dimensionsOf(physics) === 3) return spatialJoints.getJointState(physics as SpatialPhysics, joint);
  return planarJoints.getJointState(physics as PlanarPhysics, joint);
}
