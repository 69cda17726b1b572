// The joints that act on lengths and on other joints, whose recipes are the same in every space.
import {
  type AnyBodyJoint,
  type AnyVector,
  type GearJoint,
  Measure,
  type Reference,
  type TendonJoint,
  isRod,
} from "@saddle/core/shared";
import { type Context, type Coordinate, type Recipe, drives, hold, measured, scaled } from "./primitives.js";

interface AnyPulley extends AnyBodyJoint {
  bodyA: Reference;
  groundAnchorA: AnyVector;
  groundAnchorB: AnyVector;
  ratio?: number;
}

export function distanceJoint(joint: AnyBodyJoint, context: Context): Recipe {
  const distance = measured(joint, Measure.Distance);
  if (isRod(joint)) return [distance, hold(distance, joint.length)];
  return [distance, ...drives(distance, joint, joint.length ?? 0, context)];
}

export function ropeJoint(joint: AnyBodyJoint): Recipe {
  const distance = measured(joint, Measure.Distance);
  return [distance, hold(distance, -Infinity, joint.length)];
}

export function pulleyJoint(joint: AnyPulley): Recipe {
  const side = (body: Reference, ground: AnyVector, anchor: AnyVector | undefined): Coordinate =>
    measured({ bodyB: body, localAnchorA: ground, localAnchorB: anchor }, Measure.Distance);
  const sideA = side(joint.bodyA, joint.groundAnchorA, joint.localAnchorA);
  const sideB = side(joint.bodyB, joint.groundAnchorB, joint.localAnchorB);
  const rope = [...scaled(sideB, joint.ratio ?? 1), ...sideA];
  return [rope, hold(rope, -Infinity, joint.length)];
}

export function gearJoint(joint: GearJoint, context: Context): Recipe {
  const second = scaled(context.coordinateOf(joint.jointB as number), joint.ratio ?? 1);
  const sum = [...context.coordinateOf(joint.jointA as number), ...second];
  return [sum, hold(sum, joint.length)];
}

export function tendonJoint(joint: TendonJoint, context: Context): Recipe {
  const sum = joint.terms.flatMap((term) => scaled(context.coordinateOf(term.joint as number), term.coefficient));
  return [sum, ...drives(sum, joint, 0, context), ...(joint.length === undefined ? [] : [hold(sum, joint.length)])];
}
