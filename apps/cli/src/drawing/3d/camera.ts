import { cross, dot, lengthOf, normalized, plus, rotated, scaled, turnAbout } from "@saddle/core/3d";
import type { Point, Quaternion, Scene, Vector } from "@saddle/core/3d";
import type { AnyPose } from "../../any-world.js";

/** Three unit vectors: to the right, upwards, and towards whoever looks. */
export type Axes = readonly Vector[];

/** Radians: to the right of the front, and above the level. No face of a box is then seen edge on, nor two alike. */
const AZIMUTH = 0.5;
const ELEVATION = 0.36;

export function axesFacing(towards: Vector, up: Vector): Axes {
  const right = normalized(cross(up, towards));
  return [right, cross(towards, right), towards];
}

export const inAxes = (axes: Axes, point: Vector): Point => [
  dot(axes[0], point),
  dot(axes[1], point),
  dot(axes[2], point),
];

export const fromAxes = (axes: Axes, [x, y, z]: Vector): Point =>
  plus(plus(scaled(axes[0], x), axes[1], y), axes[2], z);

/** A view without perspective, in which gravity points down. Its front is +z, or −y where z is up. */
export function cameraFor({ gravity = [0, 0, 0] }: Scene): Axes {
  // A slope is often made by tilting gravity, and should not tilt the picture.
  const pulls = Array.from(gravity, Math.abs);
  const axis = lengthOf(gravity) > 0 ? pulls.indexOf(Math.max(...pulls)) : 1;
  const up: Point = [0, 0, 0];
  up[axis] = gravity[axis] > 0 ? -1 : 1;
  const level = rotated(axis === 2 ? [0, -1, 0] : [0, 0, 1], turnAbout(up, AZIMUTH));
  return axesFacing(plus(scaled(level, Math.cos(ELEVATION)), up, Math.sin(ELEVATION)), up);
}

export const rotationIn = (pose: AnyPose): Quaternion => [pose[3], pose[4], pose[5], pose[6]];

/** A point of a body, in the world. */
export const placedAt = (pose: AnyPose, point: Vector): Point =>
  plus([pose[0], pose[1], pose[2]], rotated(point, rotationIn(pose)));
