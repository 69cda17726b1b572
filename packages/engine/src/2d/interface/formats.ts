// The functions of formats/, with the plane's types.
import type { Input, Physics, Scene } from "@saddle/core";
import type { AnySceneSource } from "../../formats/scene-plan.js";
import type { SceneEntities } from "../../formats/scenes.js";
import * as scenes from "../../formats/scenes.js";
import type { RestoreOptions } from "../../formats/snapshot/rollback.js";
import * as rollback from "../../formats/snapshot/rollback.js";
import { planner } from "../planner.js";
import type { PhysicsOptions } from "../settings.js";
import { plane } from "../space.js";

/** A scene as an object, as JSON text, or as the bytes of a file. */
export type SceneSource = Scene | string | Uint8Array | ArrayBuffer;

/** Checks a scene as `loadScene` would, and returns it as an object. `fileName` starts the message of any error. */
export function parseScene(source: Input<SceneSource>, fileName?: string): Scene {
  return scenes.parseScene(planner, source as AnySceneSource, fileName) as Scene;
}

/** Makes a world from a scene. The options override the scene's settings. */
export function loadScene(source: Input<SceneSource>, options: Input<PhysicsOptions> = {}): Physics {
  return scenes.loadScene(plane, source as AnySceneSource, options as PhysicsOptions) as Physics;
}

/** Adds a scene's bodies and joints to a world: all of them, or none. Its settings are left out. */
export function addScene(physics: Physics, source: Input<SceneSource>): SceneEntities {
  return scenes.addScene(physics, source as AnySceneSource);
}

/** The world as a scene, from which the same motion carries on. For the same bits, take a `snapshot`. */
export function saveScene(physics: Physics): Scene {
  return scenes.saveScene(physics) as Scene;
}

/**
 * All of a world's state. Code is not state: your own systems, solver, broad phase, pair filter, contact modifier and force fields are left
 * out. `spent` is an earlier snapshot that you are done with: it may be overwritten, which is faster than taking new memory.
 */
export function snapshot(physics: Physics, spent?: Uint8Array): Uint8Array {
  return rollback.snapshot(physics, spent);
}

/**
 * Puts a world back as it was at a snapshot, which may be another world's. Entity ids are kept, and the same calls then
 * give the same bits. A snapshot that cannot be restored throws, and changes nothing.
 */
export function restore(physics: Physics, bytes: Uint8Array, options: RestoreOptions = {}): void {
  rollback.restore(physics, bytes, options);
}

/** 16 hexadecimal digits from every body's pose and velocity. It is the same in every runtime, whatever the ids are. */
export function stateHash(physics: Physics): string {
  return rollback.stateHash(physics);
}
