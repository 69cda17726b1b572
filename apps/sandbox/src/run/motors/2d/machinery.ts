import type { JointDefinition, Scene } from "@saddle/core";
import { locateJoint } from "@saddle/render";
import { bodiesOf } from "../../../document/references.js";
import { roundness } from "../../../document/wheels.js";
import { moves, type Axle, type Machinery } from "../machinery.js";

/** The least roundness of a wheel. A square has 0.71 about its middle, and a bar three times as long as wide 0.32. */
const ROUND = 0.65;
/** Roundnesses that are closer than this are alike: outlines are traced with corners. */
const ROUNDNESS_SLOP = 0.05;

function axleOf(scene: Scene, joint: JointDefinition): Axle {
  const indices = bodiesOf(joint);
  const [b, a] = indices.map((index) => scene.bodies[index]).reverse();
  if (!moves(a) || !moves(b)) return { rotor: moves(a) ? "A" : "B" };
  const { anchorA, anchorB } = locateJoint(scene, joint);
  const [roundA, roundB] = [roundness(a, anchorA), roundness(b, anchorB)];
  if (roundA > Math.max(ROUND, roundB + ROUNDNESS_SLOP)) return { rotor: "A", chassis: indices[1] };
  return { rotor: "B", chassis: roundB > ROUND || joint.type === "wheel" ? indices[0] : undefined };
}

export const PLANE_MACHINERY: Machinery = {
  locateJoint,
  axleOf,
  // Forwards, a vehicle rolls to the right over the ground that gravity holds it to, and all else turns clockwise.
  forwardsOf(scene: Scene, joint: JointDefinition, _, upward) {
    if (joint.type !== "revolute" && joint.type !== "wheel" && joint.type !== "motor") return 1;
    const { rotor, chassis } = axleOf(scene, joint);
    const down = chassis === undefined ? 0 : Math.sign(scene.gravity?.[1] ?? -1);
    return (down || -upward) * (rotor === "B" ? 1 : -1);
  },
};
