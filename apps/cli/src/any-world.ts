// Scenes, worlds and poses of either dimension.
import * as planar from "@saddle/engine";
import * as spatial from "@saddle/engine/3d";
import type { LabSolver } from "@saddle/lab";

export type AnyScene = planar.Scene | spatial.Scene;
export type AnyWorld = planar.Physics | spatial.Physics;

/** Of a body's origin, in the scene's units: x, y and an angle, or x, y, z and a quaternion. */
export type AnyPose = readonly number[];

export const isSpatial = (scene: AnyScene): scene is spatial.Scene => "dimensions" in scene;
export const isSpatialWorld = (physics: AnyWorld): physics is spatial.Physics => "z" in physics.components.Body;

interface LoadOptions extends Pick<planar.SceneSettings, "sleep" | "substeps" | "iterations"> {
  solver?: planar.SolverName | LabSolver;
}

export function loadAnyScene(scene: AnyScene, options: LoadOptions = {}): AnyWorld {
  return isSpatial(scene) ? spatial.loadScene(scene, options) : planar.loadScene(scene, options);
}

export function poseOf({ components: { Body } }: AnyWorld, id: number): AnyPose {
  if (!("z" in Body)) return [Body.x[id], Body.y[id], Body.angle[id]];
  return [Body.x[id], Body.y[id], Body.z[id], Body.qx[id], Body.qy[id], Body.qz[id], Body.qw[id]];
}

export function velocityOf({ components: { Body } }: AnyWorld, id: number): number[] {
  return "z" in Body ? [Body.vx[id], Body.vy[id], Body.vz[id]] : [Body.vx[id], Body.vy[id]];
}

const positionOf = (pose: AnyPose): AnyPose => pose.slice(0, pose.length === 3 ? 2 : 3);

export function distanceBetween(a: AnyPose, b: AnyPose): number {
  return Math.hypot(...positionOf(a).map((along, axis) => along - b[axis]));
}

/** rad. In the plane it counts whole turns. */
export function turnBetween(a: AnyPose, b: AnyPose): number {
  if (a.length === 3) return Math.abs(a[2] - b[2]);
  const cosOfHalf = a[3] * b[3] + a[4] * b[4] + a[5] * b[5] + a[6] * b[6];
  return 2 * Math.acos(Math.min(1, Math.abs(cosOfHalf)));
}
