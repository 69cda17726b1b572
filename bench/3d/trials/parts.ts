// What the 3D trials build their scenes from.
import { ORIGIN, type BodyDefinition, type JointDefinition, type Scene } from "@saddle/core/3d";
import type { Load as LoadOf, Trial as TrialOf } from "../../accuracy/trial.js";
import type { BodyState } from "../engines/engine.js";

export {
  along,
  body,
  box,
  capsule,
  cube,
  cylinder,
  fixed,
  ground,
  hook,
  sphere,
} from "../../../packages/gallery/src/3d/parts/bodies.js";
export { anyRotation } from "../../../packages/gallery/src/3d/parts/geometry.js";
export { gridMesh } from "../../../packages/gallery/src/3d/parts/terrain.js";
export { SEED, SIDES, radians, seededRandom, times } from "../../accuracy/parts.js";

export type Load = LoadOf<Scene, BodyState>;
export type Trial = TrialOf<Load>;

export function sceneOf(bodies: readonly BodyDefinition[], joints: readonly JointDefinition[] = []): Scene {
  return { dimensions: 3, bodies, joints };
}

export const weightless = (bodies: readonly BodyDefinition[]): Scene => ({ ...sceneOf(bodies), gravity: ORIGIN });
