// Which way up a 2D scene is shown. One in 3D is looked at from wherever the camera is put.
import { fallsToPlusY, isYDown } from "@saddle/render/shared";
import { dimensionsOf, inPlane, type AnyScene } from "../dimension.js";
import { annotated } from "./annotations.js";

/** `otherwise` is the answer for a scene that does not say. By default it follows gravity. */
export const showsYDown = (scene: AnyScene, otherwise?: boolean): boolean =>
  dimensionsOf(scene) === 2 && isYDown(inPlane(scene), otherwise);

/** The scene, with a note of which way is down, but only if its gravity would mislead and its user data has room. */
export function oriented<Scene extends AnyScene>(scene: Scene, yDown: boolean): Scene {
  try {
    return annotated(scene, "yAxis", yDown === fallsToPlusY(inPlane(scene)) ? undefined : yDown ? "down" : "up");
  } catch {
    return scene;
  }
}
