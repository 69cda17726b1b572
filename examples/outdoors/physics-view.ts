import type { Physics } from "saddle-physics/3d";
import { createView, type View } from "saddle-physics/three";
import type { Object3D } from "three";

/** P lays a second view over the game, with what the engine sees. Returns what to call in each frame. */
export function showPhysicsOnKey(physics: Physics, scene: Object3D): () => void {
  let view: View | undefined;
  addEventListener("keydown", ({ code, repeat }) => {
    if (code !== "KeyP" || repeat) return;
    view?.destroy();
    view = view
      ? undefined
      : createView(physics, scene, { shapes: false, overlays: ["joints", "contacts", "forces", "bounds"] });
  });
  return () => view?.update();
}
