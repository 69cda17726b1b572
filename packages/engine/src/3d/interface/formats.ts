// Those functions of formats/ that have types of their own in space.
import type { Input, Physics, Scene } from "@saddle/core/3d";
import type { AnySceneSource } from "../../formats/scene-plan.js";
import type { SceneEntities } from "../../formats/scenes.js";
import * as scenes from "../../formats/scenes.js";
import { planner } from "../planner.js";
import type { PhysicsOptions } from "../settings.js";
import { space } from "../space.js";
import { inSpace } from "../state.js";

/** A scene as an object, as JSON text, or as the bytes of a file. */
export type SceneSource = Scene | string | Uint8Array | ArrayBuffer;

/** Checks a scene as `loadScene` would, and returns it as an object. `fileName` starts the message of any error. */
export function parseScene(source: Input<SceneSource>, fileName?: string): Scene {
  return scenes.parseScene(planner, source as AnySceneSource, fileName) as Scene;
}

/** Makes a world from a scene. The options override the scene's settings. */
export function loadScene(source: Input<SceneSource>, options: Input<PhysicsOptions> = {}): Physics {
  return scenes.loadScene(space, source as AnySceneSource, options as PhysicsOptions) as Physics;
}

/** Adds a scene's bodies and joints to a world: all of them, or none. Its settings are left out. */
export function addScene(physics: Physics, source: Input<SceneSource>): SceneEntities {
  return scenes.addScene(inSpace(physics), source as AnySceneSource);
}

/** The world as a scene, from which the same motion carries on. For the same bits, take a `snapshot`. */
export function saveScene(physics: Physics): Scene {
  const { version, ...contents } = scenes.saveScene(inSpace(physics));
  return { version, dimensions: 3, ...contents } as Scene;
}
