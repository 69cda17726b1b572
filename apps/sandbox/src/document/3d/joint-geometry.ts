// Where a joint is, in the form that an edit can change.
import {
  NO_ROTATION,
  ORIGIN,
  composed,
  dot,
  inverseOf,
  lengthOf,
  minus,
  unrotated,
  type JointDefinition,
  type Quaternion,
  type Scene,
  type Vector,
} from "@saddle/core/3d";
import { locateJoint } from "@saddle/draw/shared-3d";
import { tidy } from "../../geometry.js";
import { withoutKeys } from "../../lists.js";
import { isSlide, mapCoordinate } from "../coordinates.js";
import { hasTwoAnchors, type JointPoint } from "../joint-kinds.js";
import { AXES, isAlong, poseOf, tidyPoint, tidyRotation, twistOf } from "./geometry.js";

/** A joint's geometry, whatever its type. */
type JointGeometry = Partial<
  Record<JointPoint | "axis" | "axle" | "localAxis", Vector> &
    Record<"localFrameA" | "localFrameB", Quaternion> &
    Record<"length" | "turns", number>
>;
export type PlacedJoint = JointDefinition & JointGeometry;

/** The rotations of a joint's bodies A and B. */
export type Rotations = readonly Quaternion[];

export function rotationsOf({ bodies }: Scene, joint: JointDefinition): Rotations {
  const { bodyA, bodyB } = joint as { bodyA?: number; bodyB?: number };
  return [bodyA, bodyB].map((body) => poseOf(bodies[body ?? -1]).rotation);
}

const FRAMES = ["localFrameA", "localFrameB"] as const;

/**
 * The joint with world anchors in place of local ones, so that it closes wherever its bodies are put. Local frames stay,
 * since they also hold how far it is bent: see `reframed`.
 */
export function inWorldForm(scene: Scene, joint: PlacedJoint): PlacedJoint {
  if (!("bodyB" in joint)) return joint;
  const { anchorA, anchorB, axis = AXES[0] } = locateJoint(scene, joint);
  const world = withoutKeys(joint, (key) => key.startsWith("localAnchor") || key === "localAxis");
  if (hasTwoAnchors(joint)) return { ...world, anchorA: tidyPoint(anchorA), anchorB: tidyPoint(anchorB) };
  world.anchor = tidyPoint(anchorB);
  if (joint.localAxis) world.axis = tidyPoint(axis);

  // Travel now counts from where B is, so whatever was given along it has to as well.
  const apart = minus(anchorB, anchorA);
  if (world.type === "motor" && (world.offset || (world.linearSpring && tidy(lengthOf(apart)) > 0))) {
    const frame = composed(rotationsOf(scene, joint)[0], joint.localFrameA ?? NO_ROTATION);
    world.offset = tidyPoint(minus(world.offset ?? ORIGIN, unrotated(apart, frame)));
  }
  const travel = isSlide(joint) ? tidy(dot(apart, axis)) : 0;
  return travel === 0 ? world : mapCoordinate(world, 1, -travel);
}

/** The joint with frames that are `turn`ed in the world and no more, although its bodies' rotations have changed. */
export function reframed(
  joint: PlacedJoint,
  before: Rotations,
  after: Rotations,
  turn: Quaternion = NO_ROTATION,
): PlacedJoint {
  const changed = { ...joint };
  // A motor's aims are in A's frame, which has A's own axes unless it is given.
  if (joint.type === "motor" && !joint.localFrameB) changed.localFrameA ??= NO_ROTATION;
  FRAMES.forEach((key, end) => {
    const frame = changed[key];
    if (frame) changed[key] = tidyRotation([inverseOf(after[end]), turn, before[end], frame].reduce(composed));
  });
  return changed;
}

/** The angle of a hinge, as it counts it. */
function angleOfHinge(scene: Scene, hinge: PlacedJoint): number {
  const [{ localFrameA, localFrameB, turns = 0 }, [a, b]] = [hinge, rotationsOf(scene, hinge)];
  const bend = localFrameA && localFrameB && composed(inverseOf(composed(a, localFrameA)), composed(b, localFrameB));
  const angle = bend ? twistOf(bend, AXES[0]) : 0;
  return angle + 2 * Math.PI * Math.round(turns - angle / (2 * Math.PI));
}

/** In world form, and with an `axis` and an `axle` in place of frames, which would overrule them. Its angles start from 0. */
export function withWorldAxes(scene: Scene, joint: PlacedJoint): PlacedJoint {
  const { axis, axle } = locateJoint(scene, joint);
  const world = withoutKeys(inWorldForm(scene, joint), (key) => [...FRAMES, "turns", "camber"].includes(key));
  const angle = joint.type === "revolute" ? tidy(angleOfHinge(scene, joint)) : 0;
  return {
    ...(angle === 0 ? world : mapCoordinate(world, 1, -angle)),
    ...(axis && { axis: tidyPoint(axis) }),
    ...(axle && { axle: tidyPoint(axle) }),
  };
}

/** The joint between other bodies, at the same place and angle, and driving the same way in the world. */
export function movedTo(scene: Scene, joint: JointDefinition, bodies: { bodyA?: number; bodyB?: number }): PlacedJoint {
  const moved = { ...inWorldForm(scene, joint), ...bodies } as PlacedJoint;
  return reframed(moved, rotationsOf(scene, joint), rotationsOf(scene, moved));
}

/** The key of the direction that a user thinks of as the joint's axis, if it has one: for a wheel, its axle. */
export function axisKeyOf({ type }: JointDefinition): "axis" | "axle" | undefined {
  return type === "wheel" ? "axle" : ["revolute", "prismatic", "ball"].includes(type) ? "axis" : undefined;
}

export function axisOf(scene: Scene, joint: JointDefinition): Vector | undefined {
  const key = axisKeyOf(joint);
  return key && locateJoint(scene, joint)[key];
}

/** A wheel's suspension turns out of the way of an axle that would lie along it. */
export function withAxis(scene: Scene, joint: JointDefinition, direction: Vector): PlacedJoint {
  const world = withWorldAxes(scene, joint);
  if (world.type !== "wheel") return { ...world, axis: direction };
  return { ...world, axle: direction, ...(world.axis && isAlong(world.axis, direction) && { axis: world.axle }) };
}
