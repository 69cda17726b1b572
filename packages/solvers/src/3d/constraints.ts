import {
  AngleKind,
  type ConstraintRecord,
  type JointDefinition,
  NO_ROTATION,
  ORIGIN,
  type SpatialCore,
  type Vector,
  bodyOf,
} from "@saddle/core/3d";
import { vec3 } from "gl-matrix";
import type { ConstraintSpace } from "../constraints.js";
import type { SpatialTerm } from "./angles.js";
import { recipeFor } from "./recipes.js";
import { withWinding } from "./winding.js";

export const spatialConstraints: ConstraintSpace = { recipeFor, inertiaAbout, writeFrame, forceOf, differs, upToDate };

/** At least that about any axis: no principal moment is above half the sum of the three. */
function inertiaAbout(state: SpatialCore, body: number, anchor: Vector = ORIGIN): number {
  const { mass, inertiaXX, inertiaYY, inertiaZZ } = state.bodies.component;
  const { localCenterX, localCenterY, localCenterZ } = bodyOf(state, body);
  const aboutCenter = (inertiaXX[body] + inertiaYY[body] + inertiaZZ[body]) / 2;
  return aboutCenter + mass[body] * vec3.squaredDistance(anchor, [localCenterX, localCenterY, localCenterZ]);
}

function writeFrame(record: ConstraintRecord, term: SpatialTerm): void {
  const { anchorA = ORIGIN, anchorB = ORIGIN, axis = ORIGIN, frameA = NO_ROTATION, frameB = NO_ROTATION } = term;
  [record.anchorAX, record.anchorAY, record.anchorAZ] = anchorA;
  [record.anchorBX, record.anchorBY, record.anchorBZ] = anchorB;
  [record.axisX, record.axisY, record.axisZ] = axis;
  [record.frameAX, record.frameAY, record.frameAZ, record.frameAW] = frameA;
  [record.frameBX, record.frameBY, record.frameBZ, record.frameBW] = frameB;
  record.angleKind = term.angleKind ?? AngleKind.Turn;
  record.lastAngle = term.lastAngle ?? 0;
}

function forceOf(record: ConstraintRecord): Partial<ConstraintRecord> {
  const { force, forceY, forceZ, angleKind, axisX, axisY, axisZ, coefficient } = record;
  return { force, forceY, forceZ, angleKind, axisX, axisY, axisZ, coefficient };
}

/** The coefficient tells a wheel's spin from its steering. A record holds its axis in f32. */
function differs(record: ConstraintRecord, term: SpatialTerm): boolean {
  const { angleKind = AngleKind.Turn, axis = ORIGIN, coefficient = 1 } = term;
  const isAlongAxis = [record.axisX, record.axisY, record.axisZ].every((part, i) => part === Math.fround(axis[i]));
  return !isAlongAxis || record.angleKind !== angleKind || record.coefficient !== coefficient;
}

function upToDate({ kernels }: SpatialCore, slot: number, joint: JointDefinition): JointDefinition {
  return withWinding(joint, kernels.joints.at(slot).firstConstraint, (index) => kernels.constraints.at(index));
}
