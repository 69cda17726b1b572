// Parts of 3D scenes, and what the engine makes of them.
import "./navigator.js";
import { listBodies, listJoints, loadScene, saveScene, step } from "@saddle/engine/3d";
import { Quaternion, Vector3 } from "three";
import { SPACE_MEASURES } from "../../src/document/3d/measures.js";
import { spotsAlong } from "../../src/document/3d/probing.js";
import { measures } from "../../src/document/measures.js";

measures.provide(SPACE_MEASURES);

export const box = (position, [width, height, depth] = [1, 1, 1], more = {}) => ({
  position,
  shapes: [{ type: "box", width, height, depth }],
  ...more,
});

export const ball = (position, radius = 0.5, more = {}) => ({
  position,
  shapes: [{ type: "sphere", radius }],
  ...more,
});

export const GROUND = box([0, -0.5, 0], [40, 1, 40], { type: "static" });

export const sceneOf = (bodies, joints = [], more = {}) => ({ dimensions: 3, bodies, joints, ...more });

export const only = (...bodies) => ({ bodies, joints: [] });

export function loaded(scene) {
  const physics = loadScene(scene);
  return { physics, bodies: listBodies(physics), joints: listJoints(physics) };
}

/** In local form, as the engine saves it. */
export function after(steps, scene) {
  const physics = loadScene(scene);
  for (let count = 0; count < steps; count++) step(physics, 1 / 60);
  return saveScene(physics);
}

export function dice(seed) {
  let state = 7919 * seed + 1;
  const between = (low, high) => low + ((high - low) * (state = (state * 48271) % 2147483647)) / 2147483647;
  const vector = (size = 1) => [0, 1, 2].map(() => between(-size, size));
  const rotation = () => new Quaternion(...vector(), between(-1, 1)).normalize().toArray();
  return { between, vector, rotation };
}

/** The mouse over a point, seen from `eye`. The window is the world's x and y, at 50 pixels a metre. */
export function aimAt(scene, point, eye = [3, 8, 14], more = {}) {
  const ray = {
    origin: eye,
    direction: new Vector3(...point)
      .sub(new Vector3(...eye))
      .normalize()
      .toArray(),
  };
  const project = ([x, y]) => [50 * x, -50 * y];
  const settings = { pixel: 0.02, reach: 7, step: 0.25, snaps: true, shift: false, alone: false, meter: 1 };
  return { ray, spots: spotsAlong(scene, ray), screen: project(point), project, ...settings, ...more };
}
