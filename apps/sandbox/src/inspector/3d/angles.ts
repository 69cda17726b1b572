// Rotations are typed as three angles: a turn about y, then a tilt about the turned x, and then a roll about z.
import {
  composed,
  invalidValue,
  turnAbout,
  unitQuaternion,
  type Point,
  type Quaternion,
  type Rotation,
  type Vector,
} from "@saddle/core/3d";
import { Euler, Quaternion as ThreeQuaternion } from "three";
import { AXES, byAxis, tidyRotation } from "../../document/3d/geometry.js";
import { DEGREES_PER_RADIAN } from "../../format.js";
import { wrapped } from "../../geometry.js";
import { least } from "../../lists.js";
import { animated, triple, type Field } from "../field.js";

/** Decimals of a degree. A stored quaternion holds no more, least of all near a tilt of 90°. */
const DECIMALS = 6;

/** In degrees. Every rotation has two sets of angles, and this is the smaller. */
export function anglesOf(rotation: Quaternion): Point {
  const { x, y, z } = new Euler().setFromQuaternion(new ThreeQuaternion(...unitQuaternion(rotation)), "YXZ");
  const other = [Math.PI - x, y + Math.PI, z + Math.PI].map(wrapped);
  const angles = least([[x, y, z], other], (each) => Math.hypot(...each)) ?? other;
  return byAxis((axis) => Number((angles[axis] * DEGREES_PER_RADIAN).toFixed(DECIMALS)) + 0);
}

export const rotationFrom = (degrees: Vector): Rotation =>
  tidyRotation([1, 0, 2].map((axis) => turnAbout(AXES[axis], degrees[axis] / DEGREES_PER_RADIAN)).reduce(composed));

export const angles = (label: string, fallback: unknown = [0, 0, 0]): Field => ({
  ...triple(label, "°", fallback),
  form: { shown: anglesOf, stored: rotationFrom },
});

/** The track with what follows the time and the position replaced, in each keyframe that has `count` numbers there. */
function mapTurns(track: unknown, count: number, change: (turn: never) => readonly number[]): unknown {
  const { keyframes } = track as { keyframes?: unknown };
  if (!Array.isArray(keyframes)) return track;
  const mapped = keyframes.map((frame: unknown, index) => {
    const isWhole = Array.isArray(frame) && frame.length === 4 + count && frame.every(Number.isFinite);
    if (!isWhole) throw invalidValue(`Keyframe ${index} of the path`, KEYFRAME, frame);
    return [...frame.slice(0, 4), ...change(frame.slice(4) as never)];
  });
  return { ...(track as object), keyframes: mapped };
}

const KEYFRAME = "[t, x, y, z, x°, y°, z°]";

export const PATH: Field = {
  ...animated("Path", "°", `[${KEYFRAME}, …]`),
  form: { shown: (track) => mapTurns(track, 4, anglesOf), stored: (track) => mapTurns(track, 3, rotationFrom) },
};
