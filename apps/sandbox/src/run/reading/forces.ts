// The forces on a body, in its world's own units.
import type { AnyJoint, AnyVector } from "../../dimension.js";
import { isAngular } from "../../document/coordinates.js";
import type { AnyPhysics } from "../engine.js";
import { engineOf, getBody, getCenterOfMass, getJoint, getJointState, getSettings, listJoints } from "../engines.js";
import { handOf } from "../hand.js";
import { dot, normalized, scaled, subtract } from "../vectors.js";
import { isDynamic } from "../world.js";
import { forceOn, touchesOf } from "./contacts.js";

export interface Force {
  readonly source: "weight" | "contacts" | "joints" | "hand";
  readonly at: AnyVector;
  readonly force: AnyVector;
}

const towards = (from: AnyVector, to: AnyVector): AnyVector => normalized(subtract(to, from));

export const isAngularIn = (physics: AnyPhysics, joint: number): boolean =>
  isAngular(getJoint(physics, joint), (other) => getJoint(physics, other));

/** The joints whose coordinates a gear or a tendon sums, each with its weight. Any other joint is its own only term. */
function termsOf(id: number, joint: AnyJoint): [joint: number, coefficient: number][] {
  if (joint.type === "tendon") return joint.terms.map((term) => [Number(term.joint), term.coefficient]);
  if (joint.type !== "gear") return [[id, 1]];
  return [
    [Number(joint.jointA), 1],
    [Number(joint.jointB), joint.ratio ?? 1],
  ];
}

/** The way that B's anchor goes as a joint's coordinate grows. An angle has none. */
function directionOf(physics: AnyPhysics, id: number): AnyVector {
  const joint = getJoint(physics, id);
  const { anchorA, anchorB } = getJointState(physics, id);
  if (joint.type === "pulley") return towards(joint.groundAnchorB, anchorB);
  const engine = engineOf(physics);
  return engine.axisOf(physics, id) ?? (isAngularIn(physics, id) ? engine.origin : towards(anchorA, anchorB));
}

/** The force or torque with which a joint pushes its coordinate up. A taut rope's is negative. */
export function effortOf(physics: AnyPhysics, id: number): number {
  const joint = getJoint(physics, id);
  const { force } = getJointState(physics, id);
  // The engine reports the reaction on the first term.
  const [first, coefficient] = termsOf(id, joint)[0];
  const reaction = isAngularIn(physics, first)
    ? engineOf(physics).twistingOf(physics, id, first)
    : dot(force, directionOf(physics, first));
  return reaction / (joint.type === "pulley" ? (joint.ratio ?? 1) : coefficient) || 0;
}

/** What a joint does to each of the bodies that it acts on. */
export function forcesOfJoint(physics: AnyPhysics, id: number): (Force & { body: number })[] {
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

export function weightOf(physics: AnyPhysics, body: number): AnyVector {
  const { gravityScale } = getBody(physics, body);
  return scaled(getSettings(physics).gravity, gravityScale * physics.components.Body.mass[body]);
}

export function forcesOnBody(physics: AnyPhysics, body: number): Force[] {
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
