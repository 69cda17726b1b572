import { NO_ROTATION, ORIGIN, cross, dot, minus, plus, rotated, scaled } from "@saddle/core/3d";
import type { BodyDefinition, JointDefinition, Scene, Vector } from "@saddle/core/3d";
import { locateJoint } from "@saddle/three";
import { bodiesOf } from "../../../document/references.js";
import { moves, type Axle, type Machinery } from "../machinery.js";

/** In its own axes, a chassis whose steering does not tell faces −z, as the engine's vehicles do, or if it rolls along x, +x. */
const USUAL_FRONT: Vector = [1e-3, 0, -1];

const isRound = ({ shapes }: BodyDefinition): boolean =>
  shapes?.[0]?.type === "cylinder" || shapes?.[0]?.type === "sphere";

function axleOf(scene: Scene, joint: JointDefinition): Axle {
  const indices = bodiesOf(joint);
  const [b, a] = indices.map((index) => scene.bodies[index]).reverse();
  if (!moves(a) || !moves(b)) return { rotor: moves(a) ? "A" : "B" };
  if (joint.type === "wheel" || (joint.type === "revolute" && isRound(b))) return { rotor: "B", chassis: indices[0] };
  return joint.type === "revolute" && isRound(a) ? { rotor: "A", chassis: indices[1] } : { rotor: "B" };
}

const wheelsOf = ({ joints = [] }: Scene, chassis: number): JointDefinition[] =>
  joints.filter((joint) => joint.type === "wheel" && joint.bodyA === chassis);

const steers = (wheel: JointDefinition): boolean => "steering" in wheel;

const middleOf = (scene: Scene, wheels: readonly JointDefinition[]): Vector =>
  wheels.reduce((sum, wheel) => plus(sum, locateJoint(scene, wheel).anchorA, 1 / wheels.length), ORIGIN);

/** A direction in the world: from the chassis's other wheels to those that steer, if it has both. */
function frontOf(scene: Scene, chassis: number): Vector {
  const wheels = wheelsOf(scene, chassis);
  if (wheels.some(steers) && !wheels.every(steers))
    return minus(middleOf(scene, wheels.filter(steers)), middleOf(scene, wheels));
  return rotated(USUAL_FRONT, scene.bodies[chassis].rotation ?? NO_ROTATION);
}

/** A vehicle whose every wheel can steer would go sideways if all of them did. */
function isRearWheel(scene: Scene, joint: JointDefinition, chassis: number): boolean {
  const ahead = dot(
    minus(middleOf(scene, [joint]), middleOf(scene, wheelsOf(scene, chassis))),
    frontOf(scene, chassis),
  );
  return ahead < 0 && wheelsOf(scene, chassis).every(steers);
}

export const SPACE_MACHINERY: Machinery = {
  locateJoint,
  axleOf,
  roleOf(scene: Scene, joint: JointDefinition, channel) {
    const { chassis } = axleOf(scene, joint);
    if (channel === "steering")
      return chassis !== undefined && isRearWheel(scene, joint, chassis) ? undefined : "steering";
    return channel === "motor" && chassis !== undefined ? "throttle" : undefined;
  },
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
