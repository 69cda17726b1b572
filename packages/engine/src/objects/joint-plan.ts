// Brings a joint into its local form, which holds whatever its bodies do next. Nothing here touches a world.
import { MIN_SIZE } from "@saddle/collision/shared";
import {
  type AnyBodyJoint,
  type AnyJoint,
  type Reference,
  SaddleError,
  describeValue,
  invalidValue,
  isCoupling,
  isRod,
  pathTo,
} from "@saddle/core/shared";
import { withoutKeys } from "./changes.js";
import type { AnyPose, Planner } from "./planner.js";

/** The bodies and joints that a joint may name: those of a world, or those of a scene. */
export interface JointScope {
  /** Each returns a number for what a reference means, or throws. */
  findBody(reference: Reference, path: string): number;
  findJoint(reference: Reference, path: string): number;
  poseOf(body: number): AnyPose;
  typeOf(joint: number): string;
}

/** These have no one coordinate of their own that runs on without a jump. */
const UNCOUPLED_TYPES = ["gear", "tendon", "mouse", "ball"];

type Translate = (reference: Reference, key: string) => Reference;

/** Translates each of a joint's references, in place, and returns the joint. */
export function translateReferences(joint: AnyJoint, toBody: Translate, toJoint: Translate): AnyJoint {
  if (!isCoupling(joint)) {
    if (joint.bodyA !== undefined) joint.bodyA = toBody(joint.bodyA, "bodyA");
    joint.bodyB = toBody(joint.bodyB, "bodyB");
  } else if (joint.type === "gear") {
    joint.jointA = toJoint(joint.jointA, "jointA");
    joint.jointB = toJoint(joint.jointB, "jointB");
  } else {
    joint.terms = joint.terms.map((term, i) => ({ ...term, joint: toJoint(term.joint, `terms[${i}].joint`) }));
  }
  return joint;
}

/** Takes a definition that has passed its schema. A gear's length is left for the world to measure. */
export function planJoint(planner: Planner, definition: AnyJoint, scope: JointScope, path: string): AnyJoint {
  const joint = translateReferences(
    withoutKeys(definition, planner.worldJointKeys),
    (body, key) => scope.findBody(body, pathTo(path, key)),
    (other, key) => findCoupled(other, scope, pathTo(path, key)),
  );
  if (isCoupling(joint)) return joint;
  const { bodyA } = joint;
  if (bodyA === joint.bodyB) {
    const message = `a joint needs two bodies, but both are ${describeValue((definition as AnyBodyJoint).bodyB)}`;
    throw new SaddleError("invalid-value", message, pathTo(path, "bodyB"));
  }
  const a = bodyA === undefined ? undefined : scope.poseOf(bodyA as number);
  planner.localize(joint, definition as AnyBodyJoint, a, scope.poseOf(joint.bodyB as number), path);
  return checkLength(joint, path);
}

function findCoupled(reference: Reference, scope: JointScope, path: string): number {
  const joint = scope.findJoint(reference, path);
  const type = scope.typeOf(joint);
  if (!UNCOUPLED_TYPES.includes(type)) return joint;
  throw new SaddleError(
    "invalid-value",
    `${describeValue(reference)} is a ${type} joint, which cannot be coupled`,
    path,
  );
}

/** A rod of no length has no direction to hold. */
function checkLength(joint: AnyJoint, path: string): AnyJoint {
  if (isCoupling(joint) || !(isRod(joint) || joint.type === "rope") || (joint.length ?? 0) >= MIN_SIZE) return joint;
  throw invalidValue(
    pathTo(path, "length"),
    "a length above 0 (a revolute joint pins two points together)",
    joint.length,
  );
}
