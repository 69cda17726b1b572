// The angles between a joint's two frames, as coordinates for its recipe.
import { AngleKind, Measure, type Quaternion, type SharedAnchor, type Vector, type Winding } from "@saddle/core/3d";
import { type Coordinate, type Term, measured } from "../primitives.js";

export interface SpatialTerm extends Term {
  anchorA?: Vector;
  anchorB?: Vector;
  axis?: Vector;
  angleKind?: AngleKind;
  frameA?: Quaternion;
  frameB?: Quaternion;
  /** An azimuth is the value within half a turn of this. */
  lastAngle?: number;
}

export const FULL_TURN = 2 * Math.PI;

export const X_AXIS: Vector = [1, 0, 0];
export const Y_AXIS: Vector = [0, 1, 0];
export const Z_AXIS: Vector = [0, 0, 1];
export const AXES = [X_AXIS, Y_AXIS, Z_AXIS];

/** `axis` is in A's frame. */
export function angleOf(joint: SharedAnchor & Winding, angleKind: AngleKind, axis?: Vector): Coordinate {
  const { localFrameA: frameA, localFrameB: frameB, turns = 0 } = joint;
  const lastAngle = angleKind === AngleKind.Azimuth ? FULL_TURN * turns : 0;
  const term: SpatialTerm = {
    ...(measured(joint, Measure.Angle, axis)[0] as SpatialTerm),
    angleKind,
    frameA,
    frameB,
    lastAngle,
  };
  return [term];
}

/** The three parts of the rotation vector. */
export function rotationOf(joint: SharedAnchor): Coordinate[] {
  return AXES.map((axis) => angleOf(joint, AngleKind.Turn, axis));
}
