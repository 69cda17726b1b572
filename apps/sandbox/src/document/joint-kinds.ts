// What holds for a joint of some type in either dimension.
import type { AnyJoint, AnyVector } from "../dimension.js";
import { withoutKeys } from "../lists.js";

/** The keys of a joint that hold a world point. */
export const JOINT_POINTS = ["anchor", "anchorB", "anchorA", "groundAnchorA", "groundAnchorB", "target"] as const;
export type JointPoint = (typeof JOINT_POINTS)[number];

/** The share by which a rope may differ from its span while it still counts as cut to fit. A solver leaves less. */
const TAUT = 0.01;

export const hasTwoAnchors = ({ type }: AnyJoint): boolean =>
  type === "distance" || type === "rope" || type === "pulley";

/** Whether it joins its bodies at one point, which has to lie on both. */
export const isPin = (joint: AnyJoint): boolean => "bodyB" in joint && joint.type !== "mouse" && !hasTwoAnchors(joint);

/** Of a joint in world form: without the length or angle that would pull its bodies back to where they were. */
export function withoutFit<Joint extends AnyJoint>(joint: Joint): Joint {
  const holdsAngle = (joint.type === "weld" && !joint.spring) || joint.type === "prismatic";
  return withoutKeys(
    joint,
    (key) => (key === "referenceAngle" && holdsAngle) || (key === "length" && isCutToFit(joint)),
  );
}

const distance = (from: AnyVector = [0, 0], to: AnyVector = [0, 0]): number =>
  Math.hypot(...[0, 1, 2].map((axis) => (to[axis] ?? 0) - (from[axis] ?? 0)));

function isCutToFit(joint: AnyJoint): boolean {
  if (joint.type === "distance") return !joint.spring;
  if (joint.type !== "pulley" && joint.type !== "rope") return joint.type === "gear";
  const { anchorA, anchorB, length = 0 } = joint;
  const span =
    joint.type === "rope"
      ? distance(anchorA, anchorB)
      : distance(anchorA, joint.groundAnchorA) + (joint.ratio ?? 1) * distance(anchorB, joint.groundAnchorB);
  return Math.abs(length - span) <= TAUT * span;
}
