// Where a joint is, in the form that an edit can change.
import type { JointDefinition, Scene, Vector } from "@saddle/core";
import { locateJoint } from "@saddle/render";
import { vec2 } from "gl-matrix";
import { rotate, subtract, tidy, tidyPoint } from "../geometry.js";
import { isSlide, mapCoordinate } from "./coordinates.js";
import { hasTwoAnchors, type JointPoint } from "./joint-kinds.js";

/** A joint's geometry, whatever its type. */
export type JointGeometry = Partial<
  Record<JointPoint | "axis" | "localAnchorA" | "localAnchorB" | "localAxis", Vector> &
    Record<"referenceAngle" | "length", number>
>;
export type PlacedJoint = JointDefinition & JointGeometry;

/** The angles of a joint's bodies A and B. The world's is 0. */
export function anglesOf({ bodies }: Scene, joint: JointDefinition): number[] {
  const { bodyA, bodyB } = joint as { bodyA?: number; bodyB?: number };
  return [bodyA, bodyB].map((body) => bodies[body ?? -1]?.angle ?? 0);
}

/** The angle of B from A, as the joint counts it. */
export function angleOfJoint(scene: Scene, joint: PlacedJoint): number {
  const [a, b] = anglesOf(scene, joint);
  return joint.referenceAngle === undefined ? 0 : b - a - joint.referenceAngle;
}

/** The joint with world anchors in place of local ones. Such a joint closes wherever its bodies are put. */
export function inWorldForm(scene: Scene, joint: JointDefinition): PlacedJoint {
  if (!("bodyB" in joint)) return joint;
  const { anchorA, anchorB, axis = [1, 0] } = locateJoint(scene, joint);
  const world: PlacedJoint = { ...joint };
  delete world.localAnchorA;
  delete world.localAnchorB;
  delete world.localAxis;
  if (hasTwoAnchors(joint)) return { ...world, anchorA: tidyPoint(anchorA), anchorB: tidyPoint(anchorB) };
  world.anchor = tidyPoint(anchorB);

  // Travel now counts from where B is, so whatever was given along it has to as well.
  const apart = subtract(anchorB, anchorA);
  if (world.type === "motor" && (world.offset || (world.linearSpring && tidy(vec2.length(apart)) > 0)))
    world.offset = tidyPoint(subtract(world.offset ?? [0, 0], rotate(apart, -anglesOf(scene, joint)[0])));
  if (!isSlide(joint)) return world;
  const travel = tidy(vec2.dot(apart, axis) / vec2.length(axis));
  return { ...(travel === 0 ? world : mapCoordinate(world, 1, -travel)), axis };
}

/** The joint between other bodies, at the same place and angle, and driving the same way in the world. */
export function movedTo(scene: Scene, joint: JointDefinition, bodies: { bodyA?: number; bodyB?: number }): PlacedJoint {
  const moved = { ...inWorldForm(scene, joint), ...bodies } as PlacedJoint;
  const [[oldA], [a, b]] = [joint, moved].map((each) => anglesOf(scene, each));
  if (moved.referenceAngle !== undefined) moved.referenceAngle = b - a - angleOfJoint(scene, joint);
  if (moved.type !== "motor") return moved;
  for (const key of ["offset", "velocity"] as const) moved[key] &&= tidyPoint(rotate(moved[key], oldA - a));
  return moved;
}
