// How a scene's bodies look, beyond their shapes.
import type { BodyDefinition, Scene } from "@saddle/core/3d";
import { paintOf } from "@saddle/render/shared";
import { defaultColor } from "@saddle/three";
import { least } from "../../lists.js";
import { memoized } from "../../memo.js";
import { boundsOfAll } from "../views.js";
import { spaceViewpoint } from "./camera.js";

export const colorOf = (body: BodyDefinition, index: number): number => paintOf(body) ?? defaultColor(body, index);

/** The height of the grid: the top of the widest floor, and without one 0, or the scene's foot if that is lower. */
export const groundLevelOf = memoized((scene: Scene): number => {
  const slabs = scene.bodies.filter((body) => body.type === "static" && body.shapes?.[0]?.type === "box");
  const floor = least(
    slabs.map(spaceViewpoint.boundsOf).filter((bounds) => spaceViewpoint.isFlat(bounds)),
    ({ min, max }) => (min[0] - max[0]) * (max[2] - min[2]),
  );
  return floor?.max[1] ?? (scene.bodies.length > 0 ? Math.min(0, boundsOfAll(scene).min[1]) : 0);
});
