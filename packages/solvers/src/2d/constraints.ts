import { type ConstraintRecord, type PlanarCore, type Vector, bodyOf } from "@saddle/core";
import { vec2 } from "gl-matrix";
import type { ConstraintSpace } from "../constraints.js";
import type { Term } from "../primitives.js";
import { recipeFor } from "./recipes.js";

const ORIGIN: Vector = [0, 0];

export const planarConstraints: ConstraintSpace = { recipeFor, inertiaAbout, writeFrame, forceOf };

function inertiaAbout(state: PlanarCore, body: number, anchor: Vector = ORIGIN): number {
  const { mass, inertia } = state.bodies.component;
  const { localCenterX, localCenterY } = bodyOf(state, body);
  return inertia[body] + mass[body] * vec2.squaredDistance(anchor, [localCenterX, localCenterY]);
}

function writeFrame(record: ConstraintRecord, { anchorA = ORIGIN, anchorB = ORIGIN, axis = ORIGIN }: Term): void {
  record.anchorAX = anchorA[0];
  record.anchorAY = anchorA[1];
  record.anchorBX = anchorB[0];
  record.anchorBY = anchorB[1];
  record.axisX = axis[0];
  record.axisY = axis[1];
}

function forceOf({ force, forceY }: ConstraintRecord): Partial<ConstraintRecord> {
  return { force, forceY };
}
