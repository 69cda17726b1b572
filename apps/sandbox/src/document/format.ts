// What the document needs of a dimension's engine.
import { destroyPhysics, loadScene, parseScene, type Scene } from "@saddle/engine";
import { PerDimension, type AnyScene } from "../dimension.js";

export interface SceneFormat {
  /** What a new scene starts as. */
  readonly empty: AnyScene;
  /** Throws the engine's own error if the text is no scene. `source` names where it came from. */
  parse(text: string | Uint8Array, source?: string): AnyScene;
  /** Throws the engine's own error if it cannot load the scene. */
  check(scene: AnyScene): void;
}

export const EMPTY_SCENE: Scene = {
  version: 1,
  name: "Untitled",
  bodies: [{ name: "ground", type: "static", position: [0, -0.5], shapes: [{ type: "box", width: 40, height: 1 }] }],
};

export const formats = new PerDimension<SceneFormat>({
  empty: EMPTY_SCENE,
  parse: parseScene,
  check: (scene: Scene) => destroyPhysics(loadScene(scene)),
});
