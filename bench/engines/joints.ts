// The joints that the peers' adapters take: between bodies given by index, with anchors in world coordinates.
import type { JointDefinition, Spring, Vector } from "@saddle/core";
import { Unsupported } from "./engine.js";

interface Pair {
  bodyA: number;
  bodyB: number;
}

export interface Hinge extends Pair {
  type: "revolute";
  anchor: Vector;
  limits?: readonly [number, number];
  motor?: { speed: number; maxTorque: number };
}

export interface Slide extends Pair {
  type: "prismatic";
  anchor: Vector;
  axis: Vector;
  motor?: { speed: number; maxForce: number };
}

export interface SpringJoint extends Pair {
  type: "distance";
  anchorA: Vector;
  anchorB: Vector;
  spring: Spring;
}

export type PeerJoint = Hinge | Slide | SpringJoint;

export function asPeerJoint(joint: JointDefinition): PeerJoint {
  const isPlaced =
    (joint.type === "revolute" && joint.anchor) ||
    (joint.type === "prismatic" && joint.anchor && joint.axis) ||
    (joint.type === "distance" && joint.anchorA && joint.anchorB && joint.spring);
  if (isPlaced && typeof joint.bodyA === "number" && typeof joint.bodyB === "number") return joint as PeerJoint;
  throw new Unsupported(
    `The peers' adapters do not take this ${joint.type} joint: only hinges, slides and springs with world anchors, between bodies given by index.`,
  );
}

export function asHinge(joint: JointDefinition): Hinge {
  const hinge = asPeerJoint(joint);
  if (hinge.type !== "revolute") throw new Error(`Expected a revolute joint, and found a ${hinge.type} one.`);
  return hinge;
}

/** In world coordinates. */
export const anchorOf = (joint: PeerJoint, side: "A" | "B"): Vector =>
  joint.type === "distance" ? joint[`anchor${side}`] : joint.anchor;
