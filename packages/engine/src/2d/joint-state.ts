import { EntityKind, type Physics, type Point, type Vector, isCoupling, slotOf } from "@saddle/core";
import { jointDefinitionOf } from "../objects/joint-records.js";
import { getWorldPoint } from "./motion.js";
import { type PlanarState, planarOf } from "./state.js";

/** What a joint is doing. */
export interface JointState {
  /** In the world, m. For a mouse joint A is the target; for a gear or tendon, each is a body's origin. */
  anchorA: Point;
  anchorB: Point;
  /** Its coordinate, m or rad, and the rate of that. */
  position: number;
  speed: number;
  /** The mean reaction on B over the last step, at its anchor, with all that drives and limits add. N and N m. */
  force: Point;
  torque: number;
  /** How far it has been pulled apart, m. */
  error: number;
}

function localAnchorsOf(state: PlanarState, slot: number): [Vector, Vector] {
  const gauge = state.kernels.constraints.at(state.kernels.joints.at(slot).firstConstraint);
  if (!gauge.coupled)
    return [
      [gauge.anchorAX, gauge.anchorAY],
      [gauge.anchorBX, gauge.anchorBY],
    ];
  const joint = jointDefinitionOf(state, slot);
  const { localAnchorA = [0, 0], localAnchorB = [0, 0] } = (isCoupling(joint) ? {} : joint) as Record<string, Vector>;
  return [localAnchorA, localAnchorB];
}

/** A joint's anchors, coordinate and reaction. */
export function getJointState(physics: Physics, joint: number): JointState {
  const state = planarOf(physics);
  const slot = slotOf(state, joint, EntityKind.Joint);
  const { bodyA, bodyB } = state.joints.component;
  const [a, b] = localAnchorsOf(state, slot);
  state.kernels.measureJoint(slot);
  const { position, speed, forceX, forceY, torque, error } = state.kernels.jointState;
  return {
    anchorA: bodyA[joint] === 0 ? [a[0], a[1]] : getWorldPoint(physics, bodyA[joint], a),
    anchorB: getWorldPoint(physics, bodyB[joint], b),
    position,
    speed,
    force: [forceX, forceY],
    torque,
    error,
  };
}
