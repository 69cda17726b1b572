import { BODY_TYPES } from "@saddle/engine";
import type { AnyPhysics } from "./engine.js";

/** A world that was loaded from a scene, with its ids for the scene's bodies and joints, in their order. */
export interface SceneWorld {
  readonly mirror: AnyPhysics;
  readonly bodies: readonly number[];
  readonly joints: readonly number[];
}

/** The ground, which has the id 0, is not. */
export const isDynamic = (physics: AnyPhysics, body: number): boolean =>
  body !== 0 && BODY_TYPES[physics.components.Body.type[body]] === "dynamic";
