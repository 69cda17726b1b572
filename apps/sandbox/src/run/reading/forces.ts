// The forces on a body, in its world's own units.
import {
  getBody,
  getCenterOfMass,
  getJoint,
  getJointState,
  getSettings,
  listJoints,
  type JointDefinition,
  type Physics,
  type Point,
  type Vector,
} from "@saddle/engine";
import { vec2 } from "gl-matrix";
import { isAngular } from "../../document/coordinates.js";
import { rotate, subtract } from "../../geometry.js";
import { handOf } from "../hand.js";
import { isDynamic } from "../world.js";
import { forceOn, touchesOf } from "./contacts.js";

export interface Force {
  readonly source: "weight" | "contacts" | "joints" | "hand";
  readonly at: Vector;
  readonly force: Vector;
}

const scaled = (vector: Vector, factor: number): Point => [factor * vector[0], factor * vector[1]];
const towards = (from: Vector, to: Vector): Point => vec2.normalize([0, 0], subtract(to, from)) as Point;

export const isAngularIn = (physics: Physics, joint: number): boolean =>
  isAngular(getJoint(physics, joint), (other) => getJoint(physics, other));

/** The joints whose coordinates a gear or a tendon sums, each with its weight. Any other joint is its own only term. */
function termsOf(id: number, joint: JointDefinition): [joint: number, coefficient: number][] {
  if (joint.type === "tendon") return joint.terms.map((term) => [Number(term.joint), term.coefficient]);
  if (joint.type !== "gear") return [[id, 1]];
  return [
    [Number(joint.jointA), 1],
    [Number(joint.jointB), joint.ratio ?? 1],
  ];
}

/** The way that B's anchor goes as a joint's coordinate grows. An angle has none. */
function directionOf(physics: Physics, id: number): Vector {
  const joint = getJoint(physics, id);
  const { anchorA, anchorB } = getJointState(physics, id);
  if (joint.type === "pulley") return towards(joint.groundAnchorB, anchorB);
  if (!("localAxis" in joint && joint.localAxis)) return isAngularIn(physics, id) ? [0, 0] : towards(anchorA, anchorB);
  return rotate(joint.localAxis, joint.bodyA === undefined ? 0 : physics.components.Body.angle[Number(joint.bodyA)]);
}

/** The force or torque with which a joint pushes its coordinate up. A taut rope's is negative. */
export function effortOf(physics: Physics, id: number): number {
  const joint = getJoint(physics, id);
  const { force, torque } = getJointState(physics, id);
  // The engine reports the reaction on the first term.
  const [first, coefficient] = termsOf(id, joint)[0];
  const reaction = isAngularIn(physics, first) ? torque : vec2.dot(force, directionOf(physics, first));
  return reaction / (joint.type === "pulley" ? (joint.ratio ?? 1) : coefficient) || 0;
}

/** What a joint does to each of the bodies that it acts on. */
export function forcesOfJoint(physics: Physics, id: number): (Force & { body: number })[] {
  const { bodyA, bodyB } = physics.components.Joint;
  const joint = getJoint(physics, id);
  const source = id === handOf(physics) ? "hand" : "joints";
  return termsOf(id, joint).flatMap(([term, coefficient]) => {
    const { anchorA, anchorB, force } = getJointState(physics, term);
    const onB = term === id ? force : scaled(directionOf(physics, term), coefficient * effortOf(physics, id));
    const onA =
      joint.type === "pulley" ? scaled(towards(joint.groundAnchorA, anchorA), effortOf(physics, id)) : scaled(onB, -1);
    return [
      { source, body: bodyB[term], at: anchorB, force: onB },
      { source, body: bodyA[term], at: anchorA, force: onA },
    ] as const;
  });
}

export function weightOf(physics: Physics, body: number): Point {
  const { gravityScale } = getBody(physics, body);
  return scaled(getSettings(physics).gravity, gravityScale * physics.components.Body.mass[body]);
}

export function forcesOnBody(physics: Physics, body: number): Force[] {
  const forces: Force[] = [
    ...touchesOf(physics, body).map((touch): Force => ({
      source: "contacts",
      at: touch.center,
      force: forceOn(body, touch),
    })),
    ...listJoints(physics, body)
      .flatMap((joint) => forcesOfJoint(physics, joint))
      .filter((force) => force.body === body),
  ];
  if (isDynamic(physics, body)) {
    forces.push({ source: "weight", at: getCenterOfMass(physics, body), force: weightOf(physics, body) });
  }
  return forces;
}
