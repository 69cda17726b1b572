import type { Scene } from "@saddle/core/3d";
import { createSceneView } from "@saddle/three";
import type { Picture } from "../../ui/thumbnail.js";
import { isSeeThrough } from "../glass.js";
import type { AnyBounds } from "../viewpoint.js";
import { Orbit } from "./camera.js";
import { colorOf } from "./looks.js";
import { Studio } from "./studio.js";

/** One for all thumbnails. */
let studio: Studio | undefined;

/** Throws if the browser cannot draw with WebGL. */
function paint(context: CanvasRenderingContext2D, scene: Scene, view: AnyBounds): void {
  const { width, height } = context.canvas;
  const orbit = new Orbit();
  orbit.fit(view, { width, height });
  studio ??= new Studio();
  studio.resize(width, height, 1);
  const sceneView = createSceneView(studio.scene);
  try {
    // The symbols of joints would crowd so small a picture.
    sceneView.draw({ ...scene, joints: [] }, colorOf, isSeeThrough);
    studio.render(orbit);
    context.drawImage(studio.canvas, 0, 0);
  } finally {
    sceneView.destroy();
  }
}

export const SPACE_PAINTER = {
  pictureOf:
    (scene: Scene, view: AnyBounds): Picture =>
    (context) =>
      paint(context, scene, view),
};
