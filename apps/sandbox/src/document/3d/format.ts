import { destroyPhysics, loadScene, parseScene, type Scene } from "@saddle/engine/3d";
import type { SceneFormat } from "../format.js";

const EMPTY_SCENE: Scene = {
  version: 1,
  dimensions: 3,
  name: "Untitled",
  bodies: [
    {
      name: "ground",
      type: "static",
      position: [0, -0.5, 0],
      shapes: [{ type: "box", width: 40, height: 1, depth: 40 }],
    },
  ],
};

export const SPACE_FORMAT: SceneFormat = {
  empty: EMPTY_SCENE,
  parse: parseScene,
  check: (scene: Scene) => destroyPhysics(loadScene(scene)),
};
