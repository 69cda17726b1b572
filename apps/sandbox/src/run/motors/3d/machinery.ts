import { NO_ROTATION, ORIGIN, cross, dot, minus, plus, rotated, scaled } from "@saddle/core/3d";
import type { BodyDefinition, JointDefinition, Scene, Vector } from "@saddle/core/3d";
import { locateJoint } from "@saddle/three";
import { bodiesOf } from "../../../document/references.js";
import { moves, type Axle, type Machinery } from "../machinery.js";

/** In its own axes, a chassis that has no steering faces −z, as the engine's vehicles do, or if it rolls along x, +x. */
const USUAL_FRONT: Vector = [0.5, 0, -1];

const isRound = ({ shapes }: BodyDefinition): boolean =>
  shapes?.[0]?.type === "cylinder" || shapes?.[0]?.type === "sphere";

function axleOf(scene: Scene, joint: JointDefinition): Axle {
  const indices = bodiesOf(joint);
  const [b, a] = indices.map((index) => scene.bodies[index]).reverse();
  if (!moves(a) || !moves(b)) return { rotor: moves(a) ? "A" : "B" };
  if (joint.type === "wheel" || (joint.type === "revolute" && isRound(b))) return { rotor: "B", chassis: indices[0] };
  return joint.type === "revolute" && isRound(a) ? { rotor: "A", chassis: indices[1] } : { rotor: "B" };
}

/** A direction in the world: from the chassis's other wheels to those that steer, if it has both. */
function frontOf(scene: Scene, chassis: number): Vector {
  const wheels = (scene.joints ?? []).filter((joint) => joint.type === "wheel" && joint.bodyA === chassis);
  const steered = wheels.filter((wheel) => "steering" in wheel);
  if (steered.length === 0 || steered.length === wheels.length)
    return rotated(USUAL_FRONT, scene.bodies[chassis].rotation ?? NO_ROTATION);
  const middleOf = (some: readonly JointDefinition[]): Vector =>
    some.reduce((sum, wheel) => plus(sum, locateJoint(scene, wheel).anchorA, 1 / some.length), ORIGIN);
  return minus(middleOf(steered), middleOf(wheels));
}

export const SPACE_MACHINERY: Machinery = {
  locateJoint,
  axleOf,
  // Forwards, a vehicle rolls towards its front and steers to its right, and all else turns as its axis says.
  forwardsOf(scene: Scene, joint: JointDefinition, channel) {
    if (joint.type !== "revolute" && joint.type !== "wheel") return 1;
    const { axis = ORIGIN, axle = axis } = locateJoint(scene, joint);
    const up = scaled(scene.gravity ?? [0, -1, 0], -1);
    if (channel === "steering") return -Math.sign(dot(axis, up)) || 1;
    const { rotor, chassis } = axleOf(scene, joint);
    const heading = chassis === undefined ? 1 : Math.sign(dot(cross(axle, up), frontOf(scene, chassis))) || 1;
    return rotor === "B" ? heading : -heading;
  },
};
