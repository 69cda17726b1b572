// Where the joints of a scene are, without a world.
import type { Labels, Reference } from "@saddle/core/shared";
import { coupledEnds, type DrawnJoint } from "./joint-symbols.js";

interface DrawnScene<Body, Joint> {
  bodies: readonly Body[];
  joints?: readonly Joint[];
}

/** A dimension's coordinates. */
export interface Frames<Body, Point, Pose> {
  /** A copy of a vector in any form that Saddle reads. One that is left out is the origin. */
  pointOf(vector?: Point): Point;
  poseOf(body: Body | undefined): Pose;
  toWorld(pose: Pose, local: Point): Point;
}

type AnchorKey = "anchor" | "anchorA" | "anchorB" | "localAnchorA" | "localAnchorB" | "target";

/** In world coordinates, whether the joint is written with world anchors or local ones. */
export function locateAnchors<Body extends Labels, Point, Pose>(
  frames: Frames<Body, Point, Pose>,
  scene: DrawnScene<Body, DrawnJoint & Labels>,
  joint: DrawnJoint,
): Record<"anchorA" | "anchorB", Point> {
  if (joint.type === "gear" || joint.type === "tendon") {
    const [anchorA, anchorB] = coupledJoints(scene, joint).map((end) =>
      end ? locateAnchors(frames, scene, end).anchorB : frames.pointOf(),
    );
    return { anchorA, anchorB };
  }
  const keys = joint as Partial<Record<AnchorKey, Point>>;
  const read = (key: AnchorKey): Point | undefined => keys[key] && frames.pointOf(keys[key]);
  const [poseA, poseB] = bodiesOf(scene, joint).map((body) => frames.poseOf(scene.bodies[body]));
  const onBody = (pose: Pose, local?: Point): Point => frames.toWorld(pose, frames.pointOf(local));
  const givenA = keys.localAnchorA ? onBody(poseA, keys.localAnchorA) : (read("anchorA") ?? read("anchor"));
  const givenB = keys.localAnchorB ? onBody(poseB, keys.localAnchorB) : (read("anchorB") ?? read("anchor"));
  const separate = joint.type === "distance" || joint.type === "rope" || joint.type === "pulley";
  const anchorB = givenB ?? (separate ? undefined : (givenA ?? read("target"))) ?? onBody(poseB);
  if (joint.type === "mouse") return { anchorA: read("target") ?? anchorB, anchorB };
  return { anchorA: givenA ?? (separate ? onBody(poseA) : anchorB), anchorB };
}

/** The indices of bodies A and B. The world's is -1. */
export function bodiesOf({ bodies }: DrawnScene<Labels, unknown>, joint: DrawnJoint): number[] {
  const { bodyA, bodyB } = joint as Partial<Record<"bodyA" | "bodyB", Reference>>;
  return [indexOf(bodies, bodyA), indexOf(bodies, bodyB)];
}

/** The two joints between bodies that a gear or tendon is drawn from and to. */
export function coupledJoints<Joint extends DrawnJoint & Labels>(
  { joints = [] }: DrawnScene<unknown, Joint>,
  joint: DrawnJoint,
): (Joint | undefined)[] {
  return (coupledEnds(joint) ?? [-1, -1]).map((reference) => {
    const end = joints[indexOf(joints, reference)];
    return end && "bodyB" in end ? end : undefined;
  });
}

function indexOf(items: readonly Labels[], reference: Reference = -1): number {
  return typeof reference === "string" ? items.findIndex(({ name }) => name === reference) : reference;
}
