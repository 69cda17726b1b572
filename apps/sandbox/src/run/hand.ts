// The user's hand, which holds a body of a running world by a mouse joint.
import { glMatrix } from "gl-matrix";
import type { AnyJoint, AnyVector } from "../dimension.js";
import type { AnyPhysics } from "./engine.js";
import { createJoint, destroyJoint, findJoint, getJoint, listJoints, setJoint } from "./engines.js";

/** Found by name, since going back in time can bring one back. */
const GRAB_NAME = "the sandbox's hand";

export const handOf = (physics: AnyPhysics): number | undefined => findJoint(physics, GRAB_NAME);

/** A point of a body, in its own coordinates. */
export interface Grip {
  readonly body: number;
  readonly anchor: AnyVector;
}

interface Held extends Grip {
  readonly target: AnyVector;
}

const grips = (hand: AnyJoint, { body, anchor }: Held): boolean =>
  hand.type === "mouse" &&
  hand.bodyB === body &&
  [...anchor].every((part, axis) => glMatrix.equals(part, hand.localAnchorB?.[axis] ?? 0));

/** Pulls a point of a body towards a target, or with nothing to hold lets go. */
export function hold(physics: AnyPhysics, held?: Held): void {
  const joint = handOf(physics);
  if (held && joint !== undefined && grips(getJoint(physics, joint), held)) {
    return setJoint(physics, joint, { target: held.target });
  }
  if (joint !== undefined) destroyJoint(physics, joint);
  if (held)
    createJoint(physics, {
      type: "mouse",
      name: GRAB_NAME,
      bodyB: held.body,
      localAnchorB: held.anchor,
      target: held.target,
    });
}

/** The scene's joints that have not broken. The hand is not among them, though it may have the id of one that has. */
export function intactJoints(physics: AnyPhysics): Set<number> {
  const hand = handOf(physics);
  return new Set(listJoints(physics).filter((joint) => joint !== hand));
}
